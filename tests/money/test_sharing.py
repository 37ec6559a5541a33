from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fullring.money import Currency, find_currency, share


@pytest.mark.parametrize(
    ("amount", "weights", "shares"),
    [(10, [1, 1, 1], [4, 3, 3]), (7, [50, 25, 25], [3, 2, 2]), (5, [50, 25, 25], [3, 1, 1]), (1, [0, 1, 1], [0, 1, 0])],
)
def test_left_over_units_go_to_the_largest_remainders_and_then_the_earlier(amount, weights, shares):
    assert share(amount, weights) == shares


@settings(max_examples=100, derandomize=True)
@given(st.integers(0, 10**15), st.lists(st.fractions(0, 100, max_denominator=9), min_size=1, max_size=10).filter(any))
def test_shares_add_up_and_each_is_within_a_unit_of_exact(amount, weights):
    shares = share(amount, weights)
    assert sum(shares) == amount
    assert all(abs(got - amount * Fraction(w, sum(weights))) < 1 for got, w in zip(shares, weights, strict=True))


@pytest.mark.parametrize("weights", [[], [0, 0], [2, -1]])
def test_weights_must_give_someone_a_share(weights):
    with pytest.raises(ValueError, match="weights"):
        share(1, weights)


@pytest.mark.parametrize(("code", "decimals"), [("EUR", 2), ("JPY", 0), ("KWD", 3)])
def test_an_iso_currency_has_its_own_smallest_unit(code, decimals):
    assert find_currency(code) == Currency(code, decimals, free=False)
