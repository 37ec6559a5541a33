"""The stops that follow from the state of the field: the bubble pause (T5), and nobody being there (T8)."""

from msgspec import Struct

from fullring.game import Step
from fullring.game.durations import MINUTE
from fullring.table.clock import GRACE_MS
from fullring.tournament.pool import Pool
from fullring.tournament.venue import Venue

BUBBLE_MS = 5 * MINUTE


class StopsState(Struct):
    out: int = 0
    """How many were out when last looked."""
    bubble_paused: bool = False
    expected: int | None = None
    """After a restart, how many players were online before it."""


class Stops:
    def __init__(self, state: StopsState, venue: Venue, pool: Pool) -> None:
        self._state, self._venue, self._pool = state, venue, pool
        self._field, self._clock = venue.field, venue.clock

    def resume(self, last_seen: int, step: Step) -> int:
        """No playing time has passed since `last_seen`. Returns by how much each player's deadline moves."""
        clock, later = self._clock, step.now - last_seen + GRACE_MS
        clock.stop("starting", last_seen, step.now + GRACE_MS)
        self._state.expected = self._field.online
        for reason in ("add-on", "bubble", "deal", "motion", "boost"):
            if (until := clock.stops.get(reason)) is not None:
                clock.stops[reason] = until + later
        for entry in self._field:
            if entry.offer_until is not None:
                with self._field.changing(entry):
                    entry.offer_until += later
        return later

    def note_returns(self, step: Step) -> None:
        if self._state.expected is not None and self._field.online >= self._state.expected:
            self._state.expected = None
            self._clock.lift("starting", step.now)

    def tend(self, on_line: bool, step: Step) -> None:
        field, clock = self._field, self._clock
        if field.online or not on_line:
            clock.lift("offline", step.now)
        else:
            clock.stop("offline", step.now)
        if not field.add_ons_open:
            clock.lift("add-on", step.now)
        if self._venue.settings.bubble_pause:
            self._tend_bubble(step)

    def _tend_bubble(self, step: Step) -> None:
        state, field, clock = self._state, self._field, self._clock
        someone_went_out, state.out = field.entrants - field.left > state.out, field.entrants - field.left
        ends, until = clock.state.registration_ends, clock.stops.get("bubble")
        if ends is None or field.left > self._pool.paid_places + 1:
            state.bubble_paused = False
            clock.lift("bubble", step.now)
        elif until is not None and until <= step.now:
            clock.lift("bubble", step.now)
            if ends - clock.played(step.now) <= BUBBLE_MS:  # registration has had its time
                clock.state.registration_ends = None
        elif someone_went_out and (field.left == 1 or not state.bubble_paused):
            state.bubble_paused = True
            clock.stop("bubble", step.now, step.now + min(BUBBLE_MS, ends - clock.played(step.now)))
