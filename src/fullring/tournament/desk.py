"""Registration: before the start (T1), late (T5), again (T6), and the waiting list."""

from msgspec import Struct

from fullring.game import Answer, PlayerId, RedeemTicket, Refusal, Step
from fullring.game.till import Purse
from fullring.table.seat import Seat
from fullring.tournament.entry import Entry
from fullring.tournament.letters import Founder
from fullring.tournament.pool import Pool
from fullring.tournament.venue import Venue

MOST_ENTRIES = 100_000


class DeskState(Struct):
    issued: int = 0
    refused: list[PlayerId] = []


class Desk:
    def __init__(self, state: DeskState, venue: Venue, pool: Pool) -> None:
        self._state, self._venue, self._pool, self._field = state, venue, pool, venue.field

    def objection(self, player: PlayerId) -> Refusal | None:
        """To this player, however much time and room there is."""
        entries, most = self._field.of(player), 1 + self._venue.settings.re_entries
        if player in self._state.refused or any(entry.removal == "disqualified" for entry in entries):
            return Refusal("refused-entry")
        if any(entry.buying for entry in entries):
            return Refusal("buy-in-pending")
        if any(entry.status != "out" for entry in entries):
            return Refusal("already-registered")
        return Refusal("no-more-entries", most=most) if len(entries) >= most else None

    def register(self, who: Founder, ticket: int | None, step: Step) -> None:
        venue, field, settings = self._venue, self._field, self._venue.settings
        if not venue.registration_open:
            raise Refusal("registration-not-open" if venue.state.phase == "announced" else "registration-closed")
        if objection := self.objection(who.player):
            raise objection
        full = field.left + field.arriving >= settings.max_players and not settings.waiting_list
        if full or len(field.sheets) >= MOST_ENTRIES:
            raise Refusal("tournament-full")
        price = settings.buy_in + settings.fee
        if ticket is not None and not price:
            raise Refusal("ticket-does-not-fit")
        entry = field.add(self._new_entry(who, ticket))
        if ticket is not None:
            venue.till.ask(RedeemTicket(who.player, ticket, "tournament", settings.currency, [price]), step)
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
        if entry.status not in ("waiting", "registered"):
            raise Refusal("buy-in-pending" if entry.status is None else "already-started")
        self._pool.refund(entry, step)

    def refuse(self, player: PlayerId, step: Step) -> None:
        if player not in self._state.refused:
            self._state.refused.append(player)
        self._field.to_tell.add(player)
        for entry in self._field.of(player):
            if entry.status in ("waiting", "registered"):
                self._pool.refund(entry, step)

    def call_waiting_list(self, step: Step) -> None:
        venue, field = self._venue, self._field
        while field.waiting and field.left < venue.settings.max_players and venue.registration_open:
            self._admit(field[min(field.waiting)], step)
        if not venue.registration_open:
            for id in sorted(field.waiting):
                self._pool.refund(field[id], step)

    def _new_entry(self, who: Founder, ticket: int | None) -> Entry:
        settings, earlier = self._venue.settings, self._field.of(who.player)
        currency = None if who.pays_in == settings.currency or ticket is not None else who.pays_in
        rate = next((entry.purse.rate for entry in earlier if entry.purse.currency == currency), None)
        seat = Seat(who.player, who.nickname, settings.stack, settings.timing.bank_seconds * 1000, who.bot)
        self._state.issued += 1
        entry = Entry(self._state.issued, seat, purse=Purse(currency, rate), ticket=ticket, buying="entry")
        entry.rebuys, entry.showed = max((old.rebuys for old in earlier), default=0), who.bot or bool(earlier)
        return entry

    def _enrol(self, entry: Entry, step: Step) -> None:
        """Someone who asked in time is let in, although registration has closed since."""
        venue, field, settings = self._venue, self._field, self._venue.settings
        with field.changing(entry):
            entry.buying, entry.status, entry.paid, entry.fee = None, "waiting", settings.buy_in, settings.fee
        if venue.over or entry.player in self._state.refused:
            self._pool.refund(entry, step)
        elif field.left < settings.max_players and len(field.waiting) == 1:
            self._admit(entry, step)

    def _admit(self, entry: Entry, step: Step) -> None:
        with self._field.changing(entry):
            entry.status = "registered"
        if self._venue.running:
            self._venue.seating.seat(entry, step)
