import subprocess
import sys
import tracemalloc

import numpy as np
import pytest

from fullring import evaluate, evaluate_many
from fullring.cards import VARIANTS


def deal(count, deck=range(52)):
    return np.random.default_rng(count).permuted(np.tile(np.array(deck, np.uint8), (count, 1)), axis=1)[:, :7]


@pytest.mark.rule("H3", "H6")
@pytest.mark.parametrize("name", ["holdem", "six-plus"])
def test_values_are_those_of_evaluate(name):
    deck = VARIANTS[name].deck
    hands = np.vstack([deal(20_000, deck), deal(2000, deck[::2]), deal(2000, deck[1::2]), deal(2000, deck[:12])])
    assert evaluate_many(hands, name).tolist() == [evaluate(hand, variant=name) for hand in hands.tolist()]


def test_any_layout_of_whole_numbers_will_do():
    hands = deal(50)
    for same in (hands.tolist(), np.asfortranarray(hands), hands[:, ::-1], hands.astype(">u8"), hands.astype(np.int8)):
        assert evaluate_many(same).tolist() == list(map(evaluate, hands))
    assert evaluate_many(hands[:0]).shape == (0,)


@pytest.mark.parametrize("column", range(7))
@pytest.mark.parametrize(("card", "dtype"), [(52, "u1"), (255, "u1"), (-1, "i1"), (256 + 20, "i8"), (2**63 + 20, "u8")])
def test_a_bad_card_is_named_with_its_row(card, dtype, column):
    hands = np.tile(np.arange(7, dtype=dtype), (40_000, 1))
    hands[35_000, column] = card
    with pytest.raises(ValueError, match=f"row 35000: {card} is not a card"):
        evaluate_many(hands)


@pytest.mark.parametrize(
    ("cards", "variant", "cause"),
    [
        ([range(7), [51, 1, 2, 3, 4, 5, 51]], "holdem", "row 1: As appears twice"),
        ([[0] * 7], "holdem", "row 0: 2c appears twice"),
        ([range(15, 22)], "six-plus", "row 0: 5s is not in the six-plus deck"),
        (range(7), "holdem", r"shape \(7,\)"),
        ([range(6)], "holdem", r"shape \(1, 6\)"),
        ([np.arange(7) + 0.5], "holdem", "float64"),
        ([range(7)], "omaha", "use evaluate"),
    ],
)
def test_impossible_batches_are_refused(cards, variant, cause):
    with pytest.raises(ValueError, match=cause):
        evaluate_many(cards, variant)


def test_a_large_batch_takes_little_memory_beyond_its_answer():
    hands = np.broadcast_to(np.arange(7), (2_000_000, 7))
    evaluate_many(hands[:1])
    tracemalloc.start()
    values = evaluate_many(hands)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < values.nbytes + 4_000_000


def test_importing_the_library_does_not_load_numpy():
    script = "import sys, fullring; fullring.icm([2, 1], [1]); sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0
