"""The tournament's money: what the house puts up, the prizes, and every payment out."""

from msgspec import Struct

from fullring.game import Answer, PlayerId, Reserve, ReturnTicket, Step
from fullring.money import HOUSE
from fullring.tournament.entry import Entry
from fullring.tournament.prizes import paid_places, prize_table
from fullring.tournament.venue import Venue
from fullring.tournament.views import Payment


class PoolState(Struct):
    from_house: int = 0
    """The whole guarantee is set aside before registration opens, so that it can always be paid."""
    to_house: int = 0
    dealt: list[int] = []
    """What a deal has made of the top prizes."""


class Pool:
    def __init__(self, state: PoolState, venue: Venue) -> None:
        self.state, self._venue, self._field, self._till = state, venue, venue.field, venue.till
        self._prizes: tuple[tuple[int, int], list[int]] = ((-1, -1), [])

    @property
    def total(self) -> int:
        return self._field.collected + self._venue.settings.house_share(self._field.collected)

    @property
    def funds(self) -> int:
        """All that lies in the escrow."""
        field, state = self._field, self.state
        return field.collected + field.fees + field.deposits - field.paid_out + state.from_house - state.to_house

    @property
    def paid_places(self) -> int:
        return paid_places(self._venue.settings.prizes, max(self._field.entrants, self._least_entrants))

    def prizes(self) -> list[int]:
        """Before the start, those of the smallest field if it has not been reached."""
        settings, field = self._venue.settings, self._field
        missing = max(0, self._least_entrants - field.entrants)
        collected = field.collected + missing * settings.buy_in
        key = (collected + settings.house_share(collected), field.entrants + missing)
        if key != self._prizes[0]:
            self._prizes = key, prize_table(settings.prizes, *key)
        return self._prizes[1]

    def prize_for(self, place: int) -> int:
        prizes = self.state.dealt if place <= len(self.state.dealt) else self.prizes()
        return prizes[place - 1] if place <= len(prizes) else 0

    def ask_house(self, amount: int, step: Step, for_whom: PlayerId = "") -> None:
        self._till.ask(Reserve(amount, self._till.currency, self._till.name, for_whom), step)

    def hear_house(self, answer: Answer, step: Step) -> None:
        self._till.take(answer, "guarantee", step)
        self.state.from_house += answer.held

    def pay(self, entry: Entry, amount: int, step: Step) -> None:
        with self._field.changing(entry):
            entry.won += amount
            self._till.pay_wallet(entry.player, amount, entry.purse, "prize", step)

    def settle(self, payment: Payment, step: Step) -> None:
        with self._field.changing(entry := self._field[payment.entry]):
            entry.won += payment.amount
            entry.status, entry.paid_off, entry.offer_until = "out", True, None
            self._give_back(entry, payment.amount, payment.ticket, "settlement", step)

    def refund(self, entry: Entry, step: Step) -> None:
        """As if it had never entered."""
        self._field.remove(entry)
        self._give_back(entry, entry.paid + entry.fee, self.ticket_value(entry), "refund", step)

    def ticket_value(self, entry: Entry) -> int:
        return 0 if entry.ticket is None else self._venue.settings.buy_in + self._venue.settings.fee

    def close(self, step: Step) -> None:
        """The house gets the fees, and what it set aside and did not have to pay."""
        rest = self.funds
        self.state.to_house += rest
        self._till.pay(HOUSE, rest, "fees", step)

    @property
    def _least_entrants(self) -> int:
        return 1 if self._venue.state.started else self._venue.settings.smallest_field

    def _give_back(self, entry: Entry, amount: int, as_ticket: int, reason: str, step: Step) -> None:
        """In kind (T1)."""
        if as_ticket and entry.ticket is not None:
            self._till.ask(ReturnTicket(entry.player, entry.ticket, renew=True), step)
        self._till.pay_wallet(entry.player, amount - as_ticket, entry.purse, reason, step)
