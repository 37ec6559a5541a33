"""What a live tournament adds to the director's checkpoint."""

from msgspec import Struct

from fullring.game import PlayerId
from fullring.tournament.live.views import DeskLine, SeatChange, Spot


class Exit(Struct):
    entry: int
    spot: Spot
    stack: int
    won: int
    """Before it went out: its share of a deal."""


class LastKnockOut(Struct):
    id: int
    exits: list[Exit]
    placed: int
    """How many were out after it."""
    dealt: bool
    displaced: dict[int, Spot | None] | None = None
    """Where those whom it moved came from, until another order builds on that. None during its own step."""


class Reclaim(Struct):
    """Prizes on their way back, for an undo."""

    by: str
    asked: dict[PlayerId, int]
    """The entry of each player who has yet to answer."""
    held: dict[int, int] = {}
    failed: bool = False


class LiveState(Struct):
    issued: int = 0
    loose: int = 0
    """Chips in play beyond the stacks as last known, such as those that an eliminated player lost to someone."""
    counted: set[int] = set()
    moves: dict[int, SeatChange] = {}
    """By entry."""
    last: LastKnockOut | None = None
    reclaim: Reclaim | None = None
    paying: dict[PlayerId, DeskLine] = {}
    """What to log once a purchase is paid for."""

    def issue(self) -> int:
        self.issued += 1
        return self.issued
