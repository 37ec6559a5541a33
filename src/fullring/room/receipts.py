"""The answers that senders are owed. None is given while it is in doubt whether the command took effect."""

from typing import Self

from msgspec import Struct, json

from fullring.game import GameId, PlayerId
from fullring.room.mail import Viewer, encode

IDS_EACH, SENDERS = 8, 64
"""How much `Recent` remembers. The ledger remembers the commands that moved money for good."""


class Owed(Struct):
    sender: Viewer
    id: str
    game: GameId
    step: int | None = None
    """The game's step in which it took effect; None if it was refused."""
    payer: PlayerId | None = None
    """Set if it made a request, and so stands or falls with the answer."""


class Recent:
    """The ids of each sender's latest commands to one game, so that nobody can push out another's."""

    def __init__(self, ids: dict[PlayerId, list[str]] | None = None) -> None:
        self._ids = ids or {}

    @classmethod
    def restore(cls, saved: bytes) -> Self:
        return cls(json.decode(saved))

    def saved(self) -> bytes:
        return encode(self._ids)

    def has(self, player: PlayerId, command_id: str) -> bool:
        return command_id in self._ids.get(player, ())

    def add(self, player: PlayerId, command_id: str) -> None:
        self._ids[player] = [*self._ids.pop(player, ()), command_id][-IDS_EACH:]
        if len(self._ids) > SENDERS:
            del self._ids[next(iter(self._ids))]

    def forget(self, player: PlayerId, command_id: str) -> None:
        if self.has(player, command_id):
            self._ids[player].remove(command_id)
