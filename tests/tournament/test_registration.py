from fractions import Fraction

import pytest

from fullring import ledger
from fullring.money import HOUSE
from fullring.tournament.commands import Rebuy, RefusePlayer, Register, StartNow, Unregister
from fullring.tournament.settings import Repeat, Window
from fullring.tournament.views import TournamentListing
from tests.tournament.arena import MINUTE, WALLET, percent

DAY = 24 * 60 * MINUTE


def listings(event):
    return [row for row in event.world.room.listings.values() if isinstance(row, TournamentListing)]


@pytest.mark.rule("T1")
def test_registering_pays_buy_in_and_fee_and_unregistering_returns_them(arena):
    event = arena(fee=100)
    event.register("A")
    assert (event.net("A"), event.progress.entrants, event.progress.pool) == (-1100, 1, 1000)
    assert event.do("B", Unregister(event.entry("A").id)) == "no-such-entry"
    assert event.do("A", Unregister(event.entry("A").id)) is None
    assert (event.net("A"), event.progress.entrants, event.entries("A")) == (0, 0, [])


@pytest.mark.rule("T1")
def test_a_registration_sent_twice_charges_once(arena):
    event = arena()
    assert event.do("A", Register(), command_id="once") is None
    assert event.do("A", Register(), command_id="once") == "repeated"
    assert event.do("A", Register()) == "already-registered"
    for _ in range(10):  # until the game has forgotten the id, and only the ledger knows it
        event.do("A", Unregister(event.entry("A").id))
        event.register("A")
    event.do("A", Unregister(event.entry("A").id))
    assert (event.do("A", Register(), command_id="once"), event.net("A")) == ("repeated", 0)


@pytest.mark.rule("T1")
def test_registering_needs_the_money_a_free_place_and_an_open_deadline(arena):
    assert arena(buy_in=WALLET + 1).do("A", Register()) == "insufficient-funds"
    event = arena(max_players=2)
    event.register("AB")
    assert event.do("C", Register()) == "tournament-full"
    event.begin()
    assert event.do("C", Register()) == "registration-closed"
    assert (event.do("A", Unregister(event.entry("A").id)), event.net("C")) == ("already-started", 0)


@pytest.mark.rule("T1")
def test_staff_may_refuse_a_player(arena):
    event = arena()
    event.register("A")
    assert event.do("staff", RefusePlayer("A")) is None
    assert (event.net("A"), event.do("A", Register())) == (0, "refused-entry")


@pytest.mark.rule("T1")
def test_a_ticket_comes_back_as_a_ticket_with_a_week_to_run(arena):
    event = arena(fee=100, starts_at=1_800_000_000_000 + 40 * DAY)
    wrong, right = (event.world.give_ticket("A", "tournament", value) for value in (1000, 1100))
    assert event.do("A", Register(ticket=wrong)) == "ticket-does-not-fit"
    assert event.do("A", Register(ticket=right)) is None
    event.wait(35 * DAY)
    event.do("A", Unregister(event.entry("A").id))
    assert [(ticket.id, ticket.expires_at) for ticket in event.tickets("A")] == [(right, event.world.now + 7 * DAY)]
    assert event.net("A") == 0


@pytest.mark.rule("T1", "C14")
def test_one_rate_holds_through_a_rebuy_and_the_prize(arena):
    event = arena(rebuys=1, rebuy_window=Window(levels=1))
    world = event.world

    def set_rate(chips):
        world.database.write_now(lambda connection: ledger.set_rate(connection, "EUR", Fraction(chips), world.now))

    set_rate(4)
    world.credit("B", 1000, "EUR")
    event.register("A")
    assert event.do("B", Register(pays_in="EUR")) is None
    set_rate(1)
    event.begin()
    event.best = "B"
    event.clash("AB")
    assert event.do("B", Rebuy(event.entry("B").id)) is None
    assert world.wallet("B", "EUR") == 500
    event.wait(10 * MINUTE)
    event.clash("AB")
    event.clash("AB")
    assert (event.finish_of("B"), world.wallet("B", "EUR"), event.net("B")) == ((1, 3000), 1250, 0)


@pytest.mark.rule("T1")
@pytest.mark.parametrize(
    ("settings", "prize", "house"),
    [
        ({"buy_in": 0, "guarantee": 5000}, 5000, -5000),
        ({"fee": 100, "guarantee": 5000}, 5000, 200 - 3000),
        ({"fee": 100, "guarantee": 1500}, 2000, 200),
    ],
)
def test_the_house_pays_a_freeroll_and_makes_up_a_guarantee(arena, settings, prize, house):
    event = arena("AB", **settings)
    event.clash("AB")
    assert (event.finish_of("A"), event.house_net) == ((1, prize), house)


@pytest.mark.rule("T1")
def test_registration_waits_until_the_house_can_pay_the_guarantee(arena):
    event = arena(house=0, guarantee=5000, starts_at=1_800_000_000_000 + 10 * MINUTE)
    assert event.do("A", Register()) == "registration-not-open"
    event.world.issue(HOUSE, 5000)
    event.wait(MINUTE)
    assert event.do("A", Register()) is None
    never = arena(house=0, guarantee=5000)
    never.begin()
    assert (never.progress.phase, never.progress.ending) == ("cancelled", "house-short")


@pytest.mark.rule("T1")
def test_a_recurring_tournament_is_followed_by_the_next_even_if_too_few_came(arena):
    event = arena(repeat=Repeat(("fri",), "20:00"), time_zone="Europe/Berlin")
    event.wait(40 * DAY)
    (upcoming,) = listings(event)
    assert (upcoming.phase, (upcoming.settings.starts_at // MINUTE) % (24 * 60)) == ("registering", 19 * 60)


@pytest.mark.rule("T2", "X1")
def test_with_too_few_entrants_it_is_cancelled_and_refunded(arena):
    event = arena("AB", fee=100, min_players=3, guarantee=9000)
    assert (event.progress.ending, event.net("A"), event.net("B"), event.house_net) == ("too-few", 0, 0, 0)


@pytest.mark.rule("T2")
def test_all_tables_start_at_once_from_a_random_draw(arena):
    event = arena("ABCDEFGHIJKLMN", seats=6)
    assert event.counts() == [4, 5, 5]
    assert all(event.dealing(table) for table in event.table_ids())
    assert len({event.table_of(name) for name in "ADGJM"}) > 1


@pytest.mark.rule("T2")
def test_a_sit_and_go_starts_when_it_is_full_and_another_opens(arena):
    event = arena(start="when-full", max_players=4, seats=2, reopens=True)
    event.register("ABC")
    event.wait(DAY)
    assert (event.progress.phase, len(listings(event))) == ("registering", 1)
    event.register("D")
    assert (event.counts(), sorted(row.phase for row in listings(event))) == ([2, 2], ["registering", "running"])


@pytest.mark.rule("T14")
def test_staff_can_start_early_with_two(arena):
    event = arena(start="when-full", max_players=6)
    event.register("A")
    assert event.do("staff", StartNow()) == "too-few-players"
    event.register("B")
    assert (event.do("staff", StartNow()), event.progress.phase) == (None, "running")


@pytest.mark.rule("T5")
@pytest.mark.parametrize("window", [Window(levels=2), Window(minutes=20)])
def test_a_late_entrant_pays_the_same_and_plays_from_the_next_deal(arena, window):
    event = arena("ABC", fee=100, late_registration=window)
    table = event.table_of("A")
    event.wait(20 * MINUTE - 1)
    event.register("D")
    assert (event.net("D"), event.stack("D"), len(event.hand(table).players)) == (-1100, 1000, 3)
    event.wait(1)
    assert event.do("E", Register()) == "registration-closed"
    event.fold_round()
    assert len(event.hand(table).players) == 4


@pytest.mark.rule("T5")
def test_no_place_is_paid_while_entries_can_come_in(arena):
    event = arena("ABC", late_registration=Window(levels=1), prizes=percent(50, 30, 20))
    event.clash("AC")
    assert (event.finish_of("C"), event.net("C")) == ((3, None), -1000)
    event.wait(10 * MINUTE)
    assert (event.finish_of("C"), event.net("C")) == ((3, 600), -400)


@pytest.mark.rule("T5")
def test_a_later_entry_pushes_an_early_exit_out_of_the_money(arena):
    event = arena("ABC", late_registration=Window(levels=1), prizes=percent(50, 30, 20))
    event.clash("AC")
    event.register("D")
    event.wait(10 * MINUTE)
    assert event.finish_of("C") == (4, 0)


@pytest.mark.rule("T5")
def test_the_bubble_pause_lasts_five_minutes_or_until_someone_enters(arena):
    event = arena("ABCDE", late_registration=Window(levels=3), bubble_pause=True, prizes=percent(50, 30, 20))
    table = event.table_of("A")
    event.clash("AE")
    assert (event.stops, event.dealing(table)) == (["bubble"], False)
    event.register("F")
    assert (event.stops, event.dealing(table)) == ([], True)
    event.clash("AF")
    event.wait(4 * MINUTE)
    assert event.stops == ["bubble"]
    event.wait(MINUTE)
    assert (event.stops, event.dealing(table), event.do("G", Register())) == ([], True, None)


@pytest.mark.rule("T6")
def test_re_entry_has_a_limit_and_a_freezeout_has_none(arena):
    frozen = arena("ABC", late_registration=Window(levels=1))
    frozen.clash("AC")
    assert frozen.do("C", Register()) == "no-more-entries"
    event = arena("ABC", late_registration=Window(levels=1), re_entries=1)
    event.play(event.table_of("A"), "AC")
    event.register("C")
    event.rest()
    assert (event.stack("C"), event.progress.entrants, event.progress.pool) == (1000, 4, 4000)
    assert event.seated(event.table_of("C"))["C"].online
    event.clash("AC")
    assert (event.do("C", Register()), [entry.status for entry in event.entries("C")]) == (
        "no-more-entries",
        ["out"] * 2,
    )


@pytest.mark.rule("T6")
def test_a_re_entry_joins_the_end_of_the_waiting_list_which_is_refunded_at_the_close(arena):
    event = arena("ABCD", max_players=3, waiting_list=True, late_registration=Window(levels=1), re_entries=1)
    assert (event.entry("D").status, event.entry("D").queue, event.progress.pool) == ("waiting", 1, 3000)
    event.register("E")
    event.clash("AC")
    event.register("C")
    assert [event.entry(name).status for name in "DEC"] == ["playing", "waiting", "waiting"]
    assert event.entry("C").queue == 2
    event.wait(10 * MINUTE)
    assert (event.net("E"), event.net("C"), event.progress.pool, event.progress.waiting) == (0, -1000, 4000, 0)


@pytest.mark.rule("T5")
def test_the_bubble_pause_comes_again_before_a_winner_would_end_registration(arena):
    event = arena("ABC", late_registration=Window(levels=6), bubble_pause=True, re_entries=1)
    event.clash("AC")
    event.wait(5 * MINUTE)
    event.clash("AB")
    assert (event.do("B", Register()), event.progress.phase, event.progress.left) == (None, "running", 2)
