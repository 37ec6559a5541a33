import pytest

from fullring.table.blinds import after
from fullring.table.commands import SitOut
from fullring.table.views import Posted
from fullring.tournament.commands import MoveEntry
from fullring.tournament.settings import Prizes, Window
from tests.tournament.arena import percent


def by_size(event):
    return sorted(event.table_ids(), key=lambda table: len(event.seated(table)))


def blind(event, table, kind):
    return next((player for player in event.hand(table).players if player.last == kind), None)


@pytest.mark.rule("T9")
def test_the_player_due_the_big_blind_moves_to_the_seat_that_gets_it_soonest(arena):
    event = arena("ABCDEFGHIJK", seats=6)
    short, full = by_size(event)
    event.bust_one(short)
    event.rest()
    seats = {seat.seat: name for name, seat in event.seated(full).items()}
    due = seats[after(blind(event, full, "big-blind").seat, seats)]
    free = set(range(6)) - {seat.seat for seat in event.seated(short).values()}
    soonest = after(blind(event, short, "big-blind").seat, free)
    assert event.counts() == [4, 6]  # nobody is moved in mid-hand
    event.play(full)
    event.rest()
    assert (event.counts(), event.table_of(due), event.seated(short)[due].seat) == ([5, 5], short, soonest)
    event.play(short)
    event.rest()
    assert due in [player.player for player in event.hand(short).players]
    assert blind(event, short, "small-blind").player != due


@pytest.mark.rule("T9")
def test_tables_of_four_and_three_that_never_pause_together_are_joined(arena):
    event = arena("ABCDEFG", seats=6)
    three, four = by_size(event)
    event.bust_one(four)
    event.rest()
    assert (event.table_ids(), event.counts(), event.hand(three).number) == ([three], [6], 1)
    assert four not in event.world.room.listings
    event.fold_round()
    assert len(event.hand(three).players) == 6


@pytest.mark.rule("T9")
def test_the_fifth_player_at_heads_up_tables_waits_is_told_why_and_gets_the_next_seat(arena):
    event = arena("ABCDE", seats=2)
    alone, first, _ = by_size(event)
    (waiter,) = event.seated(alone)
    assert event.waiting(alone) == "players"
    event.bust_one(first)
    event.rest()
    assert (event.counts(), event.dealing(event.table_of(waiter))) == ([2, 2], True)


@pytest.mark.rule("T9", "T5")
def test_a_late_entry_that_finds_every_table_full_opens_another(arena):
    event = arena("ABCDEF", seats=6, late_registration=Window(levels=1))
    event.register("G")
    assert (event.counts(), event.waiting(event.table_of("G"))) == ([1, 6], "players")
    event.fold_round()
    assert event.counts() == [3, 4]
    assert all(event.dealing(table) for table in event.table_ids())


@pytest.mark.rule("T9", "C5")
def test_there_is_no_small_blind_when_the_last_big_blind_is_out(arena):
    event = arena("ABCDE")
    table = event.table_of("A")
    while blind(event, table, "big-blind").player == "A":
        event.fold_round()
    gone = blind(event, table, "big-blind").player
    while event.stack(gone) > event.stack("A"):
        event.clash("A" + next(name for name in "BCDE" if name != gone))
        gone = blind(event, table, "big-blind").player
    event.play(table, "A" + gone)
    event.rail.events = []
    event.rest()
    assert [post.kind for post in event.events(Posted)] == ["big-blind"]


@pytest.mark.rule("T9", "T14")
def test_a_move_takes_a_players_absence_with_them(arena):
    event = arena("ABCDEFG", seats=6)
    short, full = by_size(event)
    name = next(iter(event.seated(full)))
    event.do(name, SitOut("now"), full)
    assert event.do("staff", MoveEntry(event.entry(name).id, 9)) == "no-such-table"
    assert event.do("staff", MoveEntry(event.entry(name).id, int(short[-1]))) is None
    assert event.table_of(name) == full
    event.wait(2000)
    event.play(full)
    event.rest()
    assert event.seated(short)[name].status == "away"


@pytest.mark.rule("T10")
def test_on_the_bubble_all_tables_start_each_hand_together(arena):
    event = arena("ABCDEFGHI", seats=3, prizes=percent(*[20] * 3, *[10] * 4))
    first, *others = event.table_ids()
    assert not event.progress.hand_for_hand
    event.bust_one(first)
    event.rest()
    assert (event.progress.hand_for_hand, event.waiting(first)) == (True, "hand-for-hand")
    event.play(others[0])
    event.rest()
    assert not any(map(event.dealing, (first, others[0])))
    event.play(others[1])
    event.rest()
    assert all(event.dealing(table) for table in event.table_ids())


@pytest.mark.rule("T10")
@pytest.mark.parametrize(("wished", "together"), [(("last-two-tables",), True), ((), False)])
def test_the_last_two_tables_play_hand_for_hand_in_the_money(arena, wished, together):
    event = arena("ABCD", seats=3, prizes=percent(40, 30, 20, 10), hand_for_hand=wished)
    first, _ = event.table_ids()
    event.play(first)
    event.rest()
    assert event.dealing(first) != together


@pytest.mark.rule("T11")
def test_two_out_in_one_hand_rank_by_their_stacks_at_its_start(arena):
    event = arena("ABC", prizes=percent(50, 30, 20))
    table = event.table_of("A")
    event.play(table)
    small, middle, big = sorted("ABC", key=event.stack)
    assert event.stack(small) < event.stack(middle) < event.stack(big)
    event.best = big + small
    event.rest()
    event.clash("ABC")
    assert [event.finish_of(name) for name in (big, middle, small)] == [(1, 1500), (2, 900), (3, 600)]


@pytest.mark.rule("T11", "T12")
def test_equal_stacks_tie_and_share_those_prizes(arena):
    event = arena("ABC", buy_in=1001, prizes=percent(50, 30, 20))
    event.clash("ABC")
    assert [event.finish_of(name) for name in "ABC"] == [(1, 1503), (2, 750), (2, 750)]
    assert (event.entry("B").tied, event.progress.ending) == (True, "won")


@pytest.mark.rule("T11", "T10")
def test_players_who_go_out_in_one_round_rank_by_stack_and_not_by_time(arena):
    event = arena("ABCD", seats=2, prizes=percent(50, 30, 20))
    first, second = event.table_ids()
    early = event.bust_one(first)
    event.rest()
    assert event.entry(early).place is None
    late = event.bust_one(second)
    assert [event.finish_of(name) for name in (early, late)] == [(3, 400), (3, 400)]


@pytest.mark.rule("T11")
def test_it_ends_when_all_who_remain_would_win_the_same(arena):
    event = arena("ABCD", prizes=Prizes("fixed", amounts=(2000, 2000)), min_players=4)
    event.clash("ACD")
    assert (event.progress.ending, event.finish_of("A"), event.finish_of("B")) == ("same-prize", (1, 2000), (2, 2000))


@pytest.mark.rule("T15")
def test_all_that_the_table_shows_is_sent_and_the_tournament_closes_after_the_end(arena):
    event = arena("ABC")
    event.clash("AC")
    shown = event.progress
    assert (shown.blinds.big_blind, shown.next_blinds.big_blind, shown.left, shown.entrants) == (20, 30, 2, 3)
    assert (shown.pool, shown.chips, event.hand(event.table_of("A")).number) == (3000, 3000, 2)
    event.clash("AB")
    event.wait(600_000)
    assert (event.world.room.listings, event.net("A")) == ({}, 2000)
