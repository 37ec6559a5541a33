"""Points by place and field size (F11). They are held in hundredths, as a tie shares them."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from sqlalchemy import Row

from fullring.protocol.api_seasons import Scoring

Numbers = NDArray[np.int64]
PLACING = np.dtype([("competitor", "<i4"), ("place", "<i4"), ("tie", "<i4")])
"""As `finishes` packs it."""


def ladder(scoring: Scoring, entries: int) -> Numbers:
    """Whole points, from first place down."""
    places = np.arange(1, entries + 1, dtype=np.int64)
    if scoring.kind == "field":
        return np.array(100 * np.sqrt(entries / places) + 0.5, np.int64)
    if scoring.kind == "outlasted":
        return entries + 1 - places
    points = np.full(entries, scoring.others, np.int64)
    points[: len(scoring.table)] = scoring.table[:entries]
    return points


class Scores:
    """Every result of some tournaments, as arrays with an item for each."""

    def __init__(self, finishes: Sequence[Row[Any]], scoring: Scoring) -> None:
        placings = np.frombuffer(b"".join(it.placings for it in finishes), PLACING)
        self.competitor, self.place, self.tie = (
            placings["competitor"].astype(np.intp),
            placings["place"],
            placings["tie"],
        )
        sizes = np.array([len(it.placings) // PLACING.itemsize for it in finishes], np.intp)
        self._ends = np.cumsum(sizes)

        # One ladder for each size of field, end to end.
        fields, field_of = np.unique(np.array([it.entries for it in finishes], np.intp), return_inverse=True)
        rungs = 100 * np.concatenate([np.zeros(1, np.int64), *(ladder(scoring, int(n)) for n in fields)])
        rung = np.repeat((np.cumsum(fields) - fields)[field_of], sizes) + self.place
        self.points: Numbers = rungs[rung]
        tied, running = np.flatnonzero(self.tie > 1), np.cumsum(rungs)
        above, tie = rung[tied] - 1, self.tie[tied]
        self.points[tied] = (running[above + tie] - running[above] + tie // 2) // tie

    def finish_of(self, results: NDArray[np.intp]) -> list[int]:
        """Which of the tournaments each of these results is from."""
        return [int(n) for n in np.searchsorted(self._ends, results, side="right")]


class Standings:
    """The totals, by competitor's number."""

    def __init__(self, scores: Scores, best: int | None) -> None:
        self.played = np.bincount(scores.competitor)
        self.wins = np.bincount(scores.competitor[scores.place == 1], minlength=len(self.played))
        if best is None or best >= self.played.max(initial=0):
            self.points = np.bincount(scores.competitor, scores.points).astype(np.int64)
        else:
            self.points = self._best(scores, best)
        players = np.flatnonzero(self.played)
        self.order = players[np.lexsort((-self.wins[players], -self.points[players]))]
        """The most points first, and among equals the most wins."""

    def _best(self, scores: Scores, best: int) -> Numbers:
        # One sort puts each player's results together, with their best last.
        together = scores.competitor.astype(np.int64) << 32 | scores.points
        together.sort()
        running, ends = np.concatenate([[0], np.cumsum(together & 0xFFFF_FFFF)]), np.cumsum(self.played)
        totals: Numbers = running[ends] - running[ends - np.minimum(self.played, best)]
        return totals

    def ranks(self, numbers: Sequence[int]) -> list[int]:
        ahead = np.searchsorted(-self.points[self.order], -self.points[list(numbers)])
        return [int(n) + 1 for n in ahead]

    def has(self, number: int) -> bool:
        return number < len(self.played) and bool(self.played[number])
