"""Chips that nobody has counted. The total in play is always known; a stack only while the clock stands."""

from fullring.game import Refusal, Step
from fullring.tournament.entry import Entry
from fullring.tournament.live.commands import StackCount
from fullring.tournament.live.state import LiveState
from fullring.tournament.venue import Venue


class Counts:
    def __init__(self, live: LiveState, venue: Venue) -> None:
        self._live, self._venue, self._field = live, venue, venue.field

    @property
    def in_play(self) -> int:
        return self._field.chips + self._live.loose * self._venue.running

    @property
    def complete(self) -> bool:
        return all(entry.id in self._live.counted for entry in self._field.live())

    def require_all(self) -> None:
        if not self.complete:
            raise Refusal("count-needed")

    def record(self, stacks: list[StackCount], step: Step) -> None:
        field, clock, counts = self._field, self._venue.clock, {it.entry: it.chips for it in stacks}
        if len(counts) < len(stacks):
            raise Refusal("named-twice")
        entries = {entry.id: entry for entry in field.live()}
        if not counts.keys() <= entries.keys():
            raise Refusal("changed-meanwhile")
        known = {id: entries[id].chips for id in self._live.counted if id in entries} | counts
        total, unknown = sum(known.values()), len(entries) - len(known)
        if total + unknown > self.in_play or (not unknown and total < self.in_play):
            raise Refusal("count-does-not-add-up", counted=total, chips=self.in_play)
        for id, chips in counts.items():
            self.set_stack(entries[id], chips)
        self._live.counted = {*known}
        if not clock.stops:
            clock.stop("paused", step.now)
            self._venue.announce("paused", step.nickname, step)

    def set_stack(self, entry: Entry, chips: int) -> None:
        """What it gains or loses stays in play."""
        self._live.loose += entry.seat.stack - chips
        with self._field.changing(entry):
            entry.seat.stack = chips

    def forget(self) -> None:
        if self._live.counted:
            self._live.counted = set()
            self._venue.state.revision += 1
