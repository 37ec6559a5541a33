"""A full table's waiting list (C1)."""

from collections.abc import Collection

from msgspec import Struct

from fullring.cash.commands import SeatOfferLapses
from fullring.cash.views import Waiter
from fullring.game import Alarm, PlayerId, Refusal

OFFER_MS = 30_000
MOST_WAITING = 100


class WaitingList(Struct):
    waiters: list[Waiter] = []

    def join(self, player: PlayerId, nickname: str, free_seats: int) -> None:
        if any(waiter.player == player for waiter in self.waiters):
            return
        if self.lets_in(player, free_seats):
            raise Refusal("seat-free")
        if len(self.waiters) >= MOST_WAITING:
            raise Refusal("waiting-list-full", most=MOST_WAITING)
        self.waiters.append(Waiter(player, nickname))

    def strike_off(self, players: Collection[PlayerId]) -> None:
        self.waiters = [waiter for waiter in self.waiters if waiter.player not in players]

    def lets_in(self, player: PlayerId, free_seats: int) -> bool:
        ahead = next((n for n, waiter in enumerate(self.waiters) if waiter.player == player), len(self.waiters))
        return ahead < free_seats

    def offer(self, free_seats: int, now: int) -> None:
        for n, waiter in enumerate(self.waiters[:free_seats]):
            self.waiters[n] = Waiter(waiter.player, waiter.nickname, waiter.offered_until or now + OFFER_MS)

    def restart_offers(self, now: int) -> None:
        self.waiters = [Waiter(w.player, w.nickname, w.offered_until and now + OFFER_MS) for w in self.waiters]

    def withdraw_offers(self) -> None:
        self.waiters = [Waiter(waiter.player, waiter.nickname) for waiter in self.waiters]

    def lapse(self, now: int) -> None:
        self.waiters = [waiter for waiter in self.waiters if not waiter.offered_until or waiter.offered_until > now]

    def alarm(self) -> Alarm | None:
        """Offers are made in the list's order, so its head has the earliest."""
        until = self.waiters[0].offered_until if self.waiters else None
        return (until, SeatOfferLapses()) if until else None
