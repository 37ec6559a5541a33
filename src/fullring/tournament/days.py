"""The finish policy. This one plays a single day, to the end."""

from fullring.game import PlayerId, Step
from fullring.tournament.policy import Policy
from fullring.tournament.pool import Pool
from fullring.tournament.venue import Venue


class Days(Policy):
    starts_itself = True
    """At its time or when it is full, and not only on staff's order."""

    def __init__(self, venue: Venue, pool: Pool) -> None:
        self._venue, self._pool, self._field = venue, pool, venue.field

    @property
    def starts_at(self) -> int | None:
        """Of the next play."""
        settings = self._venue.settings
        return settings.starts_at or 0 if settings.start == "scheduled" else None

    def play_is_over(self, now: int) -> bool:
        """Whether to stop for the day, short of a winner."""
        return False

    def next_due(self) -> int | None:
        """When that may become so with no command."""
        return None

    def open_days(self, player: PlayerId) -> list[int]:
        """Those that take entries, the next first. Raises `Refusal` if this player may enter none."""
        return [self._venue.state.day] * self._venue.registration_open

    def can_start(self, least: int) -> bool:
        return len({entry.player for entry in self._field.live()}) >= least

    def pass_over(self, step: Step) -> bool:
        """Too few have come. Returns whether the event goes on without this day."""
        return False

    def begin(self, step: Step) -> None:
        self._venue.clock.start(step.now)

    def adjourn(self, step: Step) -> None:
        """Put away the chips of those who are left, once `play_is_over`."""
