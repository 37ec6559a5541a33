"""Which game's deadline comes next."""

from heapq import heappop, heappush

from fullring.game import GameId
from fullring.room.hosted import Hosted


class Timers:
    """A deadline that moves later stays where it is, and is looked at again when it comes up.

    So the usual action, which answers a turn early and starts a later one, costs no work here.
    """

    def __init__(self) -> None:
        self._heap: list[tuple[int, GameId]] = []

    def earliest(self) -> int | None:
        return self._heap[0][0] if self._heap else None

    def set(self, game: Hosted, at: int) -> None:
        if game.wake is None or at < game.wake:
            game.wake = at
            heappush(self._heap, (at, game.id))

    def due(self, games: dict[GameId, Hosted], now: int) -> list[Hosted]:
        found = []
        while self._heap and self._heap[0][0] <= now:
            at, id = heappop(self._heap)
            if (game := games.get(id)) and game.wake == at:
                game.wake = None
                found.append(game)
        return found
