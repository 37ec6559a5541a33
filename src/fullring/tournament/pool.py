"""The prize policy, and the tournament's money: what the house puts up, and every payment out."""

from msgspec import Struct

from fullring.game import Answer, PlayerId, Reserve, ReturnTicket, Step
from fullring.money import HOUSE, share
from fullring.tournament.commands import Traveller
from fullring.tournament.entry import Entry
from fullring.tournament.policy import Policy
from fullring.tournament.prizes import paid_places, prize_table
from fullring.tournament.reports import Payment
from fullring.tournament.settings import TournamentSettings
from fullring.tournament.venue import Venue


class PoolState(Struct):
    from_house: int = 0
    """All that the house may have to pay is set aside before registration opens."""
    to_house: int = 0
    dealt: list[int] = []
    """What a deal has made of the top prizes."""


class Pool(Policy):
    """This one pays money, by the host's prize table."""

    ticket_kind = "tournament"
    reason = "prize"

    def __init__(self, state: PoolState, venue: Venue) -> None:
        self.state, self._venue, self._field, self._till = state, venue, venue.field, venue.till
        self._prizes: tuple[tuple[int, int, int], list[int]] = ((-1, -1, -1), [])

    @classmethod
    def backing_for(cls, settings: TournamentSettings) -> int:
        return settings.guarantee

    @classmethod
    def pool_for(cls, settings: TournamentSettings, collected: int, bounties: int) -> int:
        return collected + settings.house_share(collected) - bounties

    @classmethod
    def draws_for(cls, settings: TournamentSettings) -> list[int]:
        """The pools that chance may choose from."""
        return []

    @classmethod
    def places_for(cls, settings: TournamentSettings, pool: int, entrants: int) -> int:
        return paid_places(settings.prizes, entrants)

    @classmethod
    def table_for(cls, settings: TournamentSettings, pool: int, entrants: int) -> list[int]:
        return prize_table(settings.prizes, pool, entrants)

    @property
    def total(self) -> int:
        """For places. Bounties are apart."""
        return self.pool_for(self._venue.settings, self._field.collected, self._field.bounty_money)

    @property
    def funds(self) -> int:
        field, state = self._field, self.state
        return field.collected + field.fees + field.deposits - field.paid_out + state.from_house - state.to_house

    @property
    def in_trust(self) -> int:
        """What lies in the escrow beside `funds`, and is not the tournament's yet."""
        return 0

    @property
    def owes_cash(self) -> bool:
        """Whether staff have yet to hand over something that is booked as paid."""
        return False

    @property
    def least_players(self) -> int:
        """With whom staff may start it."""
        settings = self._venue.settings
        return settings.smallest_field if settings.prizes.kind == "fixed" else 2

    @property
    def paid_places(self) -> int:
        pool, entrants, most = self._basis()
        return min(most, self.places_for(self._venue.settings, pool, entrants))

    @property
    def locks_field(self) -> bool:
        return bool(self.state.dealt) or any(entry.paid_off for entry in self._field)

    def may_deal(self) -> bool:
        return self._field.left <= self.paid_places

    def admit(self, traveller: Traveller | None, now: int) -> Traveller | None:
        """What to keep of an entrant's details. Raises `Refusal` if a prize would need more."""
        return None

    def forget_travellers(self) -> None:
        """At the end, of all who have not won."""

    def open(self, step: Step) -> None:
        """When registration opens."""

    def begin(self, step: Step) -> None:
        """At the start of play."""

    def prizes(self) -> list[int]:
        if (basis := self._basis()) != self._prizes[0]:
            (pool, entrants, most), settings = basis, self._venue.settings
            table = self.table_for(settings, pool, entrants)
            if len(table) > most:  # fewer have qualified than there are prizes
                table = share(pool, [prize or 1 for prize in table[:most]])
            self._prizes = basis, table
        return self._prizes[1]

    def prize_for(self, place: int) -> int:
        prizes = self.state.dealt if place <= len(self.state.dealt) else self.prizes()
        return prizes[place - 1] if place <= len(prizes) else 0

    def ask_house(self, amount: int, step: Step, for_whom: PlayerId = "") -> None:
        self._till.ask(Reserve(amount, self._till.currency, self._till.name, for_whom), step)

    def hear_house(self, answer: Answer, step: Step) -> None:
        self._till.take(answer, "guarantee", step)
        self.state.from_house += answer.held

    def pay_house(self, amount: int, reason: str, step: Step) -> None:
        self.state.to_house += amount
        self._till.pay(HOUSE, amount, reason, step)

    def pay(self, entry: Entry, amount: int, step: Step) -> None:
        with self._field.changing(entry):
            entry.won += amount
            self._till.pay_wallet(entry.player, amount, entry.purse, self.reason, step)

    def settle(self, payment: Payment, step: Step) -> None:
        with self._field.changing(entry := self._field[payment.entry]):
            entry.won, entry.ticket_back = entry.won + payment.amount, payment.ticket
            entry.status, entry.paid_off, entry.offer_until, entry.bounty = "out", True, None, 0
            self._give_back(entry, payment.amount, payment.ticket, "settlement", step)

    def refund(self, entry: Entry, step: Step) -> None:
        """As if it had never entered."""
        self._field.remove(entry)
        self._give_back(entry, entry.paid + entry.fee, self.ticket_value(entry), "refund", step)

    def ticket_value(self, entry: Entry) -> int:
        return 0 if entry.ticket is None else self._venue.settings.buy_in + self._venue.settings.fee

    def close(self, step: Step) -> None:
        """The house gets the fees, and what it set aside and did not have to pay."""
        fees = 0 if self._venue.state.phase == "cancelled" else self._field.fees
        self.pay_house(max(0, min(self.funds - fees, self.state.from_house - self.state.to_house)), "guarantee", step)
        self.pay_house(self.funds, "fees", step)

    def _basis(self) -> tuple[int, int, int]:
        """The pool, the entries, and how many can have a place. Before the start, at least the smallest field's."""
        settings, field, state = self._venue.settings, self._field, self._venue.state
        if missing := max(0, settings.smallest_field - field.entrants) * (state.started is None):
            collected = field.collected + missing * settings.buy_in
            pool = self.pool_for(settings, collected, field.bounty_money + missing * settings.bounty_part)
            return pool, settings.smallest_field, settings.smallest_field
        return self.total, field.entrants, max(1, field.entrants if state.qualifying else field.contenders)

    def _give_back(self, entry: Entry, amount: int, as_ticket: int, reason: str, step: Step) -> None:
        """In kind (T1)."""
        if as_ticket and entry.ticket is not None:
            self._till.ask(ReturnTicket(entry.player, entry.ticket, renew=True), step)
        self._till.pay_wallet(entry.player, amount - as_ticket, entry.purse, reason, step)
