"""The HTTP API's types for the house games."""

from msgspec import Struct

from fullring.game import GameId
from fullring.housegames.commands import Choice
from fullring.housegames.settings import GameName, HouseGameRules, Pays
from fullring.housegames.views import RoundView
from fullring.money import CurrencyCode
from fullring.table.views import CardText


class Edges(Struct):
    """What the house keeps under the player's best play. Below 0 the player has the edge."""

    ante: float
    """For each ante, with no side bet."""
    error: float | None
    """The standard error of `ante` if it is sampled, and None if it is exact."""
    side: float
    """For each unit of the side bet, played for that bet alone."""
    together: float
    """For each ante, with the side bet within the limits that suits the player best, which may be none."""


class HouseGameSheet(Struct):
    game: GameName
    rules: HouseGameRules
    edges: Edges


class Working(Struct):
    """The edges of rules that are being edited."""

    done: float
    """From 0 to 1."""
    edges: Edges | None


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
