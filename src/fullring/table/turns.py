"""Whose turn it is, and how long they have (C7)."""

from msgspec import Struct

from fullring.game import Alarm, PlayerId, Refusal, Step
from fullring.table.clock import AWAY_TURN_MS, Timing
from fullring.table.commands import TimeUp
from fullring.table.seat import Seat
from fullring.table.seats import Seats


class Clock(Struct):
    """The turn in progress."""

    turn: int
    seat: int
    started: int
    deadline: int | None
    """None until someone calls time, where there is no action clock."""
    on_bank: bool = False
    bot_acts: int | None = None
    spent: int = 0
    """Of the turn, before `started`."""

    def took(self, now: int) -> int:
        return self.spent + now - self.started


class TurnsState(Struct):
    last: int = 0
    clock: Clock | None = None


class Turns:
    """The methods that may move a deadline return whether they did."""

    def __init__(self, state: TurnsState, seats: Seats, timing: Timing) -> None:
        self.state, self._seats, self._timing = state, seats, timing

    def new_id(self, now: int) -> int:
        # Tied to the time, so that no turn of a void hand can come back under the same id.
        self.state.last = max(self.state.last + 1, now)
        return self.state.last

    def start(self, turn: int, number: int, step: Step, against_people: bool, grace: int = 0) -> None:
        seat, now = self._seats[number], step.now
        allowed = self._allowed(seat)
        clock = self.state.clock = Clock(turn, number, now, None if allowed is None else now + allowed + grace)
        if seat.bot:
            clock.bot_acts = now + self._timing.thinking(step.chance, against_people)

    def stop(self, now: int) -> None:
        clock, self.state.clock = self.state.clock, None
        if clock and clock.on_bank:
            seat = self._seats[clock.seat]
            seat.bank = max(0, min(seat.bank, (clock.deadline or now) - now))

    def alarm(self) -> Alarm | None:
        clock = self.state.clock
        return (at, TimeUp(clock.turn)) if clock and (at := clock.bot_acts or clock.deadline) else None

    def current(self, turn: int) -> tuple[Clock, Seat]:
        clock = self.state.clock
        if clock is None or clock.turn != turn:
            raise Refusal("stale")
        return clock, self._seats[clock.seat]

    def own(self, player: PlayerId | None, turn: int) -> tuple[Clock, Seat]:
        found = self.current(turn)
        if found[1].player != player:
            raise Refusal("not-your-turn")
        return found

    def start_bank(self, clock: Clock, seat: Seat, now: int) -> bool:
        """The bank runs after whatever is left of the turn's own time."""
        if clock.on_bank or not seat.bank or clock.deadline is None or self._timing.called_seconds:
            return False
        clock.spent = clock.took(now)
        clock.started, clock.deadline, clock.on_bank = now, max(now, clock.deadline) + seat.bank, True
        return True

    def call_time(self, clock: Clock, now: int) -> bool:
        if clock.deadline is not None or not self._timing.called_seconds:
            return False
        clock.spent = clock.took(now)
        clock.started, clock.deadline = now, now + self._timing.called_seconds * 1000
        return True

    def follow(self, seat: Seat, was_away: bool, now: int) -> bool:
        """Fit the clock to a player who, on their own turn, sat out, came back or lost their connection."""
        clock = self.state.clock
        if clock is None or clock.on_bank or self._seats[clock.seat] is not seat:
            return False
        if seat.away:
            clock.deadline = min(clock.deadline or now + AWAY_TURN_MS, now + AWAY_TURN_MS)
        elif was_away and self._timing.called_seconds:
            clock.deadline = clock.started + self._timing.called_seconds * 1000
        elif was_away:
            clock.deadline = max(clock.deadline or 0, clock.started + self._timing.turn_seconds * 1000)
        else:
            return not seat.online and self.call_time(clock, now)
        return True

    def _allowed(self, seat: Seat) -> int | None:
        if seat.away:
            return AWAY_TURN_MS
        if not self._timing.called_seconds:
            return self._timing.turn_seconds * 1000
        return None if seat.online else self._timing.called_seconds * 1000
