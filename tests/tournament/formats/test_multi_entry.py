import pytest

from fullring.tournament.commands import Disqualify, MoveEntry, Register
from fullring.tournament.settings import Bounty, Window
from tests.tournament.arena import percent

pytestmark = pytest.mark.rule("F4")


def tables_of(event, name):
    return [entry.table for entry in event.entries(name) if entry.status == "playing"]


def test_a_player_holds_entries_up_to_the_limit_and_they_never_share_a_table(arena):
    event = arena(seats=3, entries_at_once=3)
    event.register("AAABBBCD")
    assert event.do("A", Register()) == "already-registered"
    event.begin()
    assert [len({*tables_of(event, name)}) for name in "AB"] == [3, 3]
    roomy = min(event.table_ids(), key=lambda table: len(event.seated(table)))
    elsewhere = next(entry for entry in event.entries("A") if entry.table != roomy)
    assert event.do("staff", MoveEntry(elsewhere.id, int(roomy[-1]))) == "entries-would-meet"


def test_with_more_entries_than_tables_two_merge_and_one_takes_the_next_place(arena):
    event = arena("AABC", seats=3, entries_at_once=2, prizes=percent(50, 30, 20), bounty=Bounty(), hand_for_hand=())
    event.play(event.table_of("C"), "AC")
    event.rest()
    event.fold_round()
    (gone,), (kept,) = ([it for it in event.entries("A") if it.merged == merged] for merged in (True, False))
    assert (event.entry("C").place, gone.place, gone.prize, kept.bounty) == (4, 3, 400, 1000)
    seats = event.seated(kept.table)
    assert (sorted(seats), sum(seat.stack for seat in seats.values())) == (["A", "B"], 4000)


def test_entries_merge_at_the_draw_if_one_table_seats_the_field(arena):
    event = arena("AAAB", entries_at_once=3)
    (table,) = event.table_ids()
    assert {name: seat.stack for name, seat in event.seated(table).items()} == {"A": 3000, "B": 1000}
    assert event.dealing(table)


def test_one_player_alone_is_too_few(arena):
    event = arena("AA", entries_at_once=2, guarantee=9000)
    assert (event.progress.ending, event.net("A")) == ("too-few", 0)


def test_a_late_entry_that_would_merge_at_once_is_refused(arena):
    event = arena("ABC", entries_at_once=2, late_registration=Window(levels=1))
    assert event.do("A", Register()) == "no-table-for-entry"


@pytest.mark.rule("X4")
def test_a_refund_covers_the_entries_that_merged_into_a_live_one(arena):
    event = arena("AAABC", entries_at_once=3, fee=100, late_registration=Window(levels=1))
    assert (event.cancel(), [event.net(name) for name in "ABC"], event.house_net) == (None, [0, 0, 0], 0)


@pytest.mark.rule("T14")
def test_a_disqualification_takes_all_of_a_players_entries(arena):
    event = arena("AABCDE", seats=3, entries_at_once=2)
    event.do("staff", Disqualify(event.entry("A").id))
    event.fold_round()
    assert ([entry.status for entry in event.entries("A")], event.progress.left) == (["out", "out"], 4)
