"""The HTTP API's types for hand history (I5)."""

from msgspec import Struct

from fullring.cash.views import SevenDeuce, SoldHand
from fullring.table.views import (
    Acted,
    BoardDealt,
    CardText,
    Dealt,
    HandView,
    Hole,
    Posted,
    Returned,
    Seating,
    Showed,
    Won,
)

Happening = Dealt | Posted | Acted | BoardDealt | Returned | Showed | Won | SoldHand | SevenDeuce


class Frame(Struct):
    """One step of a replay: what happened, and the table after it."""

    events: list[Happening]
    hand: HandView
    hole: Hole | None
    """Of the player whose copy this is."""


class Playback(Struct):
    table: str
    started: int | None
    currency: str
    """Empty for tournament chips."""
    decimals: int
    seating: Seating
    stacks_known: bool
    """A file may leave them out, and then those in the frames mean nothing."""
    hero: int | None
    """The seat of the player whose copy this is."""
    exposed: dict[int, list[CardText]]
    """By seat: every hand that the copy holds and that was not shown."""
    frames: list[Frame]
