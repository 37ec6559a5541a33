"""Who sits where: the draw (T2), balancing and breaking (T9). Only a table between hands gives up a player."""

from collections import Counter
from collections.abc import Callable, Iterator

from fullring.game import Sheets, Step, StoredSheets
from fullring.tournament.chart import Chart
from fullring.tournament.entry import Entry
from fullring.tournament.field import Field

SHORT_BY = 3
"""A table that is this far behind the fullest waits for players, who would otherwise meet the blinds too often."""


class Seating:
    def __init__(self, stored: StoredSheets, field: Field, size: int, open_table: Callable[[Step], int]) -> None:
        """`open_table` makes a table's game, and gives its number."""
        self.charts, self._field, self._size, self.open_table = Sheets("table", Chart, stored), field, size, open_table
        self.seated = 0
        self.changed: set[int] = set()
        """The tables that have yet to be told of a change, or that they are broken."""
        self.merged: list[int] = []
        """Entries that a broken table has merged away, and that have yet to be given their places (F4)."""
        self._by_count = [dict[int, None]() for _ in range(size + 1)]
        for chart in self.charts:
            self._by_count[chart.count][chart.number] = None
            self.seated += chart.count

    @property
    def tables_needed(self) -> int:
        return max(1, -(-self.seated // self._size))

    def is_short(self, chart: Chart) -> bool:
        return chart.count < 2 or any(self._by_count[chart.count + SHORT_BY :])

    def draw(self, entries: list[Entry], step: Step) -> None:
        step.chance.shuffle(entries)
        entries.sort(key=lambda entry: -len(self._field.of(entry.player)))  # while every table has room
        for _ in range(-(-len(entries) // self._size)):
            self._open(step)
        for entry in entries:
            self.seat(entry, step)

    def seat(self, entry: Entry, step: Step) -> None:
        self.sit(entry, next(self._open_to(entry), None) or self._open(step), step)

    def may_join(self, entry: Entry, chart: Chart) -> bool:
        """A player's entries never share a table (F4)."""
        return None in chart.ring and all(twin.table != chart.number for twin in self.twins(entry))

    def twins(self, entry: Entry) -> list[Entry]:
        return [it for it in self._field.of(entry.player) if it is not entry and it.status == "playing"]

    def unseat(self, entry: Entry) -> None:
        if entry.table is not None and entry.table in self.charts and entry.id in self.charts[entry.table].ring:
            chart = self.charts[entry.table]
            self._put(chart, chart.ring.index(entry.id), None)

    def move(self, entry: Entry, to: Chart, step: Step) -> None:
        if entry.table is not None:
            self.changed.add(entry.table)
        self.unseat(entry)
        self.sit(entry, to, step)

    def balance(self, chart: Chart, step: Step) -> None:
        if len(self.charts) > self.tables_needed and self.break_up(chart, step):
            return
        while (shortest := next(self._with_room(chart), None)) and shortest.count + 1 < chart.count:
            in_turn = (self._field[id] for id in chart.by_big_blind())
            self.move(next(entry for entry in in_turn if self.may_join(entry, shortest)), shortest, step)

    def close(self, chart: Chart) -> None:
        del self._by_count[chart.count][chart.number]
        self.seated -= chart.count
        self.charts.remove(chart.number)
        self.changed.add(chart.number)

    def break_up(self, chart: Chart, step: Step) -> bool:
        """Returns False if one of its entries has no seat away from its twins, and none to merge into."""
        entries = [self._field[id] for id in chart.taken().values()]
        step.chance.shuffle(entries)
        crowded = [entry for entry in entries if len(self.twins(entry)) >= len(self.charts) - 1]
        kept_apart = [entry for entry in entries if entry not in crowded and self.twins(entry)]
        leaving = any(all(twin.removal for twin in self.twins(entry)) for entry in crowded)
        if leaving or (plan := self._plan(kept_apart, chart)) is None:
            return False
        self.close(chart)
        for entry in crowded:
            self._merge(entry)
        for entry, to in zip(kept_apart, plan, strict=True):
            self.sit(entry, to, step)
        for entry in entries:
            if entry not in crowded + kept_apart:
                self.seat(entry, step)
        return True

    def _plan(self, entries: list[Entry], leaving: Chart) -> list[Chart] | None:
        plan, coming = [], Counter[int]()
        for entry in entries:
            fits = (
                it for it in self._open_to(entry) if it is not leaving and it.count + coming[it.number] < self._size
            )
            if (to := next(fits, None)) is None:
                return None
            plan.append(to)
            coming[to.number] += 1
        return plan

    def _merge(self, entry: Entry) -> None:
        """Into the player's shortest other stack, which has the chips when its hand is over."""
        kept = min(self.twins(entry), key=lambda twin: (twin.removal is not None, twin.chips))
        self._field.merge(entry, kept)
        self.merged.append(entry.id)

    def _open_to(self, entry: Entry) -> Iterator[Chart]:
        return (chart for chart in self._with_room() if self.may_join(entry, chart))

    def _with_room(self, besides: Chart | None = None) -> Iterator[Chart]:
        """The shortest first."""
        charts = (self.charts[number] for tables in self._by_count[:-1] for number in tables)
        return (chart for chart in charts if chart is not besides)

    def _open(self, step: Step) -> Chart:
        return self.add_chart(self.open_table(step))

    def add_chart(self, number: int) -> Chart:
        self._by_count[0][number] = None
        return self.charts.put(number, Chart(number, [None] * self._size))

    def sit(self, entry: Entry, chart: Chart, step: Step, seat: int | None = None) -> None:
        self._put(chart, chart.seat_for_newcomer(step.chance) if seat is None else seat, entry.id)
        self.changed.add(chart.number)
        with self._field.changing(entry):
            entry.status, entry.table = "playing", chart.number
            entry.expected_at = entry.expected_at or step.now
            entry.seat.connect(entry.seat.bot, step.now)  # until the new table says otherwise

    def _put(self, chart: Chart, seat: int, entry: int | None) -> None:
        del self._by_count[chart.count][chart.number]
        self.charts.edit(chart.number).ring[seat] = entry
        self._by_count[chart.count][chart.number] = None
        self.seated += -1 if entry is None else 1
