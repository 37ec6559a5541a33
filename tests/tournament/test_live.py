"""Live tournaments (L13). The fixture audits the books after each test."""

from random import Random

import pytest

from fullring.game import Refusal
from fullring.money import CAGE
from fullring.simulation.rehearsal import for_bots
from fullring.tournament import commands as online
from fullring.tournament.checks import check
from fullring.tournament.live import commands as c
from fullring.tournament.live.views import Spot
from fullring.tournament.settings import AddOn, Bounty, Breaks, Flights, Satellite, TournamentSettings, Twister, Window
from tests.tournament.arena import MINUTE, WALLET, percent

pytestmark = pytest.mark.rule("L13")

LATE = {"late_registration": Window(levels=2)}
REBUYS = {"rebuys": 2, "rebuy_window": Window(levels=1)}


class Desk:
    def __init__(self, event):
        self.event = event

    def __getattr__(self, name):
        return getattr(self.event, name)

    @property
    def view(self):
        return self.director.venue.policies[-1].view(closed=False)

    def order(self, command, by="staff", id=None):
        return self.do(by, command, command_id=id)

    def enter(self, names, pays="cash"):
        for name in names:
            self.connect(name)
            assert self.order(c.EnterPlayer(name, pays, nickname=name)) is None

    def start(self):
        assert self.order(online.StartNow()) is None
        assert self.order(online.PausePlay(False)) is None

    def id(self, name):
        return self.entry(name).id

    def out(self, *ties, by="staff"):
        return self.order(c.KnockOut([[self.id(name) for name in tie] for tie in ties]), by)

    def undo(self):
        last = self.view.last_out
        return self.order(c.UndoKnockOut(self.director.venue.field[last.entries[-1]].player, last.id))

    def count(self, **stacks):
        return self.order(c.CountStacks([c.StackCount(self.id(name), chips) for name, chips in stacks.items()]))

    def spots(self):
        return {entry.nickname: entry.spot for entry in self.view.entries if entry.spot}

    def at(self, table):
        return [name for name, spot in self.spots().items() if spot.table == table]

    def due(self):
        return {row.nickname: row.due for row in self.view.payouts}

    def acts(self):
        return [line.act for line in reversed(self.view.log)]


@pytest.fixture
def live(arena):
    def make(players="", pays="cash", **settings):
        desk = Desk(arena(live=True, rigged=False, **settings))
        if players:
            desk.enter(players, pays)
            desk.start()
        return desk

    return make


@pytest.mark.parametrize(
    "other",
    [
        {"bounty": Bounty()},
        {"satellite": Satellite()},
        {"flights": Flights()},
        {"twister": Twister()},
        {"seats_only": True},
        {"entries_at_once": 2},
    ],
)
def test_other_formats_are_refused(other):
    with pytest.raises(Refusal) as refused:
        check(TournamentSettings("Test", live=True, **other))
    assert (refused.value.code, refused.value.field) == ("not-live", *other)


def test_bots_rehearse_it_online_for_a_forecast():
    assert for_bots(TournamentSettings("Test", live=True), 6) == for_bots(TournamentSettings("Test"), 6)


def test_an_online_tournament_has_no_desk(arena):
    assert arena("ab").do("staff", c.KnockOut([[1]])) == "not-in-this-game"


def test_staff_draw_the_seats_and_then_start_the_clock(live):
    desk = live(seats=3)
    desk.enter("abcd")
    desk.register("e")
    desk.wait(60 * MINUTE)
    assert desk.progress.phase == "registering"
    desk.order(online.StartNow())
    desk.wait(60 * MINUTE)
    assert (desk.stops, desk.progress.blinds.level, desk.view.moves) == (["paused"], 1, [])
    assert sorted(len(desk.at(table)) for table in (1, 2)) == [2, 3]
    assert list(desk.world.room.listings) == [desk.game]
    own = desk.entry("e")
    assert (own.table, Spot(own.table_number, own.seat)) == (None, desk.spots()["e"])
    desk.order(online.PausePlay(False))
    desk.wait(11 * MINUTE)
    assert (desk.stops, desk.progress.blinds.level) == ([], 2)
    assert desk.order(online.RemoveNoShows()) == "no-no-shows"


def test_the_clock_runs_through_a_restart_and_takes_its_breaks(live):
    desk = live("abcd", seats=2, breaks=Breaks(5, every_minutes=20))
    desk.wait(4 * MINUTE)
    before = desk.view, desk.progress.clock
    desk.restart(after=2 * MINUTE, reconnect=False)
    assert (desk.view, desk.progress.clock, desk.stops) == (*before, [])
    desk.wait(15 * MINUTE)
    assert desk.stops == ["break"]
    desk.wait(4 * MINUTE)
    assert (desk.stops, desk.progress.blinds.level) == ([], 3)


def test_cash_entrants_are_paid_in_cash_and_others_into_their_wallets(live):
    desk = live(fee=100, prizes=percent(70, 30))
    desk.enter("ab")
    desk.enter("c", "wallet")
    desk.start()
    desk.out("a", "c")
    assert (desk.progress.phase, desk.finish_of("b"), desk.finish_of("c")) == ("finished", (1, 2100), (2, 900))
    assert [desk.net(name) for name in "abc"] == [0, 0, -200]
    assert (desk.world.balance(CAGE), desk.house_net, desk.due()) == (-100, 300, {"b": 2100, "c": 0})
    assert desk.order(c.HandOver(desk.id("b"), 2100)) is None
    assert desk.order(c.HandOver(desk.id("b"), 2100), by="other") == "changed-meanwhile"
    assert desk.acts() == [*["entered"] * 3, "knocked-out", "handed-over"]


def test_the_desk_stays_open_while_cash_is_due(live):
    desk = live("ab")
    desk.out("a")
    desk.wait(60 * MINUTE)
    assert desk.order(c.HandOver(desk.id("b"), 2000)) is None
    assert desk.game not in desk.world.room.listings


def test_those_who_all_win_the_same_tie_whatever_they_bought(live):
    desk = live("abc", prizes=percent(50, 50), **REBUYS)
    desk.order(c.SellRebuy("a", desk.id("a"), 0))
    desk.wait(10 * MINUTE)
    desk.out("c")
    assert (desk.progress.ending, desk.finish_of("a"), desk.finish_of("b")) == ("same-prize", (1, 2000), (1, 2000))


def test_a_move_that_the_director_orders_is_announced_too(live):
    desk = live("abcde", seats=3)
    mover = desk.at(1)[0]
    assert desk.order(online.MoveEntry(desk.id(mover), 2)) is None
    assert [(move.nickname, move.to.table) for move in desk.view.moves] == [(mover, 2)]


def test_an_entry_that_is_not_paid_for_is_refused_and_not_logged(live):
    desk = live(buy_in=WALLET + 1)
    desk.connect("a")
    assert desk.order(c.EnterPlayer("a", "wallet")) == "insufficient-funds"
    assert desk.order(c.EnterPlayer("a", "ticket")) == "no-such-ticket"
    assert (desk.view.entries, desk.acts()) == ([], [])


def test_refunds_are_in_kind_and_a_no_show_takes_a_starting_stack_out_of_play(live):
    desk = live(fee=100)
    desk.enter("abcde")
    assert desk.do("a", online.Unregister(desk.id("a"))) == "ask-the-desk"
    assert desk.order(c.RefundEntry(desk.id("a"))) is None
    desk.start()
    desk.out("e")
    assert desk.order(c.RefundEntry(desk.id("b")), by="b") == "own-refund"
    assert desk.order(c.RefundEntry(desk.id("b"))) is None
    assert (desk.due(), desk.progress.chips, desk.progress.pool) == ({"a": 1100, "b": 1100}, 3000, 3000)


def test_players_cannot_buy_chips_or_deal_for_themselves(live):
    desk = live("ab", "wallet", rebuy_when_short=True, **REBUYS)
    for command in (online.Rebuy(desk.id("a")), online.TakeAddOn(desk.id("a")), online.WantDeal(True)):
        assert desk.do("a", command) == "ask-the-desk"


def test_a_rebuy_is_sold_once_however_it_is_sent(live):
    desk = live("abc", "wallet", **REBUYS)
    first = c.SellRebuy("a", desk.id("a"), 0)
    assert desk.order(first, id="once") is None
    assert desk.order(first, id="once") == "repeated"
    assert desk.order(first, by="other") == "changed-meanwhile"
    assert desk.order(c.SellRebuy("a", desk.id("a"), 1, cash=False)) is None
    assert desk.order(c.SellRebuy("a", desk.id("a"), 2)) == "no-rebuy"
    assert (desk.progress.pool, desk.progress.chips, desk.net("a")) == (5000, 5000, -2000)
    desk.wait(10 * MINUTE)
    assert desk.order(c.SellRebuy("b", desk.id("b"), 0)) == "no-rebuy"
    assert desk.acts().count("rebuy") == 2


def test_the_clock_waits_until_staff_end_the_add_ons(live):
    desk = live("abc", add_on=AddOn(500, 2000, 1))
    add_on = c.SellAddOn("a", desk.id("a"))
    assert desk.order(add_on) == "no-add-on"
    desk.wait(30 * MINUTE)
    assert desk.stops == ["add-on"]
    assert (desk.order(add_on), desk.order(add_on, by="other")) == (None, "no-add-on")
    desk.order(c.EndAddOns())
    assert (desk.stops, desk.progress.pool, desk.progress.chips, desk.progress.next_prize) == ([], 3500, 5000, 0)


def test_places_go_by_the_order_given_and_ties_share(live):
    desk = live("abcde", prizes=percent(50, 30, 20))
    assert desk.out("a", "a") == "named-twice"
    assert desk.out("abcde") == "nobody-left"
    assert desk.out("a", "bc") is None
    assert desk.out("a", by="other") == "changed-meanwhile"
    assert [desk.finish_of(name) for name in "abc"] == [(5, 0), (3, 500), (3, 500)]
    assert (desk.progress.chips, desk.progress.left) == (5000, 2)


def test_a_full_table_gives_up_the_player_whom_staff_name(live):
    desk = live("abcdefgh", seats=4)
    desk.out(*desk.at(1)[:2])
    call, (mover, other, *_) = desk.view.imbalance, desk.at(2)
    assert (call.table, call.to, len(call.seats)) == (2, 1, 2)
    assert desk.order(c.SendPlayer(desk.id(mover), 1, call.seats[1])) is None
    assert desk.order(c.SendPlayer(desk.id(other), 1, call.seats[0]), by="other") == "changed-meanwhile"
    [move] = desk.view.moves
    assert (move.nickname, move.origin.table, move.to, desk.view.imbalance) == (mover, 2, Spot(1, call.seats[1]), None)
    assert desk.entry(mover).seat == call.seats[1]
    desk.order(c.AnnounceMoves([move.id]))
    assert desk.view.moves == []


def test_the_last_table_breaks_and_an_undo_puts_everyone_back(live):
    desk = live("abcdefg", seats=3)
    before, leaving = desk.spots(), desk.at(3)
    desk.out(desk.at(1)[0])
    assert (desk.progress.tables, sorted(move.nickname for move in desk.view.moves)) == (2, leaving)
    desk.restart()
    assert desk.undo() is None
    assert (desk.spots(), desk.view.moves, desk.view.last_out, desk.progress.chips) == (before, [], None, 7000)


def test_moves_that_were_announced_stand_after_an_undo(live):
    desk = live("abcd", seats=3)
    desk.out(gone := desk.at(1)[0])
    desk.order(c.AnnounceMoves([move.id for move in desk.view.moves]))
    seated = desk.spots()
    desk.undo()
    assert desk.spots() == seated | {gone: desk.spots()[gone]}
    assert desk.view.imbalance.to == desk.spots()[gone].table == 2


def test_alternates_are_seated_in_order_and_refunded_when_registration_closes(live):
    desk = live("abcdef", max_players=3, waiting_list=True, **LATE)
    desk.out("a")
    assert [(move.nickname, move.origin) for move in desk.view.moves] == [("d", None)]
    desk.undo()
    assert ([desk.entry(name).status for name in "ad"], desk.view.moves) == (["playing", "waiting"], [])
    desk.out("b", "c")
    assert sorted(desk.spots()) == ["a", "d", "e"]
    desk.wait(20 * MINUTE)
    assert (desk.due(), desk.progress.chips) == ({"f": 1000}, 5000)


def test_a_re_entry_ends_the_chance_to_undo(live):
    desk = live("abc", re_entries=1, **LATE)
    desk.out("a")
    last = desk.view.last_out
    desk.enter("a")
    assert desk.order(c.UndoKnockOut("a", last.id)) == "too-late-to-undo"
    assert (desk.progress.entrants, desk.progress.chips) == (4, 4000)


def test_undoing_a_paid_place_takes_the_prize_back(live):
    desk = live("abcd", prizes=percent(50, 30, 20))
    desk.out("d", "c")
    desk.order(c.HandOver(desk.id("c"), 800))
    assert desk.view.last_out.paid == 800
    assert desk.undo() is None
    assert (desk.due(), desk.finish_of("c"), desk.world.balance(CAGE)) == ({"c": -800}, (None, None), -4000)
    desk.out("a", "b", "c")
    assert desk.due() == {"d": 2000, "c": 400, "b": 800}


def test_an_undo_fails_whole_if_a_prize_has_been_spent(live):
    desk = live("abcd", "wallet", buy_in=WALLET, prizes=percent(50, 30, 20))
    desk.out("cd")
    other = type(desk.event)(desk.world, buy_in=1)
    desk.world.room.watch(other.game, desk.patrons["d"])
    assert desk.do("d", online.Register(), other.game) is None
    assert desk.undo() == "insufficient-funds"
    assert (desk.world.wallet("c"), desk.progress.left, desk.acts()[-1]) == (40_000, 2, "undo-failed")


def test_hand_for_hand_is_called_on_the_bubble(live):
    desk = live("abcde", seats=3, prizes=percent(50, 30, 20))
    assert not desk.progress.hand_for_hand
    desk.out("a")
    assert desk.progress.hand_for_hand


def test_a_deal_needs_a_count_that_adds_up(live):
    desk = live("abcd", prizes=percent(75, 25))
    desk.out("d", "c")
    assert desk.order(c.OfferDeal()) == "count-needed"
    assert desk.count(a=4000) == "count-does-not-add-up"
    assert desk.count(a=3000) is None
    assert (desk.count(b=900), desk.refusal.params) == ("count-does-not-add-up", {"counted": 3900, "chips": 4000})
    desk.count(b=1000)
    desk.order(online.PausePlay(False))
    assert desk.order(c.OfferDeal()) == "count-needed"
    desk.count(a=1000, b=3000)
    desk.order(c.OfferDeal())
    desk.count(a=3000, b=1000)
    assert desk.progress.talks.terms is None
    desk.order(c.OfferDeal())
    desk.wait(30 * MINUTE)
    assert desk.order(c.CloseDeal(desk.progress.talks.terms.id, True)) is None
    assert (desk.progress.ending, desk.finish_of("a"), desk.finish_of("b")) == ("deal", (1, 2500), (2, 1500))


def test_an_undo_after_a_deal_leaves_its_shares_alone(live):
    desk = live("abc", prizes=percent(50, 30, 20), deal_reserve=300)
    desk.count(a=1000, b=1000, c=1000)
    desk.order(c.OfferDeal())
    desk.order(c.CloseDeal(desk.progress.talks.terms.id, True))
    desk.out("c")
    desk.undo()
    desk.out("a", "b")
    assert desk.due() == {"a": 900, "b": 900, "c": 1200}


def test_a_cancellation_pays_by_the_count(live):
    desk = live("abcd", seats=2)
    desk.out("c", "d")
    assert desk.cancel() == "count-needed"
    desk.count(a=3000, b=1000)
    assert desk.cancel() is None
    assert desk.due() == {"a": 2250, "b": 1750}


def test_a_disqualified_stack_leaves_play_as_counted(live):
    desk = live("abc")
    assert desk.order(online.Disqualify(desk.id("a"))) == "stack-needed"
    desk.count(a=400)
    assert desk.order(online.Disqualify(desk.id("a"))) is None
    assert (desk.finish_of("a"), desk.progress.chips, desk.count(b=2000, c=600)) == ((3, 0), 2600, None)


@pytest.mark.parametrize("seed", range(4))
def test_any_evening_keeps_its_chips_seats_and_places(live, seed):
    chance = Random(seed)
    more = {"re_entries": 1, "max_players": 10, "waiting_list": True, "prizes": percent(40, 30, 20, 10)}
    desk = live("abcdefghijkl", seats=4, **LATE, **REBUYS, **more)
    while desk.progress.phase == "running":
        view, progress = desk.view, desk.progress
        seated = [entry for entry in view.entries if entry.spot]
        assert len({entry.spot for entry in seated}) == progress.left
        assert (progress.chips, progress.tables) == (progress.pool, -(-progress.left // 4))
        one, roll = chance.choice(seated), chance.randrange(8)
        if roll == 0 and view.last_out:
            assert desk.undo() is None
        elif roll == 1:
            desk.order(c.SellRebuy(one.player, one.id, one.rebuys, chance.random() < 0.5))
        elif roll == 2:
            desk.order(c.EnterPlayer(name := chance.choice("abcdefghijkl"), nickname=name))
        elif roll == 3 and (call := view.imbalance):
            assert desk.order(c.SendPlayer(desk.id(desk.at(call.table)[0]), call.to, call.seats[0])) is None
        elif roll == 4:
            desk.restart(after=3 * MINUTE)
        elif roll > 5:
            assert desk.out(one.nickname) is None
    assert sorted(entry.place for entry in desk.view.entries) == list(range(1, desk.progress.entrants + 1))
