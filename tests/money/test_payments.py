from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fullring.money.payments import pay_off


@pytest.mark.rule("A6")
@given(st.lists(st.integers(-5, 5) | st.integers(-(10**12), 10**12), max_size=30))
def test_the_payments_settle_everyone_exactly_and_are_fewer_than_the_people(nets):
    dues = {f"p{n}": net for n, net in enumerate([*nets, -sum(nets)])}
    payments, got = pay_off(dues), Counter()
    for payer, payee, amount in payments:
        assert dues[payer] < 0 < dues[payee]
        assert amount > 0
        got.update({payer: -amount, payee: amount})
    assert {name: got[name] for name in dues} == dues
    assert len(payments) <= max(0, sum(map(bool, dues.values())) - 1)


def test_equal_and_opposite_results_pay_each_other():
    assert sorted(pay_off({"a": -60, "b": -50, "c": 50, "d": 30, "e": 30})) == [
        ("a", "d", 30),
        ("a", "e", 30),
        ("b", "c", 50),
    ]


def test_dues_that_do_not_balance_are_an_error():
    with pytest.raises(ValueError, match="differ"):
        pay_off({"a": 1})
