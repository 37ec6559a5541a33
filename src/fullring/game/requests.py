"""What a machine asks of the world outside it. A request is committed with its command, and answered by another."""

from fullring.game.messages import Command, Message, PlayerId, Presence, Rename, Resume
from fullring.game.refusal import Params


class Hold(Message):
    """Move money from a player's wallet to the game's holds. The game then takes it or gives it back."""

    player: PlayerId
    amount: int
    currency: str
    note: str


class Answer(Command):
    request: Hold
    refusal: str | None = None
    params: Params = {}


RuntimeCommand = Resume | Presence | Rename | Answer
"""The commands that every machine takes."""
