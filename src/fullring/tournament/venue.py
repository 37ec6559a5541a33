"""What every part of the director works on: the settings, the field, the tables, the clock and the accounts."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct, field

from fullring.game import GameId, Sheet, Sheets, Step, StoredSheets
from fullring.game.durations import MINUTE
from fullring.game.till import Till, TillState
from fullring.tournament.chart import Bust
from fullring.tournament.clock import ClockState, LevelClock
from fullring.tournament.entry import Entry
from fullring.tournament.field import Field
from fullring.tournament.policy import Policy
from fullring.tournament.seating import Seating
from fullring.tournament.settings import TournamentSettings
from fullring.tournament.table import TournamentTable
from fullring.tournament.views import Ending, Notice, NoticeKind, Phase

NO_SHOW_MS = 5 * MINUTE


class VenueState(Struct):
    settings: TournamentSettings
    listed: bool
    home: GameId | None
    phase: Phase = "announced"
    started: int | None = None
    ended: int | None = None
    ending: Ending | None = None
    day: int = 0
    qualifying: bool = False
    """While play is for a later day, and gives no places."""
    tables_opened: int = 0
    revision: int = 0
    round_busts: list[Bust] = []
    """Out in this hand-for-hand round, and placed when it is over."""
    clock: ClockState = field(default_factory=ClockState)
    till: TillState = field(default_factory=TillState)


class Venue:
    def __init__(self, game: GameId, state: VenueState, stored: StoredSheets) -> None:
        self.id, self.state, self.settings = game, state, state.settings
        self.field, self.notices = Field(stored), Sheets("notice", Notice, stored)
        self.seating = Seating(stored, self.field, self.settings.seats, self._open_table)
        self.charts = self.seating.charts
        self.piles: list[Sheets[Any]] = [self.field.sheets, self.charts, self.notices]
        self.clock = LevelClock(state.clock, self.settings)
        self.policies: Sequence[Policy] = ()
        self.till = Till(state.till, game, self.settings.currency, self.settings.name)

    @property
    def running(self) -> bool:
        return self.state.phase == "running"

    @property
    def over(self) -> bool:
        return self.state.ended is not None

    @property
    def registration_open(self) -> bool:
        return self.state.phase == "registering" or self.state.clock.registration_ends is not None

    @property
    def pool_is_final(self) -> bool:
        """No place is paid before it is (T5)."""
        clock = self.state.clock
        selling = clock.rebuys_end is not None or clock.add_on_at is not None or "add-on" in clock.stops
        begun = self.state.started is not None and not self.state.qualifying
        return self.over or (begun and not (self.registration_open or selling or self.field.in_doubt))

    def is_no_show(self, entry: Entry, now: int) -> bool:
        """Nobody is, who has not had some minutes since the advertised start to find their seat."""
        expected = max(entry.expected_at, self.settings.starts_at or 0)
        return entry.status == "playing" and not entry.showed and now >= expected + NO_SHOW_MS

    def table_id(self, number: int) -> GameId:
        return f"{self.id}-t{number}"

    def announce(self, kind: NoticeKind, by: str, step: Step, subject: str = "", number: int = 0) -> None:
        step.public.append(self.notices.put(len(self.notices), Notice(step.now, kind, by, subject, number)))

    def changed_sheets(self) -> list[Sheet]:
        return [sheet for pile in self.piles for sheet in pile.take_changes()]

    def _open_table(self, step: Step) -> int:
        number = self.state.tables_opened = self.state.tables_opened + 1
        step.opens.append(TournamentTable.new(self.table_id(number), self.id, number, self.settings))
        return number
