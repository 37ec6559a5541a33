"""Several Day 1s, whose survivors carry their chips (F6) and bounties (F7) into the later days."""

from msgspec import structs

from fullring.game import PlayerId, Refusal, Step
from fullring.tournament.days import Days
from fullring.tournament.entry import Entry
from fullring.tournament.pool import Pool
from fullring.tournament.schedule import minutes_later
from fullring.tournament.settings import Flights
from fullring.tournament.settlement import Cancellation
from fullring.tournament.venue import Venue
from fullring.tournament.views import DayRow, Progress


class FlightedDays(Days):
    """The days follow one another: one whose time comes early starts when the one before is over."""

    def __init__(self, venue: Venue, pool: Pool, flights: Flights) -> None:
        super().__init__(venue, pool)
        self._flights, self._state, self._day_ones = flights, venue.state, len(flights.day_ones)
        first, zone = venue.settings.starts_at or 0, venue.settings.time_zone
        self._days = [
            *((minutes_later(first, after, zone), flights.last_level) for after in flights.day_ones),
            *((minutes_later(first, day.after_minutes, zone), day.last_level) for day in flights.later_days),
        ]
        self._state.qualifying |= self._state.started is None

    @property
    def starts_at(self) -> int:
        return self._days[self._state.day][0]

    def play_is_over(self, now: int) -> bool:
        last_level, deserted_at = self._days[self._state.day][1], self.next_due()
        if self._field.left <= 1 and not self._venue.registration_open:
            return self._state.qualifying
        if deserted_at is not None and deserted_at <= now:
            return True
        return last_level is not None and self._venue.clock.state.level > last_level

    def next_due(self) -> int | None:
        """A Day 1 whose players have all gone offline does not hold up the next day."""
        stops = self._venue.clock.stops
        deserted = self._state.qualifying and "offline" in stops and "day-over" not in stops
        return self._days[self._state.day + 1][0] if deserted else None

    @property
    def locks_field(self) -> bool:
        return not self._state.qualifying

    def open_days(self, player: PlayerId) -> list[int]:
        later = range(self._state.day + 1, self._day_ones) if self._state.phase in ("registering", "running") else ()
        days = [*super().open_days(player), *later]
        if days and self._flights.carry == "regular" and self._bag_of(player):
            raise Refusal("already-qualified")
        return days

    def can_start(self, least: int) -> bool:
        return super().can_start(least) if self._state.day < self._day_ones else self._field.bagged > 0

    def pass_over(self, step: Step) -> bool:
        if self._state.day >= self._day_ones:
            return False
        for entry in [entry for entry in self._field if entry.status in ("registered", "waiting")]:
            self._pool.refund(entry, step)
        self._next_day()
        return self._state.day < self._day_ones or self._field.bagged > 0

    def begin(self, step: Step) -> None:
        state = self._state
        if state.day < self._day_ones:
            super().begin(step)
            return
        state.qualifying = False
        self._call("bagged")
        self._venue.clock.start(step.now, (self._days[state.day - 1][1] or 0) + 1, selling=False)

    def adjourn(self, step: Step) -> None:
        for entry in self._field.live():
            self._bag(entry, step)
        self._next_day()

    def describe(self, progress: Progress) -> None:
        progress.day, progress.qualified, entries = self._state.day, self._field.bagged, self._field.by_day
        progress.days = [
            DayRow(max(1, n - self._day_ones + 2), at, last_level, entries[n])
            for n, (at, last_level) in enumerate(self._days)
        ]

    def settle_as(self, case: Cancellation) -> Cancellation:
        return structs.replace(case, kind="flighted")

    def _bag_of(self, player: PlayerId) -> Entry | None:
        return next((entry for entry in self._field.of(player) if entry.status == "bagged"), None)

    def _bag(self, entry: Entry, step: Step) -> None:
        field, carry, earlier = self._field, self._flights.carry, self._bag_of(entry.player)
        with field.changing(entry):
            entry.status, entry.seat.stack, entry.chips_coming, entry.moving_to = "bagged", entry.chips, 0, None
            entry.seat.sit_out, entry.seat.unanswered = None, 0
            entry.seat.come_back(entry.seat.away)
        if earlier:
            kept, spare = (entry, earlier) if entry.chips > earlier.chips else (earlier, entry)
            field.merge(spare, kept, with_chips=carry != "best-stack")
            with field.changing(spare), field.changing(kept):
                spare.status, spare.unplaced = "out", True
                kept.seat.stack, kept.chips_coming = kept.chips, 0
        if carry == "regular":
            for booked in [other for other in field.of(entry.player) if other.status == "booked"]:
                self._pool.refund(booked, step)

    def _next_day(self) -> None:
        state = self._state
        state.day += 1
        state.phase = "registering" if state.day < self._day_ones else "adjourned"
        self._call("booked")

    def _call(self, status: str) -> None:
        for entry in self._field:
            if entry.status == status and (status == "bagged" or entry.day == self._state.day):
                with self._field.changing(entry):
                    entry.status, entry.table = "registered", None
