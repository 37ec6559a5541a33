"""Who may take a seat now: after the waiting list (C1), and after those whose seats are kept (T18)."""

from msgspec import structs

from fullring.cash.chips import Chips
from fullring.cash.commands import Sit, Wait
from fullring.cash.interlude import Interlude
from fullring.cash.pit import Pit
from fullring.cash.state import CashState
from fullring.game import PlayerId, Refusal, Step, check_bot_welcome


class Door:
    def __init__(self, state: CashState, pit: Pit, chips: Chips, interlude: Interlude) -> None:
        self._state, self._seats, self._chips, self._interlude = state, pit.seats, chips, interlude

    def free_seats(self) -> list[int]:
        kept = self._interlude.kept_seats().values()
        return [] if self._interlude.tournament else [number for number in self._seats.free() if number not in kept]

    def sit(self, player: PlayerId, command: Sit, step: Step) -> None:
        self._check_welcome(player, step.now)
        if self._interlude.tournament:
            raise Refusal("tournament-running")
        free = self.free_seats() if self._state.waiting.lets_in(player, self._open_seats()) else []
        if (kept := self._interlude.kept_seats().get(player)) is not None:
            free, command = [kept, *free], structs.replace(command, seat=kept) if command.seat is None else command
        if not free:
            raise Refusal("table-full")
        self._chips.sit(player, command, free, step)

    def wait(self, player: PlayerId, command: Wait, step: Step) -> None:
        if command.on:
            self._check_welcome(player, step.now)
            self._state.waiting.join(player, step.nickname, self._open_seats())
        else:
            self._state.waiting.strike_off([player])

    def call_waiters(self, now: int) -> None:
        waiting = self._state.waiting
        if self._interlude.tournament:
            waiting.withdraw_offers()
        elif waiting.waiters:
            waiting.strike_off([seat.player for seat in self._seats.present()])
            waiting.offer(self._open_seats(), now)

    def _check_welcome(self, player: PlayerId, now: int) -> None:
        check_bot_welcome(player, self._state.pit.settings.api_bots)
        if self._state.closing:
            raise Refusal("table-closing")
        if self._seats.find(player):
            raise Refusal("already-seated")
        self._state.chips.departures.check_welcome(player, now)

    def _open_seats(self) -> int:
        """A waiter's seat counts as open until their wallet has paid, so a refusal does not cost them their place."""
        arriving = {seat.player for _, seat in self._seats.taken() if seat.arriving}
        return len(self.free_seats()) + sum(waiter.player in arriving for waiter in self._state.waiting.waiters)
