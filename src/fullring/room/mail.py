"""Messages that wait for their commit, and the viewers that they go to."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Protocol
from zlib import crc32

from msgspec import Raw, json

from fullring.game import GameId, PlayerId, Refusal, Step
from fullring.protocol.socket import Ack, Refused, ServerMessage, Update

encode = json.Encoder().encode


class Viewer(Protocol):
    @property
    def player(self) -> PlayerId: ...

    @property
    def nickname(self) -> str: ...

    def send(self, frame: bytes) -> None:
        """Must not wait, raise or call back into the room."""


class Watchers:
    """By player, so that news for a few costs nothing for the rest of a large game."""

    def __init__(self) -> None:
        self.by_player: dict[PlayerId, list[Viewer]] = {}

    def __iter__(self) -> Iterator[Viewer]:
        return (viewer for viewers in self.by_player.values() for viewer in viewers)

    def add(self, viewer: Viewer) -> None:
        if viewer not in (viewers := self.by_player.setdefault(viewer.player, [])):
            viewers.append(viewer)

    def remove(self, viewer: Viewer) -> bool:
        """Returns whether that was the player's last."""
        if viewer not in (viewers := self.by_player.get(viewer.player, [])):
            return False
        viewers.remove(viewer)
        if not viewers:
            del self.by_player[viewer.player]
        return not viewers


def receipt(command_id: str | None, game: GameId | None, refusal: Refusal | None) -> ServerMessage:
    if refusal is None:
        return Ack(command_id or "")
    return Refused(command_id, game, refusal.code, refusal.params, refusal.field)


class Output:
    """A step's events, each encoded once however many watch."""

    __slots__ = ("private", "public")

    def __init__(self, step: Step) -> None:
        self.public = encode(step.public) if step.public else None
        self.private = {player: encode(events) for player, events in step.private.items()} if step.private else {}

    def digest(self) -> int:
        digest = crc32(self.public or b"")
        for events in self.private.values():
            digest = crc32(events, digest)
        return digest


class Mail:
    def __init__(self) -> None:
        self._boxes = defaultdict[Viewer, list[bytes]](list)

    def __bool__(self) -> bool:
        return bool(self._boxes)

    def post(self, viewer: Viewer, message: ServerMessage) -> None:
        self._boxes[viewer].append(encode(message))

    def post_update(self, watchers: Watchers, game: GameId, seq: int, now: int, output: Output) -> None:
        def update(private: bytes) -> bytes:
            return encode(Update(game, seq, now, public, Raw(private)))  # type: ignore[arg-type]

        public, boxes = Raw(output.public or b"[]"), self._boxes
        shared = update(b"[]") if output.public else b""
        for player in watchers.by_player if shared else output.private:
            if viewers := watchers.by_player.get(player):
                own = output.private.get(player)
                message = update(own) if own else shared
                for viewer in viewers:
                    boxes[viewer].append(message)

    def deliver(self) -> None:
        for viewer, messages in self._boxes.items():
            viewer.send(b"[%b]" % b",".join(messages))
