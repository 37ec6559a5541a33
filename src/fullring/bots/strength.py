"""How good a hand is, from its own cards and the board alone."""

from bisect import bisect_left
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import combinations
from random import Random

from fullring.cards import Variant

ACE, TEN, EIGHT = 12, 8, 6
SHOWDOWNS = 60
"""At least this many are sampled for each decision. The noise that is left keeps a bot from being predictable."""


def starting_rank(hole: list[int], variant: Variant) -> float:
    """The share of starting hands that are better than this one: 0 for the best."""
    return _rank(tuple(sorted(hole)), variant)


@lru_cache(maxsize=2048)  # all of Hold'em's
def _rank(hole: tuple[int, ...], variant: Variant) -> float:
    scores = _sample_scores(variant)
    return 1 - bisect_left(scores, _score(hole, variant)) / len(scores)


def showdown_share(hole: list[int], board: list[int], variant: Variant, chance: Random) -> float:
    """The share of the pot that this hand takes from one random hand, draws included."""
    deck = [card for card in variant.deck if card not in hole and card not in board]
    held, unseen = len(hole), len(hole) + variant.board_cards - len(board)
    high, low, has_low, points, showdowns = variant.high, variant.low, variant.has_low, 0, 0
    while showdowns < SHOWDOWNS:
        deck.sort(key=lambda _: chance.random())
        for top in range(0, len(deck) - unseen + 1, 2):  # any run of a shuffled deck is a fair deal
            other, full = deck[top : top + held], board + deck[top + held : top + unseen]
            lead = high(hole, full) - high(other, full)
            low_lead = lead
            if has_low and any(lows := (low(hole, full), low(other, full))):
                low_lead = lows[0] - lows[1]
            points += (lead >= 0) + (lead > 0) + (low_lead >= 0) + (low_lead > 0)
            showdowns += 1
    return points / (4 * showdowns)


@cache
def _sample_scores(variant: Variant) -> list[float]:
    deal = Random(0)
    return sorted(_score(deal.sample(variant.deck, variant.hole_cards), variant) for _ in range(1000))


def _score(hole: Sequence[int], variant: Variant) -> float:
    """Each two cards count, the better ones for more."""
    pairs = sorted((_two_cards(a, b, variant.has_low) for a, b in combinations(sorted(hole), 2)), reverse=True)
    return sum(score * 0.6**n for n, score in enumerate(pairs))


def _two_cards(low: int, high: int, lows_win: bool) -> float:
    top, kicker = high >> 2, low >> 2
    if top == kicker:
        return 21 + 1.6 * top
    score = 1.3 * top + kicker + 3.5 * (low & 3 == high & 3) + max(0, 4 - (top - kicker)) + 2 * (kicker >= TEN)
    if lows_win and kicker <= EIGHT and (top == ACE or top <= EIGHT):
        score += 3 * (EIGHT - kicker) + (6 if top == ACE else 2 * (EIGHT - top))
    return score
