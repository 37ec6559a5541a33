import subprocess
import sys
from fractions import Fraction
from itertools import combinations
from math import comb
from random import Random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fullring import equity
from fullring.cards import VARIANTS, Variant, parse_cards, pot_shares
from fullring.cards.variant import STRAIGHT_OVER_TRIPS

GAMES = {**VARIANTS, "six-plus, straight over trips": STRAIGHT_OVER_TRIPS["six-plus"]}
every_game = pytest.mark.parametrize("variant", GAMES.values(), ids=GAMES)

# Cards to deal first, so that the rare boards are common.
THEMES = {
    "any": lambda card: True,
    "one suit": lambda card: card & 3 == 2,
    "two suits": lambda card: card & 3 < 2,
    "wheel cards": lambda card: card >> 2 in (12, 0, 1, 2, 3, 4, 6),
    "short wheel cards": lambda card: card >> 2 in (12, 4, 5, 6, 7),
    "few ranks": lambda card: card >> 2 >= 9,
}


def brute_force(holes, board, variant, dead=()):
    known = {*board, *dead, *(card for hole in holes for card in hole)}
    runouts = list(combinations([card for card in variant.deck if card not in known], 5 - len(board)))
    shares = [Fraction(0)] * len(holes)
    for runout in runouts:
        highs = [variant.high(hole, [*board, *runout]) for hole in holes]
        lows = [variant.low(hole, [*board, *runout]) for hole in holes]
        contests = [highs, lows] if any(lows) else [highs]
        for values in contests:
            winners = [seat for seat, value in enumerate(values) if value == max(values)]
            for seat in winners:
                shares[seat] += Fraction(1, len(runouts) * len(contests) * len(winners))
    return shares


def spot(rng, variant, theme, players, shown, boards):
    """A deal in which enough cards are dead to leave at most so many boards."""
    deck = sorted(variant.deck, key=lambda card: rng.random() - 0.8 * theme(card))
    held, live = players * variant.hole_cards, 5 - shown
    while held + shown + live < len(deck) and comb(live + 1, 5 - shown) <= boards:
        live += 1
    used, dead = deck[: held + shown + live], deck[held + shown + live :]
    rng.shuffle(used)
    holes = [used[seat:held:players] for seat in range(players)]
    return holes, used[held : held + shown], variant, dead


@every_game
@pytest.mark.parametrize("shown", [0, 3, 4, 5])
def test_shares_match_a_brute_force(variant, shown):
    rng = Random(f"{variant.name} {shown}")
    for theme in THEMES.values():
        for players in (2, 3, rng.randint(4, variant.max_players())):
            deal = spot(
                rng, variant, theme, players, shown, boards=(60 if variant.hole_played else 800) // (players - 1)
            )
            assert pot_shares(*deal) == brute_force(*deal), deal


@every_game
def test_a_flop_with_the_whole_deck_to_come(variant):
    deal = spot(Random(1), variant, THEMES["two suits"], players=2, shown=3, boards=1000)
    assert not deal[3]
    assert pot_shares(*deal) == brute_force(*deal)


@every_game
def test_a_full_table_before_the_flop(variant):
    deal = spot(Random(2), variant, THEMES["any"], variant.max_players(), shown=0, boards=130)
    assert pot_shares(*deal) == brute_force(*deal)


@settings(derandomize=True, max_examples=30, deadline=None)
@given(st.sampled_from(list(GAMES.values())), st.randoms(use_true_random=True), st.permutations(range(4)))
def test_neither_the_names_of_the_suits_nor_the_order_matters(variant, rng, suits):
    holes, board, _, _ = spot(rng, variant, THEMES["two suits"], players=4, shown=3, boards=1000)
    *other_holes, other_board = [[card & ~3 | suits[card & 3] for card in cards[::-1]] for cards in [*holes, board]]
    assert pot_shares(other_holes[::-1], other_board, variant) == pot_shares(holes, board, variant)[::-1]


@pytest.mark.parametrize(
    ("hands", "board", "variant", "shares"),
    [
        (["2c3d", "2h3s", "4c4d"], "AsKsQsJsTs", "holdem", [1 / 3] * 3),
        (["AhKh", "QsQd"], "2h7h9cTs", "holdem", [15 / 44, 29 / 44]),
        (["Ac2dKhKs", "Ad2cQhQs"], "3c4d8hKdJs", "omaha-hi-lo", [0.75, 0.25]),  # the low is quartered
        (["Ac2dKhKs", "Ad2cQhQs"], "3c4d9hKdJs", "omaha-hi-lo", [1, 0]),  # there is no low
        (["AhKsQdJc", "9c9d8s7s"], "2h5h9hJhKc", "omaha", [0, 1]),  # one heart makes no flush
        (["Ah6h", "KsKd"], "KhTh7hTs8c", "six-plus", [1, 0]),  # a flush beats a full house
    ],
)
def test_known_spots(hands, board, variant, shares):
    assert equity(hands, board, variant) == shares


@pytest.mark.parametrize(
    ("hands", "variant", "share"),
    [
        ("AhKh QsQd", "holdem", 0.4621445725),
        ("AsAd2c3c KhKsQhJs", "omaha", 0.5867875743),
        ("AsAd2c3c KhKsQhJs", "omaha-hi-lo", 0.6737547053),
    ],
)
def test_whole_decks_before_the_flop_agree_with_another_calculator(hands, variant, share):
    """The figures are poker-equity's."""
    assert equity(hands.split(), variant=variant)[0] == pytest.approx(share, abs=1e-9)


def test_the_six_plus_setting_decides_between_a_straight_and_trips():
    deal = [parse_cards("As6d"), parse_cards("KsKd")], parse_cards("7c8d9hKcQs")
    assert pot_shares(*deal, VARIANTS["six-plus"]) == [0, 1]
    assert pot_shares(*deal, STRAIGHT_OVER_TRIPS["six-plus"]) == [1, 0]


def test_dead_cards_cannot_come():
    assert equity(["AhKh", "QsQd"], "2h7h9cTs", dead="3h 4h") == [13 / 42, 29 / 42]


def test_cards_may_be_typed_loosely_or_be_numbers():
    clean = equity(["AsKd", "ThTc"], "2c7d9h")
    assert equity((" as, kd ", "10♥ 10♣"), "2C 7D 9H") == clean
    assert equity(np.array([[51, 45], [34, 32]], np.uint8), [0, 21, 30]) == clean


@pytest.mark.parametrize(
    ("hands", "options", "cause"),
    [
        (["AsKd"], {}, "2 to 10 hands, not 1"),
        ([range(first, first + 2) for first in range(0, 22, 2)], {}, "2 to 10 hands, not 11"),
        ([range(first, first + 5) for first in range(0, 50, 5)], {"variant": "omaha-5"}, "2 to 9 hands, not 10"),
        ("AsKd QhQc", {}, "as a list"),
        (["AsKd", "Qh"], {}, "hand 2 has 1"),
        (["AsKd", "QhQc"], {"variant": "omaha"}, "4 hole cards; hand 1 has 2"),
        (["AsKd", "QhQx"], {}, "'Qx' is not a card"),
        (["AsKd", [0, 52]], {}, "52 is not a card"),
        (["AsKd", "AsQc"], {}, "As appears twice"),
        (["AsAs", "QhQc"], {}, "As appears twice"),
        (["AsKd", "QhQc"], {"board": "Kd2c3c"}, "Kd appears twice"),
        (["AsKd", "QhQc"], {"dead": "Qc"}, "Qc appears twice"),
        (["AsKd", "QhQc"], {"board": "2c3c"}, "0, 3, 4 or 5 cards, not 2"),
        (["AsKd", "Qh2c"], {"variant": "six-plus"}, "2c is not in the six-plus deck"),
        (["AsKd", "QhQc"], {"variant": "stud"}, "unknown variant"),
        (["AsKd2c", "QhQc3c"], {"variant": Variant("pineapple", 3)}, "formed as in Hold'em or Omaha"),
        ([[0, 1], [2, 3]], {"dead": range(4, 48)}, "too few cards"),
    ],
)
def test_bad_input_names_its_cause(hands, options, cause):
    with pytest.raises(ValueError, match=cause):
        equity(hands, **options)


def test_equity_does_not_load_numpy():
    program = "import sys, fullring; fullring.equity(['AsKd', 'QhQc'], '2c3d4h'); print('numpy' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "False"
