"""ICM against the sum over every finishing order."""

from decimal import Decimal
from fractions import Fraction
from itertools import count, permutations
from random import Random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fullring import icm


def by_every_order(stacks, prizes):
    values = [0] * len(stacks)
    for order in permutations(range(len(stacks)), min(len(stacks), len(prizes))):
        chance, left = Fraction(1), sum(stacks)
        for player in order:
            chance, left = chance * stacks[player] / left, left - stacks[player]
        for player, prize in zip(order, prizes, strict=False):
            values[player] += chance * prize
    return [float(value) for value in values]


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.lists(st.integers(1, 10**12), min_size=1, max_size=5), st.lists(st.integers(0, 10**6), max_size=7))
def test_a_final_table(stacks, prizes):
    assert icm(stacks, prizes) == pytest.approx(by_every_order(stacks, prizes), rel=1e-12, abs=0)


@pytest.mark.parametrize("prizes", [[100], [50, 30, 20], [1, 1, 1], [0, 0, 7]])
def test_a_larger_field(prizes):
    rng = Random(str(prizes))
    stacks = [int(10 ** rng.uniform(0, 9)) for _ in range(14)]
    assert icm(stacks, prizes) == pytest.approx(by_every_order(stacks, prizes), rel=1e-12, abs=0)


def test_a_large_field_pays_the_whole_pool_in_order_of_stacks():
    values = icm(range(1000, 501_000, 1000), range(100, 0, -1))
    assert (values, sum(values)) == (sorted(values), pytest.approx(5050, rel=1e-12))
    assert icm([7] * 150, range(150, 0, -1)) == pytest.approx([75.5] * 150, rel=1e-12)


def test_players_without_chips_share_the_last_places():
    assert icm([0, 30, 0, 10], [50, 30, 15, 5, 1]) == [10, 45, 10, 35]
    assert icm([0, 30, 10], [100]) == [0, 75, 25]
    assert icm([1] * 20, []) == [0] * 20


def test_any_kind_of_number_gives_floats():
    values = icm(np.array([150, 50], np.uint8), [Decimal("0.75"), np.float32(0.25)])
    assert (values, {type(value) for value in values}) == ([0.625, 0.375], {float})


@pytest.mark.parametrize(
    ("stacks", "prizes", "cause"),
    [
        ([], [1], "must have chips"),
        ([0, 0], [1], "must have chips"),
        ([5, -1], [1], "a stack .* not -1"),
        ([5, float("nan")], [1], "not nan"),
        ([5, 1e-300], [1], "at least"),
        ([5, 5], [float("inf")], "a prize .* not inf"),
        ([5, 10**400], [1], "a stack"),
        ([5, "5"], [1], "not '5'"),
        ("55", [1], "not as text"),
        (count(1), [1], "at most 10,000 stacks"),
        ([1] * 1000, [1] * 201, "at most 200,000"),
    ],
)
def test_bad_amounts_are_refused(stacks, prizes, cause):
    with pytest.raises(ValueError, match=cause):
        icm(stacks, prizes)
