"""A finished hand as it is kept. It holds every player's cards, and no undealt card."""

from msgspec import Struct

RECORD_VERSION = 1


class RecordedPlayer(Struct):
    seat: int
    id: str
    name: str
    stack: int
    cards: list[str]
    shown: bool
    net: int


class RecordedPost(Struct, array_like=True):
    position: int
    kind: str
    amount: int


class RecordedAction(Struct, array_like=True):
    street: int
    position: int
    kind: str
    amount: int
    forced: bool
    """Made for a player who was out of time, away or leaving (C7)."""


class HandRecord(Struct):
    number: int
    table: str
    seats: int
    started: int
    currency: str
    variant: str
    limit: str
    small_blind: int
    big_blind: int
    ante: int
    players: list[RecordedPlayer]
    """From the button's left."""
    posts: list[RecordedPost]
    actions: list[RecordedAction]
    board: list[str]
