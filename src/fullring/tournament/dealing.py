"""Hears each table's hand, and says when it deals the next. Tables never have to pause together, but for T10."""

from heapq import heappop, heappush

from msgspec import structs

from fullring.game import GameId, Step
from fullring.tournament.bounties import Bounties
from fullring.tournament.chart import Chart
from fullring.tournament.entry import Entry
from fullring.tournament.letters import Announce, BreakTable, Chair, Dismiss, NextDeal, Played, Roster, SeatsChanged
from fullring.tournament.places import Places
from fullring.tournament.pool import Pool
from fullring.tournament.rebuys import Rebuys
from fullring.tournament.structure import stakes_at
from fullring.tournament.venue import Venue
from fullring.tournament.views import Badge, WaitReason

TABLES_PER_BUST = 20
"""About one player goes out in a hand at this many tables, so a large field reaches its bubble from further off."""


class Dealing:
    on_line = True
    """Whether play needs the room and the players' connections, and so stops without them."""

    def __init__(self, venue: Venue, pool: Pool, places: Places, rebuys: Rebuys, bounties: Bounties) -> None:
        self._bounties = bounties
        self._state, self._venue, self._pool, self._places, self._rebuys = venue.state, venue, pool, places, rebuys
        self._field, self._seating, self._charts = venue.field, venue.seating, venue.charts
        self._in_round = {chart.number for chart in self._charts if chart.in_round}
        self._due = sorted((0, chart.number) for chart in self._charts if not chart.playing)
        """A heap of the times at which to look at a table again."""
        self._ready: dict[int, None] = {}
        """The tables that could deal now."""
        self._deals: dict[int, NextDeal] = {}

    @property
    def all_ready(self) -> bool:
        return len(self._ready) == len(self._charts)

    def next_due(self) -> int | None:
        return self._due[0][0] if self._due else None

    def hand_for_hand(self) -> bool:
        tables, wished = len(self._charts), self._venue.settings.hand_for_hand
        if tables < 2 or not self._venue.pool_is_final:
            return False
        off_money = self._field.left - self._pool.paid_places
        if "bubble" in wished and 0 < off_money <= 1 + tables // TABLES_PER_BUST:
            return True
        return off_money <= 0 and ("in-the-money" in wished or (tables == 2 and "last-two-tables" in wished))

    def whereabouts(self, entry: Entry) -> tuple[GameId | None, int | None]:
        """Its table's game, or its seat where no game shows that."""
        return None if entry.table is None else self._venue.table_id(entry.table), None

    def dismiss(self, entry: Entry, step: Step) -> None:
        if entry.table is not None and entry.table in self._charts:
            step.letters.append((self._venue.table_id(entry.table), Dismiss(entry.player)))
            self.look_at(entry.table)

    def look_at(self, table: int | None, at: int = 0) -> None:
        if table is not None:
            heappush(self._due, (at, table))

    def hear(self, played: Played, step: Step) -> None:
        field, chart = self._field, self._charts.edit(played.table)
        chart.playing, chart.rests_until = False, played.rests_until
        if played.void:
            chart.big_blind = chart.big_blind_before
        began = {id: field[id].seat.stack for id in played.seats}
        for id, seat in played.seats.items():
            with field.changing(entry := field[id], tell=self._venue.settings.rebuy_when_short):
                entry.seat = seat
        self._award_bounties(played, step)
        for entry in (field[id] for id in played.seats):
            if entry.removal == "disqualified":
                chart.busts.append((entry.id, -1))  # below everyone whom they beat in this hand
            elif not entry.chips:
                chart.busts.append((entry.id, began[entry.id]))
                self._rebuys.consider(entry, step)
        self._take_out_busts(chart, step)
        self.look_at(chart.number, 0 if chart.busts else chart.rests_until)

    def hear_seats(self, news: SeatsChanged) -> None:
        for id, seat in news.seats.items():
            if id in self._field.sheets and (entry := self._field[id]).table == news.table:
                with self._field.changing(entry, tell=seat.online and not entry.showed):
                    seat.stack, entry.seat = entry.seat.stack, seat
                    entry.showed |= seat.online

    def clear_up(self, step: Step) -> list[Chart]:
        """Do what is due at the tables that are between hands. Returns those that have just become ready."""
        ready: list[Chart] = []
        for number in self._seating.changed:  # it may be new
            if number in self._charts and not (number in self._ready or self._charts[number].playing):
                self.look_at(number)
        while self._due and self._due[0][0] <= step.now:
            number = heappop(self._due)[1]
            if number in self._charts and self._get_ready(chart := self._charts[number], step):
                ready.append(chart)
        return ready

    def deal(self, newly_ready: list[Chart], hold: bool, step: Step) -> None:
        """With `hold`, or during a stop, no table starts a hand."""
        stopped, together = hold or bool(self._venue.clock.stops), self.hand_for_hand()
        if stopped or (together and not self.all_ready):
            for chart in newly_ready:
                self._wait(chart, "stopped" if stopped else "hand-for-hand")
            return
        for number in list(self._ready):
            self._balance(self._charts[number], step)
        if self._due and self._due[0][0] <= step.now:  # entries have merged, so look again first
            return
        for chart in [self._charts[number] for number in self._ready]:
            if self._seating.is_short(chart):
                self._wait(chart, "players")
            else:
                self._start(chart, together and len(self._charts) > 1, step)

    def tell_tables(self, step: Step, linger_ms: int = 0) -> None:
        for number in sorted(self._seating.changed):
            letter = self._roster(self._charts[number]) if number in self._charts else BreakTable(linger_ms)
            step.letters.append((self._venue.table_id(number), letter))
        self._seating.changed.clear()

    def close_tables(self) -> None:
        for chart in list(self._charts):
            self._seating.close(chart)
        self._ready, self._due, self._state.round_busts = {}, [], []

    def _award_bounties(self, played: Played, step: Step) -> None:
        field = self._field
        won = [
            bounty
            for loser, winners in played.beaten_by.items()
            if field[loser].removal != "no-show" and (field[loser].rebought or not field[loser].chips)
            for bounty in self._bounties.knock_out(field[loser], [field[id] for id in winners], step)
        ]
        if won:
            step.letters.append((self._venue.table_id(played.table), Announce(won)))

    def _roster(self, chart: Chart) -> Roster:
        entries = {seat: self._field[id] for seat, id in chart.taken().items()}
        chairs = [
            Chair(Badge(n, entry.id, entry.rebuys, entry.bounty), structs.replace(entry.seat))
            for n, entry in entries.items()
        ]
        return Roster(chairs, chart.waiting, self._deals.pop(chart.number, None))

    def _take_out_busts(self, chart: Chart, step: Step) -> None:
        """Those who lost their chips in one hand are placed together, once the last of them has decided."""
        field = self._field
        if any(field[id].undecided for id, _ in chart.busts):
            return
        busts = [(id, began) for id, began in chart.busts if field[id].is_bust]
        self._charts.edit(chart.number).busts = []
        if not chart.in_round:
            self._places.put_out(busts)
            return
        for id, _ in busts:
            self._seating.unseat(field[id])
        self._state.round_busts += busts
        self._in_round.remove(chart.number)
        chart.in_round = False
        if not self._in_round:
            self._places.put_out(self._state.round_busts)
            self._state.round_busts = []

    def _get_ready(self, chart: Chart, step: Step) -> bool:
        if chart.playing:
            return False
        if chart.busts:
            self._lapse_offers(chart, step)
        if step.now < chart.rests_until:
            self.look_at(chart.number, chart.rests_until)
            return False
        if chart.busts:
            self._wait(chart, "rebuy")
            return False
        self._ready[chart.number] = None
        self._seating.changed.add(chart.number)
        self._carry_out_orders(chart, step)
        self._balance(chart, step)
        return True

    def _lapse_offers(self, chart: Chart, step: Step) -> None:
        for entry in (self._field[id] for id, _ in chart.busts):
            if entry.offer_until is not None and (entry.offer_until <= step.now or entry.removal):
                self._rebuys.withdraw_offer(entry)
            elif entry.offer_until is not None:
                self.look_at(chart.number, entry.offer_until)
        self._take_out_busts(chart, step)

    def _carry_out_orders(self, chart: Chart, step: Step) -> None:
        """All that had to wait for the end of a hand."""
        field, disqualified = self._field, []
        for entry in [field[id] for id in chart.taken().values()]:
            if entry.removal == "disqualified":
                disqualified.append((entry.id, entry.chips))
            elif entry.removal:
                self._seating.unseat(entry)
                self._pool.refund(entry, step)
            elif entry.chips_coming or entry.moving_to:
                to = self._charts[entry.moving_to] if entry.moving_to and entry.moving_to in self._charts else None
                with field.changing(entry):
                    entry.seat.stack, entry.chips_coming, entry.moving_to = entry.chips, 0, None
                    entry.rebought = False
                if to and to is not chart and self._seating.may_join(entry, to):
                    self._seating.move(entry, to, step)
        self._places.put_out(disqualified)

    def _balance(self, chart: Chart, step: Step) -> None:
        if self._in_round:  # a merged entry would take a place ahead of those who are out already
            return
        seating = self._seating
        seating.balance(chart, step)
        if chart.number not in self._charts:
            del self._ready[chart.number]
        while seating.merged:
            self._places.put_out([(id := seating.merged.pop(), 0)])
            for twin in seating.twins(self._field[id]):
                self.look_at(twin.table)

    def _wait(self, chart: Chart, why: WaitReason) -> None:
        if chart.number in self._charts and chart.waiting != why:
            self._charts.edit(chart.number).waiting = why
            self._seating.changed.add(chart.number)

    def _start(self, chart: Chart, in_round: bool, step: Step) -> None:
        level = self._venue.clock.state.level
        self._charts.edit(chart.number)
        chart.playing, chart.in_round, chart.waiting = True, in_round, None
        self._deals[chart.number] = NextDeal(
            level, stakes_at(self._venue.settings, level), chart.move_blinds(step.chance)
        )
        self._seating.changed.add(chart.number)
        del self._ready[chart.number]
        if in_round:
            self._in_round.add(chart.number)
