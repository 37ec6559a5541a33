import pytest

from fullring.tournament.cancellation import preview
from fullring.tournament.commands import (
    CancelTournament,
    Disqualify,
    ExtendRegistration,
    Register,
    SecondMotion,
    SetLevel,
    StartNow,
    Support,
    Unregister,
)
from fullring.tournament.reports import Ballot
from fullring.tournament.settings import Bounty, Flights, LaterDay, Window
from tests.tournament.arena import MINUTE, percent

HOUR = 60 * MINUTE


def flights(carry="regular", *later):
    return {"flights": Flights(carry, (0, 120), 1, later or (LaterDay(240),))}


def end_the_day(event):
    event.wait(10 * MINUTE)
    event.fold_round()


def next_day(event):
    event.wait(event.progress.days[event.progress.day].starts_at - event.world.now)
    event.rest()


def bags(event, name):
    return [entry for entry in event.entries(name) if entry.status == "bagged"]


@pytest.mark.rule("F6")
def test_survivors_of_each_day_1_carry_their_chips_into_one_pool(arena):
    event = arena(prizes=percent(70, 30), **flights())
    event.register("ABC")
    event.register("DE", day=1)
    event.begin()
    assert (event.entry("D").status, event.progress.left, event.progress.pool) == ("booked", 3, 5000)
    event.clash("AC")
    assert event.finish_of("C") == (None, 0)
    end_the_day(event)
    assert (event.progress.phase, event.progress.qualified, event.table_ids()) == ("registering", 2, [])
    carried = {name: event.entry(name).chips for name in "AB"}
    assert event.do("A", Unregister(event.entry("A").id)) == "already-started"
    event.restart()
    next_day(event)
    event.clash("DE")  # the last one left qualifies at once
    assert (event.progress.phase, event.do("F", Register())) == ("adjourned", "registration-closed")
    next_day(event)
    assert {name: event.stack(name) for name in "ABD"} == carried | {"D": 2000}
    assert (event.progress.blinds.level, event.do("staff", ExtendRegistration(5))) == (2, "prizes-paid")
    while event.progress.phase == "running":
        event.clash("ABD")
    assert (event.finish_of("A"), sorted(event.entry(name).prize for name in "BD")) == ((1, 3500), [0, 1500])


@pytest.mark.rule("F6")
def test_qualifying_closes_the_other_flights_but_going_out_does_not(arena):
    event = arena(**flights())
    event.register("ABC")
    event.register("A", day=1)
    event.begin()
    event.clash("CA")
    end_the_day(event)
    assert (event.net("A"), event.do("A", Register()), event.do("C", Register())) == (-1000, "already-qualified", None)


@pytest.mark.rule("F6", "F7")
@pytest.mark.parametrize("carry", ["best-stack", "stack-builder"])
def test_a_second_qualification_keeps_the_best_stack_or_adds_up_and_sums_the_bounties(arena, carry):
    event = arena("ABC", bounty=Bounty("progressive"), **flights(carry))
    event.clash("AC")
    end_the_day(event)
    first = event.entry("A").chips
    event.register("AD")
    next_day(event)
    end_the_day(event)
    (bag,), second = bags(event, "A"), 2000 - event.entry("D").chips
    assert (bag.chips, bag.bounty) == (first if carry == "best-stack" else first + second, 750 + 500)
    next_day(event)
    assert (event.progress.left, event.seated(event.table_ids()[0]).keys()) == (3, {*"ABD"})


@pytest.mark.rule("F6")
def test_a_flight_with_too_few_is_refunded_and_the_event_goes_on(arena):
    event = arena(**flights())
    event.register("A")
    event.register("BC", day=1)
    event.begin()
    assert (event.net("A"), event.progress.day, event.entry("B").status) == (0, 1, "registered")
    nobody = arena(**flights())
    nobody.wait(2 * HOUR + MINUTE)
    assert nobody.progress.ending == "too-few"


@pytest.mark.rule("F6")
def test_prizes_shrink_to_the_qualifiers_and_places_run_on_through_the_later_days(arena):
    event = arena("ABCD", prizes=percent(40, 30, 20, 10), **flights("regular", LaterDay(240, 2), LaterDay(360)))
    event.clash("AD")
    end_the_day(event)
    next_day(event)
    next_day(event)
    event.clash("AC")
    assert event.finish_of("C") == (3, 889)
    event.do("staff", SetLevel(3))
    event.fold_round()
    assert (event.progress.phase, event.progress.qualified) == ("adjourned", 2)
    next_day(event)
    event.clash("AB")
    assert [event.finish_of(name) for name in "AB"] == [(1, 1778), (2, 1333)]


@pytest.mark.rule("F3", "F6")
def test_mystery_bounties_start_on_day_2(arena):
    event = arena("ABC", bounty=Bounty("mystery", starts="day-2"), **flights())
    event.clash("AC")
    end_the_day(event)
    next_day(event)
    assert (event.progress.envelopes, event.entry("A").bounties) == ([], 0)
    next_day(event)
    assert sum(it.amount * it.left for it in event.progress.envelopes) == 1500


@pytest.mark.rule("X6")
def test_cancelling_before_day_2_shares_all_the_flights_money_and_never_the_guarantee(arena):
    three = Flights("regular", (0, 120, 180), 1, (LaterDay(240),))
    event = arena(
        "ABC", fee=100, guarantee=90_000, prizes=percent(40, 30, 20, 10), flights=three, late_registration=Window(1)
    )
    event.clash("AC")
    end_the_day(event)
    event.register("DE")
    event.register("F", day=2)
    next_day(event)
    shown = event.preview()
    assert (shown.rule, shown.house_adds, event.cancel()) == ("X6", 0, None)
    assert (event.net("C"), event.net("F"), sum(map(event.net, "ABDE")), event.house_net) == (-1100, 0, 1100, 0)
    assert event.net("A") > event.net("D") > 0


@pytest.mark.rule("F6", "T8")
def test_a_deserted_flight_does_not_hold_up_the_next(arena):
    event = arena("AB", **flights())
    event.register("CD", day=1)
    event.disconnect("A", "B")
    event.wait(3 * HOUR)
    assert [event.entry(name).status for name in "AC"] == ["bagged", "playing"]


@pytest.mark.rule("F6", "T6")
def test_a_day_1_with_one_left_waits_for_its_late_registration(arena):
    event = arena("AB", late_registration=Window(levels=1), re_entries=1, **flights())
    event.clash("AB")
    assert (event.do("B", Register()), event.entry("B").day, event.dealing(event.table_of("A"))) == (None, 0, True)


@pytest.mark.rule("F6", "T14")
def test_a_host_who_has_entered_cannot_start_a_day_early_or_pack_a_motion(arena):
    event = arena("ABC", **flights())
    end_the_day(event)
    event.register("DE")
    assert event.do("A", StartNow()) == "needs-other-staff"
    event.do("A", Disqualify(event.entry("C").id))
    motion = event.progress.motion
    assert (motion.needed, event.do("D", Support(motion.id, True))) == (1, "no-such-entry")
    event.do("staff", SecondMotion(motion.id, True))
    next_day(event)
    end_the_day(event)
    next_day(event)
    assert (event.entry("C").status, sorted(event.seated(event.table_of("A")))) == ("out", [*"ABDE"])


@pytest.mark.rule("T14", "X6")
def test_the_only_qualifier_needs_those_of_a_later_day_to_agree_to_cancel(arena):
    event = arena(bounty=Bounty(), **flights())
    event.register("AB")
    event.register("CD", day=1)
    event.begin()
    event.clash("AB")
    event.rest()
    director = event.director
    shown = preview(director.venue, director.pool)
    parts = [(it.nickname, it.day, it.refund, it.next_prize, it.bounty, it.share) for it in shown.payments]
    assert parts == [("A", 0, 1000, 0, 500, 0), ("C", 1, 1000, 0, 0, 0), ("D", 1, 1000, 0, 0, 0)]
    assert (event.progress.bounty_pool, event.progress.bounties_won) == (2000, 500)
    assert event.do("A", CancelTournament(shown.revision)) is None
    motion, (a, c, _) = event.progress.motion, (it.player for it in shown.payments)
    assert (event.progress.phase, motion.needed) == ("registering", 2)
    assert (director.orders.ballot(a), director.orders.ballot(c)) == (None, Ballot(motion.id, False, 1000, 0))
    assert [event.do(name, Support(motion.id, True)) for name in "CD"] == [None, None]
    assert event.progress.phase == "cancelled"


@pytest.mark.rule("T14")
def test_a_qualifier_with_nobody_left_to_ask_cancels_alone(arena):
    event = arena(**flights())
    event.register("AB")
    event.begin()
    event.clash("AB")
    event.rest()
    assert (event.do("A", CancelTournament(event.progress.revision)), event.progress.phase) == (None, "cancelled")
