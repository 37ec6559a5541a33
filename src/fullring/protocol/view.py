"""What a client knows of one game, kept up to date from the socket's messages."""

from collections.abc import Iterable
from typing import TypeVar

from fullring.game import Event, Part
from fullring.protocol.socket import Snapshot, Update
from fullring.speed.views import AtEntry

P = TypeVar("P", bound=Part)


class MissedUpdate(Exception):
    pass


class GameView:
    def __init__(self, snapshot: Snapshot, entry: int = 0) -> None:
        """In a Speed pool it follows one entry, from table to table."""
        self.seq, self._entry = snapshot.seq, entry
        self.parts: dict[type[Part], Part] = {}
        self._take(snapshot.parts)

    def __getitem__(self, kind: type[P]) -> P:
        return self.parts[kind]  # type: ignore[return-value]

    def apply(self, update: Update) -> list[Event]:
        """Take an update's parts, and return its other events."""
        if update.seq != self.seq + bool(update.public):
            raise MissedUpdate(f"update {update.seq} came after {self.seq}")
        self.seq = update.seq
        return self._take((*update.public, *update.private))

    def _take(self, events: Iterable[Event]) -> list[Event]:
        told: list[Event] = []
        for event in events:
            if isinstance(event, AtEntry):
                told += self._take(event.events) if event.entry == self._entry else []
            elif isinstance(event, Part):
                self.parts[type(event)] = event
            else:
                told.append(event)
        return told
