"""The evaluator on every hand that there is."""

from collections import Counter
from itertools import chain, combinations, combinations_with_replacement, pairwise, product
from math import comb

import numpy as np
import pytest

from fullring import evaluate, evaluate_many
from fullring.cards import VARIANTS
from tests.cards.brute_force import strength

SEVEN_CARD_COUNTS = {
    "royal-flush": 4_324,
    "straight-flush": 37_260,
    "four-of-a-kind": 224_848,
    "full-house": 3_473_184,
    "flush": 4_047_644,
    "straight": 6_180_020,
    "three-of-a-kind": 6_461_620,
    "two-pair": 31_433_400,
    "pair": 58_627_800,
    "high-card": 23_294_460,
}


@pytest.mark.rule("H3", "H6")
@pytest.mark.parametrize(("name", "lowest", "hands"), [("holdem", 0, 2_598_960), ("six-plus", 4, 376_992)])
def test_every_five_cards_rank_as_by_brute_force(name, lowest, hands):
    """The brute force sees only ranks and whether the suits match, so it is asked once for each such kind."""
    rows, seen = [], 0
    for ranks in combinations_with_replacement(range(lowest, 13), 5):
        suitings = [combinations(range(rank * 4, rank * 4 + 4), count) for rank, count in Counter(ranks).items()]
        fives = [list(chain(*groups)) for groups in product(*suitings)]
        flushes = [[rank * 4 + suit for rank in ranks] for suit in range(4)]
        for kind in ([five for five in fives if five in flushes], [five for five in fives if five not in flushes]):
            rows += [
                (strength(kind[0], bool(lowest)), value) for value in {evaluate(five, None, name) for five in kind}
            ]
            seen += len(kind)
    assert seen == hands
    for (weaker, less), (stronger, more) in pairwise(sorted(rows)):
        assert weaker < stronger
        assert less < more


@pytest.mark.rule("H3")
def test_the_counts_of_all_seven_card_hands():
    # In this order the first comb(n, 5) rows are the fives from the n lowest cards.
    fives = 49 - np.fromiter(chain.from_iterable(combinations(range(50), 5)), np.uint8).reshape(-1, 5)[::-1]
    hands = np.empty((len(fives), 7), np.uint8)
    hands[:, :5] = fives
    ranking, values = VARIANTS["holdem"].ranking, np.zeros(9 << 13, np.int64)
    for sixth, seventh in combinations(range(5, 52), 2):
        batch = hands[: comb(sixth, 5)]
        batch[:, 5], batch[:, 6] = sixth, seventh
        values += np.bincount(evaluate_many(batch) >> 13, minlength=len(values))  # without the kickers
    counts = Counter()
    for value in np.flatnonzero(values).tolist():
        counts[ranking.category(value << 13)] += int(values[value])
    assert (counts, counts.total()) == (SEVEN_CARD_COUNTS, 133_784_560)
