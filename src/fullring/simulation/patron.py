"""A simulated connection. It knows what the bytes that it was sent say, and nothing else."""

from fullring.game import BrokenInvariant, Event, GameId, PlayerId
from fullring.protocol.socket import Ack, Closed, Refused, ServerMessage, Snapshot, Stalled, Update, decode_frame
from fullring.protocol.view import GameView


class Patron:
    def __init__(self, player: PlayerId) -> None:
        self.player = self.nickname = player
        self.views: dict[GameId, GameView] = {}
        self.events: list[Event] = []
        self.receipts: dict[str, Refused | None] = {}
        """The latest answer to each command; None for an acknowledgement."""
        self.stalls = 0
        self._acknowledged: set[str] = set()

    def send(self, frame: bytes) -> None:
        for message in decode_frame(frame):
            self.take(message)

    def take(self, message: ServerMessage) -> None:
        match message:
            case Update() if message.game in self.views:
                self.events += self.views[message.game].apply(message)
            case Snapshot():
                self.views[message.game] = GameView(message)
            case Ack():
                if message.id in self._acknowledged:
                    raise BrokenInvariant(f"{self.player}'s command {message.id} took effect twice")
                self._acknowledged.add(message.id)
                self.receipts[message.id] = None
            case Refused():
                self.receipts[message.id or ""] = message
            case Stalled() | Closed():
                self.stalls += isinstance(message, Stalled)
                self.views.pop(message.game, None)
