"""Messages that wait for their commit, and the viewers that they go to."""

from collections import defaultdict
from collections.abc import Iterable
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

    def post_update(self, watchers: Iterable[Viewer], game: GameId, seq: int, now: int, output: Output) -> None:
        def update(private: bytes) -> bytes:
            return encode(Update(game, seq, now, public, Raw(private)))  # type: ignore[arg-type]

        public, boxes = Raw(output.public or b"[]"), self._boxes
        shared = update(b"[]") if output.public else None
        for viewer in watchers:
            if output.private and (own := output.private.get(viewer.player)):
                boxes[viewer].append(update(own))
            elif shared:
                boxes[viewer].append(shared)

    def deliver(self) -> None:
        for viewer, messages in self._boxes.items():
            viewer.send(b"[%b]" % b",".join(messages))
