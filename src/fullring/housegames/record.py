"""A finished round, kept for good."""

from msgspec import Struct, json

from fullring.cards import parse_cards
from fullring.game import PlayerId
from fullring.housegames.definition import Ending
from fullring.housegames.round import game_of
from fullring.housegames.settings import Pays
from fullring.housegames.views import RoundView
from fullring.proof import SealedDeck
from fullring.table.views import CardText

ROUND_VERSION = 1


class RoundRecord(Struct):
    pays: Pays
    currency: str
    round: RoundView
    discards: dict[PlayerId, list[CardText]]
    """Each is for its own player's eyes."""
    sealed: SealedDeck | None = None
    """It opens cards that nobody was shown, so it never leaves the room (I4)."""


def adds_up(record: bytes) -> bool:
    """Whether a stored round's cards and bets give the results that it states."""
    kept = json.decode(record, type=RoundRecord)
    game, board, dealer = (
        game_of(kept.pays),
        *(parse_cards("".join(it)) for it in (kept.round.board, kept.round.dealer)),
    )
    return all(
        game.settle(Ending(box.bets, box.choices, parse_cards("".join(box.cards)), board, dealer)) == box.results
        for box in kept.round.boxes
    )
