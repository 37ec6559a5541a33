import pytest
from msgspec import json
from sqlalchemy import select

from fullring.history import HandRecord
from fullring.store.schema import records
from fullring.table.clock import Timing
from fullring.table.commands import AutoTimeBank, Call, ComeBack, RaiseTo, SitOut, UseTimeBank
from fullring.table.views import Acted
from tests.cardroom import Cardroom

pytestmark = pytest.mark.rule("C7")


@pytest.fixture
def room():
    room = Cardroom("ABC")
    room.deal_until("ABC")
    return room


def runs_out_after(room):
    """Seconds from the start of the turn until an action is made for the player."""
    turn = room.hand.turn
    while room.hand.turn and room.hand.turn.id == turn.id:
        room.world.wait(100)
    assert room.events(Acted)[-1].forced
    return round((room.world.now - turn.started) / 1000)


def test_the_bank_follows_the_turn_and_is_then_spent(room):
    assert runs_out_after(room) == 40
    assert (room.events(Acted)[-1].kind, room.place("A").bank) == ("fold", 0)


def test_a_player_who_owes_nothing_is_checked_and_the_record_marks_it(room):
    room.play("call", "call")
    runs_out_after(room)
    room.finish()
    body = room.world.database.read_now(lambda c: c.scalar(select(records.c.body).order_by(records.c.number.desc())))
    actions = json.decode(body, type=HandRecord).actions
    assert [(action.kind, action.forced) for action in actions[1:4]] == [
        ("call", False),
        ("check", True),
        ("fold", False),
    ]


def test_only_the_time_that_is_used_comes_out_of_the_bank(room):
    room.world.wait(room.hand.turn.deadline - room.world.now + 7000)
    assert room.hand.turn.on_bank
    room.play("call")
    assert room.place("A").bank == 13_000


def test_a_bank_that_starts_by_button_waits_for_it(room):
    for name in "ABC":
        room.do(name, AutoTimeBank(False))
    assert runs_out_after(room) == 20
    assert room.do("B", UseTimeBank(room.hand.turn.id)) is None
    assert room.do("B", UseTimeBank(room.hand.turn.id)) == "no-time-bank"
    assert room.hand.turn.deadline - room.world.now == pytest.approx(40_000, abs=100)
    room.play("call")
    assert (room.place("A").bank, room.place("B").bank) == (20_000, 20_000)


def test_a_lost_connection_always_starts_the_bank(room):
    room.do("A", AutoTimeBank(False))
    room.disconnect("A")
    assert not room.seats["A"].online
    assert runs_out_after(room) == 40


def test_the_bank_gains_ten_seconds_every_fifty_hands_up_to_ninety():
    gain = Timing().bank_after
    assert [gain(49, 20_000), gain(50, 20_000), gain(100, 85_000), gain(150, 90_000)] == [
        20_000,
        30_000,
        90_000,
        90_000,
    ]
    room = Cardroom("AB", timing=Timing(bank_gain_hands=2))
    assert [(room.deal(), room.place("A").bank)[1] for _ in range(4)] == [20_000, 30_000, 30_000, 40_000]


def absent_for(room, turns):
    """C, in the big blind, misses a turn on each street while the others check."""
    for _ in range(turns):
        while room.actor != "C":
            room.play("call")
        runs_out_after(room)


def test_three_unanswered_turns_sit_a_player_out_until_they_come_back(room):
    absent_for(room, 2)
    assert room.seats["C"].status == "playing"
    absent_for(room, 1)
    assert room.seats["C"].status == "away"
    room.deal()
    assert room.dealt_in == "AB"
    room.do("C", ComeBack())
    room.deal()
    assert room.dealt_in == "ABC"


def test_acting_brings_a_player_back(room):
    absent_for(room, 3)
    room.play("call", "call", "call")
    assert room.seats["C"].status == "playing"


def test_an_answered_turn_starts_the_count_again(room):
    absent_for(room, 2)
    room.play("call", "call", "call", "call")
    absent_for(room, 1)
    assert room.seats["C"].status == "playing"


@pytest.mark.rule("C6")
def test_the_table_does_not_wait_for_a_player_who_sits_out_now(room):
    room.do("A", SitOut("now"))
    assert runs_out_after(room) <= 2


@pytest.mark.rule("H10")
def test_a_late_click_never_meets_a_new_price(room):
    room.play("call")
    seen = room.hand.turn
    assert room.do("B", Call(seen.id)) is None
    room.play(900, "fold")
    before = room.hand
    assert room.do("B", Call(seen.id)) == "stale"
    assert room.do("A", Call(before.turn.id)) == "not-your-turn"
    assert room.do("rail", Call(before.turn.id)) == "not-your-turn"
    assert room.do("B", RaiseTo(before.turn.id, 901)) == "raise-out-of-range"
    assert room.refusal.params == {"least": before.turn.min_raise_to, "most": before.turn.max_raise_to}
    room.connect("rail")
    assert room.hand == before
