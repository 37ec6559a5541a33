"""The evaluator against one that tries every five cards."""

from itertools import pairwise
from random import Random

import numpy as np
import pytest

from fullring import evaluate
from fullring.cards import VARIANTS, best_hand, best_low, cards_text
from tests.cards.brute_force import low_ranks, lowest, playable_fives, strength


@pytest.mark.rule("H3", "H4", "H5", "H6")
@pytest.mark.parametrize("name", VARIANTS)
def test_random_hands_rank_as_by_brute_force(name):
    variant, rng, six_plus, rows = VARIANTS[name], Random(name), name == "six-plus", []
    for _ in range(300 if "omaha" in name else 1500):
        # Few suits or few ranks make the rare hands common.
        deck = rng.choice([variant.deck, variant.deck[::2], variant.deck[:16] + variant.deck[-4:]])
        cards = rng.sample(deck, variant.hole_cards + rng.randint(3, 5))
        hole, board = cards[: variant.hole_cards], cards[variant.hole_cards :]
        fives = playable_fives(hole, board, name)
        best, made = max(strength(five, six_plus) for five in fives), best_hand(hole, board, name)
        assert set(made.cards) in map(set, fives)
        assert strength(made.cards, six_plus) == best
        assert made.value == evaluate(hole, board, name) == evaluate(cards_text(hole), cards_text(board), name)
        if "omaha" not in name:
            assert made.value == evaluate(cards, variant=name)
        low = best_low(hole, board, name)
        assert (low and low_ranks(low.cards)) == (lowest(fives) if "hi-lo" in name else None)
        rows.append((best, made.value))
    for (weaker, less), (stronger, more) in pairwise(sorted(rows)):
        assert less == more if weaker == stronger else less < more


@pytest.mark.parametrize(
    ("hole", "board", "variant", "category", "cards"),
    [
        ("KdAs", "", "holdem", "high-card", "AsKd"),
        ("7s7d7hAc", "", "omaha", "pair", "7s7d"),
        ("KsKd", "9c9dAh2c2d", "holdem", "two-pair", "KsKd9c9dAh"),
        ("As2d", "3c4d5h", "holdem", "straight", "5h4d3c2dAs"),
        ("As6d", "7c8d9h", "six-plus", "straight", "9h8d7c6dAs"),
        ("AdAs", "KsQsJsTs", "holdem", "royal-flush", "AsKsQsJsTs"),
    ],
)
def test_a_made_hand_is_named_and_ordered(hole, board, variant, category, cards):
    made = best_hand(hole, board, variant)
    assert (made.category, cards_text(made.cards)) == (category, cards)


def test_numpy_cards_are_cards():
    cards = [51, 47, 43, 39, 35, 0, 5]
    array = np.array(cards, np.uint8)
    assert evaluate(array) == evaluate(list(array)) == evaluate(cards) == evaluate("AsKsQsJsTs2c3d")


@pytest.mark.parametrize(
    "call",
    [
        ([0, 1, 2, 3],),
        ([0, 1, 2, 3, 3],),
        ([0, 1, 2, 3, 52],),
        ([0, 1, 2, 3, -1],),
        ([0, 1, 2, 3, 4.5],),
        ([0, 1, 2, 3, 2**70],),
        (list(range(8)),),
        ("AsKs", "AsQd2c"),
        ("AsKs", "2c7d8d", "six-plus"),
        ("AsKs", "2c7d8d", "omaha"),
        ("AsKs", "2c7d8d", "stud"),
    ],
)
def test_impossible_hands_are_refused(call):
    with pytest.raises(ValueError, match=r"card|twice|deck|variant"):
        evaluate(*call)
