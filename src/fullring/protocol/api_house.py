"""The HTTP API's types for the house games."""

from msgspec import Struct

from fullring.game import GameId, PlayerId
from fullring.housegames.commands import Choice
from fullring.housegames.odds.edges import Edges
from fullring.housegames.settings import GameName, HouseGameRules, Pays
from fullring.housegames.views import Cover, RoundView
from fullring.money import CurrencyCode
from fullring.proof import Proof
from fullring.table.views import CardText


class HouseGameSheet(Struct):
    game: GameName
    rules: HouseGameRules
    edges: Edges
    cover: Cover


class Working(Struct):
    """The edges of rules that are being edited."""

    done: float
    """From 0 to 1."""
    edges: Edges | None
    cover: Cover


class SaveRules(Struct, forbid_unknown_fields=True):
    rules: HouseGameRules
    player_has_edge: bool = False
    """The host's confirmation, without which such rules are refused."""


class PlayHouseGame(Struct, forbid_unknown_fields=True):
    game: GameName
    shared: bool = False
    currency: CurrencyCode = "chips"


class Hint(Struct):
    turn: int
    best: Choice
    values: dict[Choice, float]
    """The round's expected net result after each choice and best play, side bet included, in the smallest unit."""
    exact: bool


class PastRound(Struct):
    table: GameId
    at: int
    pays: Pays
    currency: str
    round: RoundView
    discards: list[CardText]
    player: PlayerId
    """Whose copy it is."""
    proof: Proof | None
    """It opens the cards in this copy, and no others (I4)."""
