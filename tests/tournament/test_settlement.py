import json
from pathlib import Path

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fullring.tournament.settlement import Cancellation, Survivor, settle

CASES = json.loads(Path(__file__).with_name("cancellations.json").read_text())
TWO = [Survivor("Ann", 300, 1000, 100), Survivor("Bo", 100, 1000, 100)]


def paid(cancellation):
    settlement = settle(cancellation)
    return settlement.rule, settlement.payouts


def cancelled(kind, players=TWO, **changes):
    facts = {"started": True, "entrants": 4, "collected": 4000, "fees": 400} | changes
    return paid(Cancellation(kind=kind, players=players, **facts))


@pytest.mark.parametrize(
    "case", [pytest.param(case, id=case["name"], marks=pytest.mark.rule(case["rule"])) for case in CASES]
)
def test_worked_examples(case):
    expected = (case["rule"], list(case["payouts"].values()))
    assert paid(msgspec.convert(case["input"], Cancellation)) == expected


@pytest.mark.rule("X1")
@pytest.mark.parametrize("kind", ["sit-and-go", "multi-table", "twister", "flighted", "freeroll"])
def test_before_the_start_there_are_only_refunds(kind):
    assert cancelled(kind, started=False, house_money=9000) == ("X1", [1100, 1100])
    assert cancelled(kind, [], started=False)[1] == []


@pytest.mark.rule("X2", "X4", "X5")
def test_a_sit_and_go_with_late_entry_or_bounties_goes_partly_by_chips():
    assert cancelled("sit-and-go", paid_out=500) == ("X2", [1850, 1850])
    assert cancelled("sit-and-go", entries_open=True) == ("X4", [2475, 1925])
    hunted = [Survivor("Ann", 300, 1000, 100, 900), Survivor("Bo", 100, 1000, 100, 500)]
    assert cancelled("sit-and-go", hunted) == ("X5", [2500, 1900])


@pytest.mark.rule("X2", "X4")
def test_the_house_covers_a_shortfall():
    assert cancelled("sit-and-go", paid_out=3000)[1] == [1100, 1100]
    assert cancelled("multi-table", paid_out=800, next_prize=1200)[1] == [2300, 2300]


@pytest.mark.rule("X3")
def test_a_large_twister_prize_starts_at_a_thousand_whole_units():
    players = [Survivor("Ann", 300, 100), Survivor("Bo", 100, 100)]
    assert cancelled("twister", players, drawn_prize=1000)[1] == [700, 300]
    assert cancelled("twister", players, drawn_prize=1000, paid_out=100, decimals=0)[1] == [585, 315]


@pytest.mark.rule("X7")
def test_a_freerolls_pool_counts_while_entries_are_open():
    players = [Survivor("Ann", 300, 0), Survivor("Bo", 100, 0)]
    assert cancelled("freeroll", players, collected=0, fees=0, house_money=800, entries_open=True)[1] == [500, 300]


@pytest.mark.rule("X4")
@settings(derandomize=True, deadline=None)
@given(st.lists(st.integers(1, 10**9), min_size=1, max_size=30), st.integers(0, 10**6))
def test_the_whole_fund_is_paid_and_each_share_is_rounded_once(stacks, rest):
    players, count = [Survivor(str(n), stack, 1000) for n, stack in enumerate(stacks)], len(stacks)
    payouts = cancelled("multi-table", players, collected=1000 * count + rest, fees=0)[1]
    assert sum(payouts) == 1000 * count + rest
    for stack, payout in zip(stacks, payouts, strict=True):
        assert abs(payout - 1000 - rest / 2 / count - rest / 2 * stack / sum(stacks)) < 1
