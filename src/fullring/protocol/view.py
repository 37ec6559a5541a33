"""What a client knows of one game, kept up to date from the socket's messages."""

from typing import TypeVar

from fullring.game import Event, Part
from fullring.protocol.socket import Snapshot, Update

P = TypeVar("P", bound=Part)


class MissedUpdate(Exception):
    pass


class GameView:
    def __init__(self, snapshot: Snapshot) -> None:
        self.seq = snapshot.seq
        self.parts: dict[type[Part], Part] = {type(part): part for part in snapshot.parts}

    def __getitem__(self, kind: type[P]) -> P:
        return self.parts[kind]  # type: ignore[return-value]

    def apply(self, update: Update) -> list[Event]:
        """Take an update's parts, and return its other events."""
        if update.seq != self.seq + bool(update.public):
            raise MissedUpdate(f"update {update.seq} came after {self.seq}")
        self.seq = update.seq
        told: list[Event] = []
        for event in (*update.public, *update.private):
            if isinstance(event, Part):
                self.parts[type(event)] = event
            else:
                told.append(event)
        return told
