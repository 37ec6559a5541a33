import pytest

from fullring import ledger
from fullring.money import HOUSE, MINT, Posting
from fullring.table.commands import Call, RaiseTo
from fullring.tournament import commands as c
from fullring.tournament.settings import Window
from fullring.tournament.views import Notice
from tests.tournament.arena import MINUTE, percent


@pytest.mark.rule("T14")
def test_registration_can_be_extended_until_a_prize_is_paid(arena):
    event = arena("ABCD", prizes=percent(40, 30, 20, 10))
    assert event.do("staff", c.ExtendRegistration(5)) is None
    event.clash("AD")
    event.wait(4 * MINUTE)
    assert event.do("E", c.Register()) is None
    event.fold_round()
    event.clash("AC")
    event.wait(MINUTE)
    assert (event.finish_of("C"), event.do("staff", c.ExtendRegistration(5))) == ((4, 500), "prizes-paid")
    assert [(it.kind, it.by, it.number) for it in event.events(Notice, "A")] == [("registration-extended", "staff", 5)]


@pytest.mark.rule("T14")
def test_a_disqualified_players_chips_leave_play(arena):
    event = arena("ABC", late_registration=Window(levels=1), re_entries=1)
    assert event.do("staff", c.Disqualify(event.entry("B").id)) is None
    event.fold_round()
    table = event.table_of("A")
    assert (event.entry("B").place, sorted(event.seated(table))) == (3, ["A", "C"])
    assert event.progress.chips == event.stack("A") + event.stack("C") < 2100
    assert event.do("B", c.Register()) == "refused-entry"
    event.restart()
    assert [notice.subject for notice in event.director.venue.notices] == ["B"]


@pytest.mark.rule("T14")
def test_no_shows_are_refunded_and_count_for_nothing(arena):
    event = arena(fee=100)
    event.register("ABCD")
    event.disconnect("C", "D")
    event.begin()
    event.connect("C")
    event.disconnect("C")
    assert event.do("staff", c.RemoveNoShows()) == "no-no-shows"  # not before they have had time to come
    event.wait(5 * MINUTE)
    assert event.do("staff", c.RemoveNoShows()) is None
    event.fold_round()
    assert (event.net("D"), event.net("C"), event.progress.entrants, event.progress.pool) == (0, -1100, 3, 3000)
    assert event.do("staff", c.RemoveNoShows()) == "no-no-shows"


@pytest.mark.rule("T14", "X1")
def test_if_only_one_came_nobody_wins_the_guarantee(arena):
    event = arena(guarantee=50_000)
    event.register("AB")
    event.disconnect("B")
    event.begin()
    event.wait(5 * MINUTE)
    event.do("staff", c.RemoveNoShows())
    event.fold_round()
    assert (event.progress.ending, event.net("A"), event.net("B"), event.house_net) == ("too-few", 0, 0, 0)


@pytest.mark.rule("T14")
def test_a_host_who_has_entered_needs_most_of_the_others_even_after_going_out(arena):
    event = arena("ABCD")
    event.clash("AD")
    assert event.do("D", c.SetLevel(2)) is None
    assert event.cancel("D") is None
    motion = event.progress.motion
    assert (event.progress.phase, motion.needed, event.stops) == ("running", 2, ["motion"])
    assert event.do("D", c.SecondMotion(motion.id, True)) == "own-motion"
    assert event.do("rail", c.Support(motion.id, True)) == "no-such-entry"
    for _ in range(2):
        event.do("A", c.Support(motion.id, True))
    assert event.progress.phase == "running"
    event.do("B", c.Support(motion.id, True))
    assert event.progress.phase == "cancelled"


@pytest.mark.rule("T14")
@pytest.mark.parametrize("answer", ["seconded", "voted-down", "none"])
def test_a_motion_to_disqualify_passes_with_a_second_member_of_staff(arena, answer):
    event = arena("ABC")
    event.do("A", c.Disqualify(event.entry("B").id))
    motion = event.progress.motion.id
    if answer == "seconded":
        event.do("staff", c.SecondMotion(motion, True))
    elif answer == "voted-down":
        assert event.do("B", c.Support(motion, False)) == "no-such-entry"
        event.do("C", c.Support(motion, False))
    else:
        event.wait(2 * MINUTE)
    event.fold_round()
    assert (event.entry("B").status == "out", event.progress.motion, event.stops) == (answer == "seconded", None, [])


@pytest.mark.rule("X1")
def test_cancelling_before_the_start_refunds_in_kind(arena):
    event = arena(fee=100, guarantee=9000)
    event.register("A")
    ticket = event.world.give_ticket("B", "tournament", 1100)
    event.do("B", c.Register(ticket=ticket))
    assert (event.preview().rule, event.cancel()) == ("X1", None)
    held = event.tickets("B")
    assert (event.net("A"), event.net("B"), [it.id for it in held], event.house_net) == (0, 0, [ticket], -1100)


@pytest.mark.rule("X1")
def test_both_players_of_a_heads_up_sit_and_go_are_refunded_at_any_time(arena):
    event = arena("AB", start="when-full", max_players=2, fee=100)
    event.fold_round()
    event.cancel()
    assert (event.net("A"), event.net("B")) == (0, 0)


@pytest.mark.rule("X2")
def test_a_sit_and_go_shares_the_eliminated_buy_ins_equally(arena):
    event = arena("ABCD", start="when-full", max_players=4, fee=100)
    event.clash("AD")
    assert (event.preview().rule, event.cancel()) == ("X2", None)
    assert (sorted(map(event.net, "ABCD")), event.house_net) == ([-1100, 333, 333, 334], 100)


@pytest.mark.rule("X4")
def test_what_is_paid_is_what_was_shown_with_stacks_as_before_the_open_hand(arena):
    event = arena("ABCDE", seats=3, fee=100, guarantee=8000)
    stale = event.preview()
    event.bust_one(max(event.table_ids(), key=lambda table: len(event.seated(table))))
    event.rest()
    assert event.do("staff", c.CancelTournament(stale.revision)) == "settlement-changed"
    shown = event.preview()
    assert (shown.rule, sum(it.chips for it in shown.payments), shown.house_adds) == ("X4", 5000, 3000)
    assert event.cancel() is None
    assert {it.player: event.net(it.player) + 1100 for it in shown.payments} == {
        it.player: it.amount for it in shown.payments
    }
    assert (event.house_net, event.table_ids()) == (-3000, [])


@pytest.mark.rule("X4")
@pytest.mark.parametrize("house_can_pay", [True, False])
def test_the_house_covers_a_shortfall_or_nothing_is_cancelled(arena, house_can_pay):
    event = arena("ABCD", seats=3, prizes=percent(40, 30, 20, 10))
    world = event.world
    if not house_can_pay:
        drain = Posting(HOUSE, MINT, world.balance(HOUSE), "chips", "debit")
        world.database.write_now(lambda connection: ledger.transfer(connection, drain, world.now, "drain"))
    assert event.cancel() == (None if house_can_pay else "house-short")
    assert (event.net("A"), event.progress.phase) == ((400, "cancelled") if house_can_pay else (-1000, "running"))


@pytest.mark.rule("X4")
def test_a_settlement_that_changes_while_the_house_is_asked_is_not_paid(arena):
    event = arena("ABCD", seats=3, prizes=percent(40, 30, 20, 10))
    room, staff = event.world.room, event.connect("staff")
    assert room.submit(event.game, c.CancelTournament(event.preview().revision), staff, "cancel")
    asking = room.seal()
    assert room.submit(event.game, c.RefusePlayer("D"), staff, "meanwhile")
    room.committed(asking, event.world.write(asking))
    event.settle()
    assert (event.progress.phase, event.events(Notice, "A")[-1].kind) == ("running", "motion-failed")
    assert (event.cancel(), event.net("A"), event.house_net) == (None, 400, -1600)


@pytest.mark.rule("X7")
def test_a_freeroll_shares_the_houses_pool(arena):
    event = arena("ABCD", buy_in=0, guarantee=8000)
    assert (event.preview().rule, event.cancel()) == ("X7", None)
    assert (list(map(event.net, "ABCD")), event.house_net) == ([2000] * 4, -8000)


@pytest.mark.rule("X4", "T13")
def test_after_a_deal_a_cancellation_shares_only_the_reserve(arena):
    event = arena("ABC", fee=100, prizes=percent(50, 30, 20), deal_reserve=300)
    for name in "ABC":
        event.do(name, c.WantDeal(True))
    event.fold_round()
    terms = event.progress.talks.terms.id
    for name in "ABC":
        event.do(name, c.AcceptDeal(terms, True))
    assert (sum(it.amount for it in event.preview().payments), event.cancel(), event.house_net) == (300, None, 300)


@pytest.mark.rule("X4", "T10")
def test_someone_who_is_out_in_an_unfinished_round_gets_no_refund(arena):
    event = arena("ABCD", seats=2, prizes=percent(50, 30, 20))
    bubble = event.bust_one(event.table_ids()[0])
    assert event.cancel() is None
    assert (event.finish_of(bubble), sorted(map(event.net, "ABCD"))) == ((4, 0), [-1000, 800, 800, 800])


@pytest.mark.rule("T14")
def test_a_disqualified_all_in_ranks_below_the_player_whom_it_beats(arena):
    event = arena("AB")
    table = event.table_of("A")
    if event.hand(table).turn.seat != event.seated(table)["A"].seat:
        event.do("B", Call(event.hand(table).turn.id), table)
    event.do("A", RaiseTo(event.hand(table).turn.id, 1000), table)
    event.do("staff", c.Disqualify(event.entry("A").id))
    event.clash("BA")
    assert (event.finish_of("A"), event.finish_of("B")) == ((2, 0), (1, 2000))


@pytest.mark.rule("T14")
def test_a_motion_to_cancel_fails_if_a_hand_changes_its_settlement(arena):
    event = arena("ABC")
    event.cancel("A")
    event.clash("AC")
    assert (event.progress.motion, event.progress.phase, event.stops) == (None, "running", [])
