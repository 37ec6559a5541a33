"""The order of finishing (T11), and paying it."""

from collections.abc import Iterable
from itertools import groupby
from operator import itemgetter

from fullring.game import Step
from fullring.money import share
from fullring.tournament.chart import Bust
from fullring.tournament.entry import Entry
from fullring.tournament.pool import Pool
from fullring.tournament.venue import Venue


class Places:
    def __init__(self, venue: Venue, pool: Pool) -> None:
        self._venue, self._field, self._pool = venue, venue.field, pool

    def place(self, entry: Entry) -> int | None:
        """Of a tie, the best."""
        return None if entry.out is None else self._field.contenders - entry.out - entry.tie + 1

    def prize(self, entry: Entry) -> int | None:
        known = entry.paid_off or entry.unplaced or (entry.status == "out" and self._venue.pool_is_final)
        return entry.won if known else None

    def put_out(self, together: Iterable[Bust]) -> None:
        """The larger stack takes the better place, and equal ones tie."""
        field = self._field
        for _, equal in groupby(sorted(together, key=itemgetter(1)), key=itemgetter(1)):
            tied, before = sorted(id for id, _ in equal), field.placed
            if placing := not self._venue.state.qualifying:
                field.exits[before] = tied
            for entry in (field[id] for id in tied):
                self._venue.seating.unseat(entry)
                with field.changing(entry):
                    entry.status, entry.offer_until, entry.unplaced = "out", None, not placing
                    entry.out, entry.tie = (before, len(tied)) if placing else (None, 1)

    def pay(self, step: Step) -> None:
        """Go down from the latest to go out, as far as there are prizes that have not been paid."""
        field, pool = self._field, self._pool
        for before in range(field.placed - 1, -1, -1):
            if not (tied := [field[id] for id in field.exits.get(before, ())]):
                continue
            best = field.contenders - before - len(tied) + 1
            if tied[0].paid_off or best > pool.paid_places:
                return
            amounts = share(sum(map(pool.prize_for, range(best, best + len(tied)))), [1] * len(tied))
            for entry, amount in zip(tied, amounts, strict=True):
                pool.pay(entry, amount, step)
                entry.paid_off = True

    def all_win_the_same(self) -> bool:
        left, pool = self._field.left, self._pool
        return left <= pool.paid_places and pool.prize_for(1) == pool.prize_for(left)
