"""The desk of a live tournament: it takes staff's orders, and keeps players from doing what needs real chips."""

from typing import Literal

from fullring.game import Answer, Command, Hold, PlayerId, RedeemTicket, Refusal, Step, StoredSheets
from fullring.game.till import Purse
from fullring.tournament import commands as online
from fullring.tournament.deals import DealsState
from fullring.tournament.desk import Desk
from fullring.tournament.entry import Entry
from fullring.tournament.letters import Founder
from fullring.tournament.live import commands as c
from fullring.tournament.live.counts import Counts
from fullring.tournament.live.dealing import LiveDealing
from fullring.tournament.live.knockouts import KnockOuts
from fullring.tournament.live.log import DeskLog
from fullring.tournament.live.policies import LiveDeals, LivePool
from fullring.tournament.live.state import LiveState
from fullring.tournament.live.views import DeskEntry, DeskLine, TournamentDesk
from fullring.tournament.places import Places
from fullring.tournament.policy import Policy
from fullring.tournament.rebuys import Rebuys
from fullring.tournament.venue import Venue
from fullring.tournament.views import EntryStatus, Progress

_FOR_STAFF = online.Rebuy | online.TakeAddOn | online.Decline | online.WantDeal | online.AcceptDeal


class LiveOrders(Policy):
    def __init__(
        self,
        live: LiveState,
        deals: DealsState,
        venue: Venue,
        pool: LivePool,
        desk: Desk,
        places: Places,
        rebuys: Rebuys,
        dealing: LiveDealing,
        stored: StoredSheets,
    ) -> None:
        self._live, self._venue, self._field, self._settings = live, venue, venue.field, venue.settings
        self._pool, self._desk, self._places, self._rebuys, self._dealing = pool, desk, places, rebuys, dealing
        self._counts, self._log = Counts(live, venue), DeskLog(live, venue, stored)
        self._knock_outs = KnockOuts(live, venue, pool, places, dealing, self._counts, self._log)
        self.deals = LiveDeals(deals, venue, pool, places, self._counts)

    def vet(self, command: Command, sender: PlayerId | None) -> None:
        running = self._venue.running
        match command:
            case _ if isinstance(command, _FOR_STAFF):
                raise Refusal("ask-the-desk")
            case online.Unregister() if self._field.own(sender, command.entry).purse.cash:
                raise Refusal("ask-the-desk")
            case online.CancelTournament() if running:
                self._counts.require_all()
            case online.Disqualify() if running and command.entry in self._dealing.spots.keys() - self._live.counted:
                raise Refusal("stack-needed")

    def take(self, command: Command, step: Step) -> bool:
        if not isinstance(command, c.DeskOrder):
            return False
        last = self._live.last
        match command:
            case c.EnterPlayer():
                self._enter(command, step)
            case c.RefundEntry():
                self._refund(command.entry, step)
            case c.HandOver():
                row = self._pool.hand_over(command.entry, command.amount)
                self._log.add(DeskLine(step.now, step.nickname, "handed-over", [row.nickname], command.amount, True))
            case _ if not self._venue.running:
                raise Refusal("not-running")
            case _:
                self._record_play(command, step)
        if last and last is self._live.last and not isinstance(command, c.UndoKnockOut):
            last.displaced = {}
        return True

    def hear(self, answer: Answer, step: Step) -> bool:
        if self._knock_outs.hear(answer, step):
            return True
        if isinstance(answer.request, Hold | RedeemTicket):
            self._log.hear(answer)
        return False

    def tend(self, step: Step) -> None:
        venue, field, stops = self._venue, self._field, self._venue.clock.stops
        venue.clock.lift("starting", step.now)  # staff say when
        if "add-on" in stops:
            stops["add-on"] = None  # a queue at the desk takes as long as it takes
        if not stops:
            self._counts.forget()
        if field.left and venue.pool_is_final and self._places.all_win_the_same() and not self._counts.complete:
            for entry in field.live():  # it ends here, and stacks that nobody knows must not rank them
                self._counts.set_stack(entry, self._counts.in_play // field.left)

    def describe(self, progress: Progress) -> None:
        progress.chips = self._counts.in_play

    def view(self, closed: bool) -> TournamentDesk:
        return TournamentDesk(
            entries=[self._row(entry, entry.status) for entry in self._field if entry.status],
            moves=list(self._live.moves.values()),
            imbalance=self._dealing.imbalance(),
            last_out=self._knock_outs.last_out(),
            payouts=self._pool.paid(),
            log=self._log.latest(),
            closed=closed,
        )

    def _record_play(self, order: Command, step: Step) -> None:
        log, clock = self._log, self._venue.clock
        match order:
            case c.SellRebuy() | c.SellAddOn():
                self._sell(order, step)
            case c.EndAddOns():
                if "add-on" not in clock.stops:
                    raise Refusal("changed-meanwhile")
                clock.lift("add-on", step.now)
                log.write("add-ons-ended", [], step)
            case c.KnockOut():
                self._knock_outs.record(order.out, step)
            case c.UndoKnockOut():
                self._knock_outs.undo(order.knock_out, order.player, step)
            case c.SendPlayer():
                self._dealing.send(entry := self._seated(order.entry), order, step)
                log.write("sent", [entry], step)
            case c.AnnounceMoves():
                named = {*order.moves}
                if not (told := [id for id, move in self._live.moves.items() if move.id in named]):
                    raise Refusal("changed-meanwhile")
                log.write("announced", [self._field[self._live.moves.pop(id).entry] for id in told], step)
            case c.CountStacks():
                self._counts.record(order.stacks, step)
                log.write("counted", [self._field[it.entry] for it in order.stacks], step)
            case c.OfferDeal():
                self.deals.offer(step)
                log.write("deal-offered", self._field.live(), step)
            case c.CloseDeal():
                parties = self._field.live()
                self.deals.close(order.terms, order.accepted, step)
                log.write("deal-accepted" if order.accepted else "deal-refused", parties, step)

    def _enter(self, order: c.EnterPlayer, step: Step) -> None:
        if (order.pays == "ticket") != (order.ticket is not None):
            raise Refusal("no-such-ticket")
        cash, price = order.pays == "cash", self._settings.buy_in + self._settings.fee
        self._desk.register(Founder(order.player, order.nickname), online.Register(order.ticket), step, cash)
        self._log.purchase("entered", self._field.of(order.player)[-1], price, cash, step)

    def _refund(self, id: int, step: Step) -> None:
        if id not in self._field.sheets or (entry := self._field[id]).status in (None, "out"):
            raise Refusal("changed-meanwhile")
        if entry.status == "playing":
            if self._pool.locks_field:
                raise Refusal("prizes-paid")
            if entry.buying or entry.paid != self._settings.buy_in:
                raise Refusal("has-played")
            if entry.player == step.player:
                raise Refusal("own-refund")
            self._counts.set_stack(entry, self._settings.stack)
            self._counts.forget()
            self._venue.seating.unseat(entry)
        self._pool.refund(entry, step)
        self._log.write("refunded", [entry], step, entry.paid + entry.fee)

    def _sell(self, order: c.SellRebuy | c.SellAddOn, step: Step) -> None:
        entry = self._field.own(order.player, self._seated(order.entry).id)
        purse = Purse(cash=True) if order.cash else Purse() if entry.purse.cash else entry.purse
        if isinstance(order, c.SellRebuy):
            if entry.rebuys != order.rebuys:
                raise Refusal("changed-meanwhile")
            if not self._rebuys.has_rebuys(entry):
                raise Refusal("no-rebuy")
        elif not self._may_add_on(entry):
            raise Refusal("no-add-on")
        what: Literal["rebuy", "add-on"] = "rebuy" if isinstance(order, c.SellRebuy) else "add-on"
        self._rebuys.buy(entry, what, step, purse)
        self._counts.forget()
        self._dealing.look_at(entry.table)
        self._log.purchase(what, entry, self._rebuys.terms(what)[0], order.cash, step)

    def _seated(self, id: int) -> Entry:
        if id not in self._dealing.spots:
            raise Refusal("changed-meanwhile")
        return self._field[id]

    def _may_add_on(self, entry: Entry) -> bool:
        return "add-on" in self._venue.clock.stops and self._rebuys.may_add_on(entry)

    def _row(self, entry: Entry, status: EntryStatus) -> DeskEntry:
        return DeskEntry(
            id=entry.id,
            player=entry.player,
            nickname=entry.seat.nickname,
            status=status,
            spot=self._dealing.spots.get(entry.id),
            cash=entry.purse.cash,
            rebuys=entry.rebuys,
            may_rebuy=self._rebuys.has_rebuys(entry),
            may_add_on=self._may_add_on(entry),
            count=entry.chips if entry.live and entry.id in self._live.counted else None,
            place=self._places.place(entry),
            tied=entry.tie > 1,
        )
