"""Rebuys and the add-on (T7). House bots take all that they may."""

from fullring.game import Answer, CheckFunds, Refusal, Step
from fullring.game.till import Purse
from fullring.tournament.bounties import Bounties
from fullring.tournament.entry import Buying, Entry
from fullring.tournament.venue import Venue

OFFER_MS = 30_000


class Rebuys:
    def __init__(self, venue: Venue, bounties: Bounties) -> None:
        self._bounties = bounties
        self._venue, self._field, self._settings = venue, venue.field, venue.settings

    def may_rebuy(self, entry: Entry) -> bool:
        short = self._settings.rebuy_when_short and 0 < entry.chips <= self._settings.stack
        return entry.offer_until is not None or (short and self.has_rebuys(entry))

    def may_add_on(self, entry: Entry) -> bool:
        return bool(
            self._settings.add_on and entry.status == "playing" and not (entry.add_on_answered or entry.removal)
        )

    def consider(self, entry: Entry, step: Step) -> None:
        """For an entry that has just lost its chips."""
        if not self.has_rebuys(entry) or entry.buying == "rebuy":
            return
        if entry.seat.bot and not self._is_buying(entry):
            self.buy(entry, "rebuy", step)
        elif price := self._settings.buy_in:
            with self._field.changing(entry):
                entry.checking = True
            check = CheckFunds(entry.player, price, self._settings.currency, entry.purse.currency, entry.purse.rate)
            self._venue.till.ask(check, step)
        else:
            self._offer(entry, step)

    def hear_check(self, answer: Answer, step: Step) -> list[Entry]:
        checked = [entry for entry in self._field.of(answer.player) if entry.checking]
        for entry in checked:
            with self._field.changing(entry):
                entry.checking = False
            if not (answer.refusal or self._venue.over or entry.chips):
                self._offer(entry, step)
        return checked

    def rebuy(self, entry: Entry, step: Step) -> None:
        if not self.may_rebuy(entry):
            raise Refusal("no-rebuy")
        self.buy(entry, "rebuy", step)

    def take_add_on(self, entry: Entry, step: Step) -> None:
        if not (self.may_add_on(entry) and "add-on" in self._venue.clock.stops and entry.chips):
            raise Refusal("no-add-on")
        self.buy(entry, "add-on", step)

    def open_add_on(self, step: Step) -> None:
        for entry in self._field.live():
            if entry.seat.bot and entry.chips and self.may_add_on(entry) and not self._is_buying(entry):
                self.buy(entry, "add-on", step)

    def decline(self, entry: Entry) -> None:
        if entry.offer_until is not None:
            self.withdraw_offer(entry)
        elif self.may_add_on(entry) and "add-on" in self._venue.clock.stops:
            with self._field.changing(entry):
                entry.add_on_answered = True
        else:
            raise Refusal("no-rebuy")

    def withdraw_offer(self, entry: Entry) -> None:
        with self._field.changing(entry):
            entry.offer_until = None

    def hear(self, entry: Entry, answer: Answer, step: Step) -> None:
        what = entry.buying
        with self._field.changing(entry):
            entry.buying = None
            if entry.status != "playing":
                self._venue.till.pay_wallet(entry.player, answer.held, entry.purse, "refund", step)
        if what and entry.status == "playing" and not answer.refusal:
            self._deliver(entry, what)

    def has_rebuys(self, entry: Entry) -> bool:
        used = self._field.rebuys_used(entry.player, entry.day)
        open_to = entry.status == "playing" and not entry.removal and used < self._settings.rebuys
        return open_to and self._venue.clock.state.rebuys_end is not None

    def _is_buying(self, entry: Entry) -> bool:
        return any(other.buying for other in self._field.of(entry.player))

    def _offer(self, entry: Entry, step: Step) -> None:
        rests_until = 0 if entry.table is None else self._venue.charts[entry.table].rests_until
        with self._field.changing(entry):
            entry.offer_until = max(step.now, rests_until) + OFFER_MS

    def terms(self, what: Buying) -> tuple[int, int]:
        add_on = self._settings.add_on
        return (
            (add_on.price, add_on.chips)
            if add_on and what == "add-on"
            else (self._settings.buy_in, self._settings.stack)
        )

    def buy(self, entry: Entry, what: Buying, step: Step, purse: Purse | None = None) -> None:
        if self._is_buying(entry):
            raise Refusal("buy-in-pending")
        if price := self.terms(what)[0]:
            with self._field.changing(entry):
                entry.buying, entry.showed = what, True
            self._venue.till.ask_wallet(entry.player, price, purse or entry.purse, step)
        else:
            self._deliver(entry, what)

    def _deliver(self, entry: Entry, what: Buying) -> None:
        price, chips = self.terms(what)
        used = self._field.rebuys_used(entry.player, entry.day)
        with self._field.changing(entry):
            entry.paid, entry.offer_until = entry.paid + price, None
            entry.chips_coming += chips
            if what == "rebuy":
                entry.rebuys, entry.rebought = used + 1, True
                self._bounties.take_part(entry)
            else:
                entry.add_on_answered = True
