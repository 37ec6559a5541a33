"""What a client knows of one game, kept up to date from the socket's messages."""

from collections.abc import Iterable, Iterator
from typing import TypeVar

from fullring.game import Event, Part
from fullring.protocol.socket import Snapshot, Update
from fullring.speed.views import AtEntry
from fullring.table.views import Felt, OwnSalts, Salts, Sealed

P = TypeVar("P", bound=Part)


class MissedUpdate(Exception):
    pass


def for_entry(message: Snapshot | Update, entry: int) -> Iterator[Event]:
    """A message's parts and events in order. In a Speed pool, those that concern one entry."""
    for event in message.parts if isinstance(message, Snapshot) else (*message.public, *message.private):
        if not isinstance(event, AtEntry):
            yield event
        elif event.entry == entry:
            yield from event.events


class GameView:
    def __init__(self, snapshot: Snapshot, entry: int = 0) -> None:
        """In a Speed pool it follows one entry, from table to table."""
        self.seq, self._entry = snapshot.seq, entry
        self.parts: dict[type[Part], Part] = {}
        self._take(for_entry(snapshot, entry))

    def __getitem__(self, kind: type[P]) -> P:
        return self.parts[kind]  # type: ignore[return-value]

    def current(self) -> dict[type[Part], Part]:
        """The parts that a snapshot would have. A hand's proof is never taken back: it just names an older hand."""
        hand = self[Felt].hand
        return {
            kind: part
            for kind, part in self.parts.items()
            if not isinstance(part, Sealed | Salts | OwnSalts) or (hand and hand.number == part.hand)
        }

    def apply(self, update: Update) -> list[Event]:
        """Take an update's parts, and return its other events."""
        if update.seq != self.seq + bool(update.public):
            raise MissedUpdate(f"update {update.seq} came after {self.seq}")
        self.seq = update.seq
        return self._take(for_entry(update, self._entry))

    def _take(self, events: Iterable[Event]) -> list[Event]:
        told: list[Event] = []
        for event in events:
            if isinstance(event, Part):
                self.parts[type(event)] = event
            else:
                told.append(event)
        return told
