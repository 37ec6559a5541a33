"""A score at the showdown, summed over every turn and river, for every hand on every flop.

The sum is first taken as if there were no flushes. Each suit then adds what the boards with three of it change.
"""

from collections.abc import Callable, Sequence

import numpy as np

from fullring.housegames.odds.edges import HANDS, Progress
from fullring.housegames.odds.kinds import KEY, Array, Kinds, Sets, kind_of, kinds_for
from fullring.housegames.odds.showdowns import BOARDS_AT_A_TIME, Showdowns

Score = Callable[[Showdowns], Sequence[Array]]
"""One or more figures for each hand and board."""

HAND_CARDS = np.array(HANDS)
HOLDS = (np.arange(52)[:, None, None] == HAND_CARDS).any(axis=2)
"""By card and hand."""


class _Streets:
    """How one kind of flop leads to one kind of board."""

    def __init__(self, kinds: Kinds, progress: Progress) -> None:
        self.kinds, self.flops, self.showdowns = kinds, Sets(kinds.stock, 3, int(kinds.suited)), list[Showdowns]()
        self._boards = kinds.boards.find(self.flops.keys[:, None] + kinds.hand_keys)
        for start in range(0, len(kinds.boards.keys), BOARDS_AT_A_TIME):
            progress(start / len(kinds.boards.keys))
            self.showdowns.append(Showdowns.on(kinds, slice(start, start + BOARDS_AT_A_TIME)))

    def scores(self, score: Score, dead: Sequence[int]) -> Array:
        """By board, figure and hand."""
        scores = None
        for some in self.showdowns:
            figures = np.array(score(some.without(dead))).transpose(2, 0, 1)
            if scores is None:
                scores = np.empty((len(self.kinds.boards.keys), *figures.shape[1:]), figures.dtype)
            scores[some.boards] = figures
        return np.asarray(scores)

    def sums(self, scores: Array, dead: Sequence[int], less: Array | None = None) -> Array:
        """By flop, figure and hand, and zeros for the flop -1. It uses the scores up.

        The ways to deal a run-out and then a hand are the ways to deal that hand and then the run-out. So each score is
        weighted by its board alone, whatever the flop, and the hand's own ways are divided out at the end.
        """
        kinds, stock = self.kinds, self.kinds.without(dead)
        for some in self.showdowns:
            if less is not None:
                scores[some.boards] -= less[kinds.plain_boards[some.boards]]
            scores[some.boards] *= kinds.hand_ways(some.left + (stock - kinds.stock)[:, None]).T.copy()[:, None]
        ways = kinds.hand_ways(kinds.left(stock, self.flops.kinds)).T.astype(scores.dtype, order="C")
        sums = np.zeros((len(ways) + 1, *scores.shape[1:]), scores.dtype)
        for flop, possible in enumerate((self._boards >= 0) & (ways > 0)):
            np.einsum("r,rfh->fh", ways[flop, possible], scores[self._boards[flop, possible]], out=sums[flop])
        sums[:-1] /= ways.clip(min=1)[:, None]
        return sums


class Deck:
    """All showdowns, which no pay table changes."""

    def __init__(self, progress: Progress) -> None:
        self.plain, self.suited = _Streets(kinds_for(None), lambda _: None), _Streets(kinds_for(0), progress)


class FlopSums:
    def __init__(self, deck: Deck, score: Score, dead: Sequence[int] = ()) -> None:
        plain, suited, ranks = deck.plain, deck.suited, kind_of(dead, None).tolist()
        scores = plain.scores(score, ranks)
        counted = scores.take(suited.kinds.plain_hands, axis=2)
        self._parts = [_Part(plain, None, plain.sums(scores, ranks))]
        alike: dict[tuple[int, ...], Array] = {}
        for suit in range(4):
            out = tuple(kind_of(dead, suit).tolist())
            if out not in alike:
                alike[out] = suited.sums(suited.scores(score, out), out, counted)
            self._parts.append(_Part(suited, suit, alike[out]))

    def on(self, flops: Array) -> Array:
        """By flop, figure and each of `HANDS`. A hand that cannot be dealt with that flop has some sum too."""
        sums = self._parts[0].on(flops)
        for part in self._parts[1:]:
            sums += part.on(flops)
        return sums


class _Part:
    def __init__(self, streets: _Streets, suit: int | None, sums: Array) -> None:
        self._flops, self._keys = streets.flops, KEY[kind_of(range(52), suit)]
        self._sums = sums.take(streets.kinds.hand[tuple(kind_of(HAND_CARDS.T, suit))], axis=2)

    def on(self, flops: Array) -> Array:
        sums: Array = self._sums[self._flops.find(self._keys[flops].sum(axis=1))]
        return sums
