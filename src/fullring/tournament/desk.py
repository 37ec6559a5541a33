"""Registration: before the start (T1), late (T5), again (T6), and the waiting list."""

from msgspec import Struct

from fullring.game import Answer, PlayerId, RedeemTicket, Refusal, Step, is_api_bot
from fullring.game.till import Purse
from fullring.table.seat import Seat
from fullring.tournament.bounties import Bounties
from fullring.tournament.commands import Register
from fullring.tournament.days import Days
from fullring.tournament.entry import Entry
from fullring.tournament.letters import Founder
from fullring.tournament.pool import Pool
from fullring.tournament.venue import Venue

MOST_ENTRIES = 100_000


class DeskState(Struct):
    issued: int = 0
    refused: list[PlayerId] = []


class Desk:
    def __init__(self, state: DeskState, venue: Venue, pool: Pool, bounties: Bounties, days: Days) -> None:
        self._state, self._venue, self._pool, self._field = state, venue, pool, venue.field
        self._bounties, self._days = bounties, days

    def open_days(self, player: PlayerId) -> list[int]:
        """Those that this player could enter, if there is room."""
        try:
            return [day for day in self._days.open_days(player) if self.objection(player, day) is None]
        except Refusal:
            return []

    def objection(self, player: PlayerId, day: int) -> Refusal | None:
        """To this player, however much time and room there is."""
        venue, entries = self._venue, self._field.of(player)
        if is_api_bot(player) and not venue.settings.api_bots:
            return Refusal("no-api-bots")
        if player in self._state.refused:
            return Refusal("refused-entry")
        if any(entry.buying for entry in entries):
            return Refusal("buy-in-pending")
        entries, at_once = [entry for entry in entries if entry.day == day], venue.settings.entries_at_once
        if (held := sum(entry.status != "out" for entry in entries)) >= at_once:
            return Refusal("already-registered")
        if len(entries) >= (most := at_once + venue.settings.re_entries):
            return Refusal("no-more-entries", most=most)
        merges_at_once = venue.running and day == venue.state.day and held >= len(venue.charts)
        return Refusal("no-table-for-entry") if merges_at_once else None

    def register(self, who: Founder, form: Register, step: Step, cash: bool = False) -> None:
        venue, field, settings, ticket = self._venue, self._field, self._venue.settings, form.ticket
        day, price = self._choose_day(who.player, form.day), settings.buy_in + settings.fee
        if ticket is not None and not price:
            raise Refusal("ticket-does-not-fit")
        if ticket is None and settings.seats_only:
            raise Refusal("seats-only")
        traveller = self._pool.admit(form.traveller, step.now)
        entry = self._new_entry(who, ticket, day)
        entry.traveller, entry.boosts, entry.purse.cash = traveller, form.boosts, cash
        field.add(entry)
        if ticket is not None:
            won_for = venue.id if settings.seats_only else None
            kind, currency = self._pool.ticket_kind, settings.currency
            venue.till.ask(RedeemTicket(who.player, ticket, kind, currency, [price], won_for, settings.name), step)
        elif price:
            venue.till.ask_wallet(who.player, price, entry.purse, step)
        else:
            self._enrol(entry, step)

    def hear(self, entry: Entry, answer: Answer, step: Step) -> None:
        if answer.refusal:
            self._field.remove(entry)
        else:
            self._enrol(entry, step)

    def unregister(self, entry: Entry, step: Step) -> None:
        if not entry.yet_to_play:
            raise Refusal("buy-in-pending" if entry.status is None else "already-started")
        self._pool.refund(entry, step)

    def refuse(self, player: PlayerId, step: Step) -> None:
        if player not in self._state.refused:
            self._state.refused.append(player)
        self._field.to_tell.add(player)
        for entry in self._field.of(player):
            if entry.yet_to_play:
                self._pool.refund(entry, step)

    def call_waiting_list(self, step: Step) -> None:
        venue, field = self._venue, self._field
        while field.waiting and field.left < venue.settings.max_players and venue.registration_open:
            self._admit(field[min(field.waiting)], step)
        if not venue.registration_open:
            for id in sorted(field.waiting):
                self._pool.refund(field[id], step)

    def _choose_day(self, player: PlayerId, wished: int | None) -> int:
        venue, field, settings = self._venue, self._field, self._venue.settings
        days = [day for day in self._days.open_days(player) if wished in (None, day)]
        if not days:
            raise Refusal("registration-not-open" if venue.state.phase == "announced" else "registration-closed")
        day = next((day for day in days if self.objection(player, day) is None), days[0])
        if objection := self.objection(player, day):
            raise objection
        if day == venue.state.day:
            full = field.left + field.arriving >= settings.max_players and not settings.waiting_list
        else:
            full = field.by_day[day] + field.arriving >= settings.max_players
        if full or len(field.sheets) >= MOST_ENTRIES:
            raise Refusal("tournament-full")
        return day

    def _new_entry(self, who: Founder, ticket: int | None, day: int) -> Entry:
        settings, earlier = self._venue.settings, self._field.of(who.player)
        currency = None if who.pays_in == settings.currency or ticket is not None else who.pays_in
        rate = next((entry.purse.rate for entry in earlier if entry.purse.currency == currency), None)
        seat = Seat(who.player, who.nickname, settings.stack, settings.timing.bank_seconds * 1000, who.bot)
        self._state.issued += 1
        entry = Entry(self._state.issued, seat, purse=Purse(currency, rate), ticket=ticket, buying="entry", day=day)
        entry.rebuys, entry.showed = self._field.rebuys_used(who.player, day), who.bot
        return entry

    def _enrol(self, entry: Entry, step: Step) -> None:
        """Someone who asked in time is let in, although registration has closed since."""
        venue, field, settings = self._venue, self._field, self._venue.settings
        with field.changing(entry):
            entry.buying, entry.status, entry.paid, entry.fee = None, "waiting", settings.buy_in, settings.fee
            self._bounties.take_part(entry)
        if venue.over or entry.player in self._state.refused or entry.day < venue.state.day:
            self._pool.refund(entry, step)
        elif entry.day > venue.state.day:
            with field.changing(entry):
                entry.status = "booked"
        elif field.left < settings.max_players and len(field.waiting) == 1:
            self._admit(entry, step)

    def _admit(self, entry: Entry, step: Step) -> None:
        with self._field.changing(entry):
            entry.status = "registered"
        if self._venue.running:
            self._venue.seating.seat(entry, step)
