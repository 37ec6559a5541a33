"""How the start, the payments and a deal differ when staff are in charge of them."""

from msgspec import structs

from fullring.game import Refusal, Sheets, Step, StoredSheets
from fullring.tournament.days import Days
from fullring.tournament.deals import Deals, DealsState
from fullring.tournament.entry import Entry
from fullring.tournament.live.counts import Counts
from fullring.tournament.live.state import LiveState
from fullring.tournament.live.views import CashDue
from fullring.tournament.places import Places
from fullring.tournament.pool import Pool, PoolState
from fullring.tournament.venue import Venue


class LiveDays(Days):
    starts_itself = False

    def begin(self, step: Step) -> None:
        """The seats are drawn, and the clock waits until people have found them."""
        super().begin(step)
        self._venue.clock.stop("paused", step.now)


class LivePool(Pool):
    """It lists what each entry is paid, so that staff know what cash to hand over."""

    def __init__(self, state: PoolState, venue: Venue, live: LiveState, stored: StoredSheets) -> None:
        super().__init__(state, venue)
        self._live, self.payouts = live, Sheets("payout", CashDue, stored)
        venue.piles.append(self.payouts)

    @property
    def in_trust(self) -> int:
        return sum(self._live.reclaim.held.values()) if self._live.reclaim else 0

    @property
    def owes_cash(self) -> bool:
        return any(row.due for row in self.payouts)

    def pay(self, entry: Entry, amount: int, step: Step) -> None:
        super().pay(entry, amount, step)
        self.note(entry, amount)

    def note(self, entry: Entry, amount: int) -> None:
        if not amount:
            return
        if entry.id not in self.payouts:
            self.payouts.put(entry.id, CashDue(entry.id, entry.seat.nickname, entry.purse.cash))
        row = self.payouts.edit(entry.id)
        row.amount, row.due = row.amount + amount, row.due + amount * row.cash

    def hand_over(self, entry: int, amount: int) -> CashDue:
        if entry not in self.payouts or not amount or self.payouts[entry].due != amount:
            raise Refusal("changed-meanwhile")
        self.payouts.edit(entry).due = 0
        return self.payouts[entry]

    def paid(self) -> list[CashDue]:
        """Copies, the largest first."""
        rows = [structs.replace(row) for row in self.payouts if row.amount or row.due]
        return sorted(rows, key=lambda row: -row.amount)

    def _give_back(self, entry: Entry, amount: int, as_ticket: int, reason: str, step: Step) -> None:
        super()._give_back(entry, amount, as_ticket, reason, step)
        self.note(entry, amount - as_ticket)


class LiveDeals(Deals):
    """The players talk at the table, for as long as they like, and staff record what they decide."""

    def __init__(self, state: DealsState, venue: Venue, pool: Pool, places: Places, counts: Counts) -> None:
        super().__init__(state, venue, pool, places)
        self._counts = counts

    def offer(self, step: Step) -> None:
        if not self._possible():
            raise Refusal("no-deal")
        if self.state.terms:
            raise Refusal("changed-meanwhile")
        self._counts.require_all()
        self.state.terms = self._terms(self._entries(), step)
        self._venue.clock.stop("deal", step.now)

    def close(self, terms: int, accepted: bool, step: Step) -> None:
        if self.state.terms is None or self.state.terms.id != terms:
            raise Refusal("changed-meanwhile")
        if accepted:
            self._make(self.state.terms, step)
        else:
            self._drop(step)

    def tend(self, between_hands: bool, step: Step) -> None:
        """Terms fall with the count that they were worked out from."""
        if terms := self.state.terms:
            stacks = {entry.id: entry.chips for entry in self._venue.field.live()}
            same = stacks == {share.entry: share.stack for share in terms.shares}
            if not (same and self._possible() and self._counts.complete):
                self._drop(step)
