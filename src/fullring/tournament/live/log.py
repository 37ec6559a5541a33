"""Who did what at the desk. A purchase is logged once it is paid for."""

from collections.abc import Iterable
from itertools import islice

from fullring.game import Answer, Sheets, Step, StoredSheets
from fullring.tournament.entry import Entry
from fullring.tournament.live.state import LiveState
from fullring.tournament.live.views import DeskAct, DeskLine
from fullring.tournament.venue import Venue

SHOWN_LINES = 500


class DeskLog:
    def __init__(self, live: LiveState, venue: Venue, stored: StoredSheets) -> None:
        self._live, self._venue, self._lines = live, venue, Sheets("desk", DeskLine, stored)
        venue.piles.append(self._lines)

    def latest(self) -> list[DeskLine]:
        return [self._lines[number] for number in islice(reversed(range(len(self._lines))), SHOWN_LINES)]

    def write(self, act: DeskAct, entries: Iterable[Entry], step: Step, amount: int = 0, by: str = "") -> None:
        self.add(DeskLine(step.now, by or step.nickname, act, [entry.seat.nickname for entry in entries], amount))

    def purchase(self, act: DeskAct, entry: Entry, amount: int, cash: bool, step: Step) -> None:
        line = DeskLine(step.now, step.nickname, act, [entry.seat.nickname], amount, cash)
        if entry.buying:
            self._live.paying[entry.player] = line
        else:
            self.add(line)

    def hear(self, answer: Answer) -> None:
        if (line := self._live.paying.pop(answer.player or "", None)) and not answer.refusal:
            self.add(line)

    def add(self, line: DeskLine) -> None:
        self._lines.put(len(self._lines), line)
        self._venue.state.revision += 1
