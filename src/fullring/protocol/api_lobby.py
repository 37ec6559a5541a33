"""The HTTP API's types for the lobby."""

from msgspec import Struct

from fullring.cash.views import CashListing
from fullring.game import GameId


class Lobby(Struct):
    tables: list[CashListing]


class Opened(Struct):
    game: GameId
