import pytest

from fullring.tournament.commands import Decline, Rebuy, Register, TakeAddOn
from fullring.tournament.settings import AddOn, Window
from fullring.tournament.views import AtTable
from tests.tournament.arena import MINUTE, WALLET

pytestmark = pytest.mark.rule("T7")
REBUYS = {"rebuys": 2, "rebuy_window": Window(levels=1)}


def rebuy(event, name):
    return event.do(name, Rebuy(event.entry(name).id))


def test_the_table_waits_for_a_rebuy_which_costs_a_buy_in_and_grows_the_pool(arena):
    event = arena("ABC", fee=100, **REBUYS)
    table = event.table_of("A")
    assert rebuy(event, "C") == "no-rebuy"
    event.clash("AC")
    assert (event.waiting(table), event.entry("C").may_rebuy, event.progress.left) == ("rebuy", True, 3)
    assert rebuy(event, "C") is None
    assert (event.net("C"), event.stack("C"), event.progress.pool, event.dealing(table)) == (-2100, 1000, 4000, True)
    assert sorted(badge.rebuys for badge in event.rail.views[table][AtTable].badges) == [0, 0, 1]


def test_no_answer_in_thirty_seconds_puts_a_player_out(arena):
    event = arena("ABC", **REBUYS)
    event.clash("AC")
    event.wait(event.entry("C").offer_until - event.world.now - 1)
    assert event.entry("C").status == "playing"
    event.wait(1)
    assert (event.entry("C").place, rebuy(event, "C"), event.dealing(event.table_of("A"))) == (3, "no-rebuy", True)


def test_an_offer_survives_a_restart(arena):
    event = arena("ABC", **REBUYS)
    event.clash("AC")
    event.restart(after=60 * MINUTE)
    event.wait(30_000)
    assert (rebuy(event, "C"), event.stack("C")) == (None, 1000)


@pytest.mark.parametrize("why", ["limit", "window", "wallet"])
def test_there_is_no_offer_past_the_limit_the_window_or_the_wallet(arena, why):
    event = arena("ABC", **REBUYS | {"rebuys": 1, "buy_in": WALLET if why == "wallet" else 1000})
    if why == "limit":
        event.clash("AC")
        rebuy(event, "C")
    event.wait(10 * MINUTE * (why == "window"))
    event.play(event.table_of("A"), "AC")
    assert (event.entry("C").status, event.entry("C").offer_until) == ("out", None)


def test_a_rebuy_keeps_the_seat_ahead_of_the_waiting_list(arena):
    event = arena("ABCD", max_players=3, waiting_list=True, late_registration=Window(levels=1), **REBUYS)
    event.clash("AC")
    rebuy(event, "C")
    assert (event.entry("C").status, event.entry("D").status) == ("playing", "waiting")


def test_declining_and_re_entering_uses_no_rebuy_and_keeps_the_count(arena):
    event = arena("ABC", late_registration=Window(levels=1), re_entries=1, **REBUYS)
    event.clash("AC")
    rebuy(event, "C")
    event.clash("AC")
    assert event.do("C", Decline(event.entry("C").id)) is None
    assert (event.do("C", Register()), event.entry("C").rebuys) == (None, 1)
    event.fold_round()
    event.clash("AC")
    assert (rebuy(event, "C"), event.entry("C").rebuys) == (None, 2)


def test_a_short_stack_may_rebuy_in_mid_hand_and_has_the_chips_after_it(arena):
    event = arena("ABC", rebuy_when_short=True, **REBUYS)
    assert (rebuy(event, "C"), event.stack("C"), event.entry("C").chips_coming) == (None, 1000, 1000)
    assert rebuy(event, "C") == "no-rebuy"
    event.clash("AC")
    assert (event.entry("C").status, event.stack("C"), event.entry("C").may_rebuy) == ("playing", 1000, True)


def test_the_add_on_is_offered_once_to_everyone_still_in(arena):
    event = arena("ABCD", add_on=AddOn(500, 3000, after_level=1))
    table = event.table_of("A")
    event.clash("AD")
    assert event.do("B", TakeAddOn(event.entry("B").id)) == "no-add-on"
    event.wait(10 * MINUTE)
    event.fold_round()
    stack = event.stack("B")
    assert [event.do(name, TakeAddOn(event.entry(name).id)) for name in "BBD"] == [None, "no-add-on", "no-add-on"]
    assert (event.stack("B"), event.net("B"), event.progress.pool) == (stack + 3000, -1500, 4500)
    event.do("A", Decline(event.entry("A").id))
    assert (event.stops, event.dealing(table)) == (["add-on"], False)
    event.wait(MINUTE)
    assert (event.dealing(table), event.do("C", TakeAddOn(event.entry("C").id))) == (True, "no-add-on")
