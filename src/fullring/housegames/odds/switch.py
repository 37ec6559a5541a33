"""Texas Switch (G6 to G10). Values are net results in antes, and a `stake` is the ante with the raises so far.

Play is solved exactly for a full deck, and for a deck without any one card. Two discards are taken to add their
effects. What that leaves out is sampled, by solving a few pairs of discards exactly.
"""

from collections.abc import Sequence
from itertools import combinations, permutations
from math import comb, sqrt
from random import Random
from statistics import fmean, stdev

import numpy as np

from fullring.housegames.commands import Choice
from fullring.housegames.odds.edges import HANDS, Opening, Progress, TexasSwitchOdds, discard_class, hand_class
from fullring.housegames.odds.flops import HAND_CARDS, HOLDS, Deck, FlopSums
from fullring.housegames.odds.kinds import Array, ladder
from fullring.housegames.odds.showdowns import Showdowns
from fullring.housegames.odds.spot import Spot, boards_by_row
from fullring.housegames.texas_switch import TexasSwitch

PRE_FLOP, POST_FLOP, TURN_RIVER = (stage.antes for stage in TexasSwitch.stages)
RAISES = sorted(set(PRE_FLOP.values()))
SAMPLES = 5
_STAKES = np.arange(1, 2 + RAISES[-1] + POST_FLOP["bet"], dtype=np.float32)
_SECOND_DISCARD = 49 / 48
"""Out of a smaller deck, each card counts for that much more."""
_CLASSES = np.array([hand_class(hand) for hand in HANDS])


def _figures(paid: Array, switched: bool, levels: Array, wins: Array, losses: Array) -> list[Array]:
    """What each ante of stake makes, and what the Ante Bonus and an unused Switch bet add."""
    bonus = paid.take(levels) * wins
    return [(wins - losses).astype(paid.dtype), bonus if switched else bonus - losses]


def _last_choices(margin: Array, extra: Array, stake: Array | int, switched: bool) -> dict[Choice, Array]:
    return {"fold": np.asarray(-1 - stake), "bet": margin * (stake + TURN_RIVER["bet"]) + (extra - int(switched))}


def spot_values(table: Sequence[int], spot: Spot, stake: int, switched: bool) -> dict[Choice, float]:
    """Of each choice, with two or three cards of the board on show."""
    paid = ladder().paid(table, 0).astype(np.float64)
    figures = np.array(_figures(paid, switched, spot.levels, spot.wins, spot.losses)) / spot.dealer_hands
    if spot.runouts.shape[1] == 2:
        margin, extra = figures.mean(axis=1)
        return {choice: float(value) for choice, value in _last_choices(margin, extra, stake, switched).items()}
    each = comb(len(spot.unseen) - 1, 2)
    margin, extra = (np.bincount(spot.runouts.ravel(), it.repeat(3)) / each for it in figures)  # by the third card
    return {
        choice: float(np.maximum(*_last_choices(margin, extra, stake + antes, switched).values()).mean())
        for choice, antes in POST_FLOP.items()
    }


def opening_values(deck: Deck, table: Sequence[int], switched: bool, dead: Sequence[int] = ()) -> Array:
    """By each of `HANDS` and of `RAISES`, under best play from there on. A hand with a dead card has 0."""
    paid = ladder().paid(table, 0).astype(np.float32)

    def score(it: Showdowns) -> list[Array]:
        return _figures(paid, switched, it.levels, it.wins, it.losses)

    sums, live = FlopSums(deck, score, dead), np.setdiff1d(np.arange(52), dead)
    cards, values = len(live), np.zeros((len(RAISES), len(HANDS)))
    endings = comb(cards - 5, 2) * comb(cards - 7, 2)
    # By the first two cards of the board, stake and hand: the sum over the third card.
    thirds = np.zeros((cards, cards, len(_STAKES), len(HANDS)), np.float32)
    for a, b in combinations(range(cards), 2):
        flops = np.c_[np.tile(live[[a, b]], (cards - b - 1, 1)), live[b + 1 :]]
        figures = sums.on(flops) / endings
        best = np.maximum(*_last_choices(figures[:, :1], figures[:, 1:], _STAKES[:, None], switched).values())
        best *= ~HOLDS[flops].any(axis=1)[:, None]
        thirds[a, b + 1 :] += best
        thirds[b, b + 1 :] += best
        whole = thirds[a, b] + best.sum(axis=0)
        values += np.max([whole[np.add(RAISES, antes)] for antes in POST_FLOP.values()], axis=0)
    values[:, HOLDS[list(dead)].any(axis=0)] = 0
    return values.T / (comb(cards - 2, 2) * (cards - 4))


def with_discards(drawn: Array, effects: Array) -> Array:
    """`effects` are those of the two discards."""
    values: Array = drawn + _SECOND_DISCARD * effects.sum(axis=0)
    return values


def _drawing(values: Array, discards: Sequence[int]) -> float:
    """What a switch is worth, given each new hand's values."""
    return float(values[~HOLDS[list(discards)].any(axis=0)].max(axis=1).mean())


def work_out(table: tuple[int, ...], progress: Progress) -> TexasSwitchOdds:
    steps, done = 4 + 13 + 2 * SAMPLES, 2  # a step is about the work for one dead card
    deck = Deck(lambda share: progress(share * done / steps))

    def solve(switched: bool, *dead: int) -> Array:
        nonlocal done
        progress(done / steps)
        done += max(1, len(dead))
        return opening_values(deck, table, switched, dead)

    kept, drawn = solve(False), solve(True)
    effects = np.array(
        [_in_suit(it, suit) for it in (solve(True, 4 * r) - drawn for r in range(13)) for suit in range(4)]
    )
    switch = np.array([_drawing(with_discards(drawn, effects[list(hand)]), hand) for hand in HANDS])
    switching = np.flatnonzero(switch > kept.max(axis=1)).tolist()
    samples = Random(0).choices(switching or range(len(HANDS)), k=SAMPLES)
    misses = [_drawing(solve(True, *HANDS[it]), HANDS[it]) - switch[it] for it in samples]
    error = stdev(misses) / sqrt(SAMPLES) * len(switching) / len(HANDS)
    return TexasSwitchOdds(table, _openings(kept, switch + fmean(misses), drawn, effects), float(f"{error:.2g}"))


def _in_suit(values: Array, suit: int) -> Array:
    """Values by hand, with clubs and this suit changing places."""
    suits = np.arange(4)
    suits[[0, suit]] = suit, 0
    places = np.zeros((52, 52), int)
    for order in permutations(HAND_CARDS.T):
        places[order] = np.arange(len(HANDS))
    renamed: Array = values[places[tuple((HAND_CARDS & ~3 | suits[HAND_CARDS & 3]).T)]]
    return renamed


def bonus_rows() -> tuple[Array, Array]:
    """By hand class and row: the boards that make it with the hand, and the sets of seven cards without the hand."""
    firsts = np.unique(_CLASSES, return_index=True)[1]
    kept = np.array([boards_by_row(HANDS[it]) for it in firsts])
    with_card = HOLDS @ kept[_CLASSES] // 6  # the card is in six of a set's 21 hands
    return kept, with_card.sum(axis=0) // 7 - with_card[HAND_CARDS[firsts]].sum(axis=1) + kept


def _openings(kept: Array, switch: Array, drawn: Array, effects: Array) -> list[Opening]:
    openings = []
    for place, kept_rows, switch_rows in zip(np.unique(_CLASSES, return_index=True)[1], *bonus_rows(), strict=True):
        hand, thousandths = HANDS[place], [list[int]() for _ in range(13 * 3)]
        for card in sorted({*range(52)} - {*hand}):
            thousandths[discard_class(hand, card)] = [round(1000 * it) for it in effects[card, place]]
        keeping, switching, drawing = (it[place].round(6).tolist() for it in (kept, switch, drawn))
        openings.append(Opening(keeping, switching, drawing, thousandths, kept_rows.tolist(), switch_rows.tolist()))
    return openings
