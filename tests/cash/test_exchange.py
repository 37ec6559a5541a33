from fractions import Fraction
from math import floor

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fullring import ledger
from fullring.cash.commands import AddChips, Leave, Sit
from fullring.money import EXCHANGE
from fullring.simulation import World
from tests.cardroom import Cardroom

pytestmark = pytest.mark.rule("C14")

FUNDS = 10**12
RATES = st.fractions(Fraction(1, 1000), 1000, max_denominator=10**6)


def set_rate(world, code, value):
    world.database.write_now(lambda connection: ledger.set_rate(connection, code, value, world.now))


def table(players="", currency="chips", **rates):
    world = World(seed=1)
    for code, value in rates.items():
        set_rate(world, code, value and Fraction(value))
    return Cardroom(players, world, currency=currency)


def arrive(room, wallet, buy_in=1000, funds=FUNDS):
    room.world.credit("A", funds, wallet)
    room.connect("A")
    return room.do("A", Sit(buy_in, 0, pays_in=wallet))


@settings(max_examples=25, derandomize=True, deadline=None)
@given(
    st.permutations(["chips", "JPY", "KWD"]),
    RATES,
    RATES,
    st.integers(200, 700),
    st.lists(st.integers(1, 100), max_size=3),
)
def test_buying_in_and_leaving_at_once_never_gains_or_loses(codes, yen, dinar, buy_in, top_ups):
    wallet, game, _ = codes
    room = table(currency=game, JPY=yen, KWD=dinar)
    assert arrive(room, wallet, buy_in) is None
    assert [room.do("A", AddChips(amount)) for amount in top_ups] == [None] * len(top_ups)
    assert (room.stacks, room.world.wallet("A", wallet) < FUNDS) == ({"A": buy_in + sum(top_ups)}, True)
    set_rate(room.world, "JPY", Fraction(7))
    set_rate(room.world, "KWD", None)
    room.do("A", Leave())
    assert (room.world.wallet("A", wallet), room.world.wallet("A", game)) == (FUNDS, 0)
    assert [room.world.balance(EXCHANGE, code) for code in codes] == [0, 0, 0]
    room.world.check_books()


@pytest.mark.parametrize(
    ("wallet", "game", "cost"),
    [("EUR", "chips", 926), ("JPY", "chips", 1493), ("chips", "JPY", 670), ("JPY", "EUR", 1612)],
)
def test_a_buy_in_costs_its_exact_price_rounded_up(wallet, game, cost):
    room = table(currency=game, EUR="1.08", JPY="0.0067")
    assert arrive(room, wallet, funds=cost - 1) == "insufficient-funds"
    assert (room.refusal.params, room.stacks) == ({"balance": cost - 1, "currency": wallet}, {})
    assert arrive(room, wallet, funds=1) is None
    assert (room.stacks, room.world.wallet("A", wallet)) == ({"A": 1000}, 0)
    room.world.check_books()


@pytest.mark.parametrize("loser", "AB")
def test_the_rate_holds_for_a_sitting_and_only_the_net_result_is_rounded_down(loser):
    room = table("B", EUR="1.08")
    arrive(room, "EUR", 500)
    set_rate(room.world, "EUR", Fraction(2))
    room.restart()
    assert [room.do("A", AddChips(1)) for _ in range(3)] == [None] * 3
    room.deal()
    room.play(57, "call")
    room.play(*["call"] * (room.actor != loser), "fold")
    net = room.stacks["A"] - 503
    room.do("A", Leave())
    assert abs(net) == 57
    assert room.world.wallet("A", "EUR") - FUNDS == floor(net / Fraction("1.08"))

    before = room.world.wallet("A", "EUR")
    room.do("A", Sit(1000, 0, pays_in="EUR"))
    assert before - room.world.wallet("A", "EUR") == 500
    room.world.check_books()


@pytest.mark.rule("A6")
@pytest.mark.parametrize(
    ("wallet", "game", "code"),
    [
        ("GBP", "chips", "no-rate"),
        ("chips", "GBP", "no-rate"),
        ("practice", "chips", "practice-not-exchanged"),
        ("chips", "practice", "practice-not-exchanged"),
    ],
)
def test_nothing_moves_where_there_is_no_exchange(wallet, game, code):
    room = table(currency=game, GBP=None)
    assert (arrive(room, wallet), room.stacks, room.world.wallet("A", wallet)) == (code, {}, FUNDS)
    assert room.do("A", Sit(1000, pays_in="no such")) in ("no-rate", "practice-not-exchanged")
    room.world.check_books()
