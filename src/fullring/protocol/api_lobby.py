"""The HTTP API's types for the lobby."""

from msgspec import Struct

from fullring.cash.commands import StaffOrder
from fullring.cash.views import CashListing
from fullring.floor.views import BoardGame
from fullring.game import GameId
from fullring.housegames.views import HouseListing
from fullring.protocol.api_people import RequestId
from fullring.speed.views import PoolListing
from fullring.table.views import LimitName, VariantName
from fullring.tournament.views import TournamentListing


class Lobby(Struct):
    tables: list[CashListing]
    pools: list[PoolListing]
    entries: dict[GameId, list[int]]
    """The entries that the member holds in each pool. Nobody learns another's."""
    tournaments: list[TournamentListing]
    entered: dict[GameId, list[int]]
    """The member's entries that are still in each tournament, or wait for it."""
    house_tables: list[HouseListing]
    """The shared ones, and the member's own."""
    live_games: list[BoardGame]


class Practice(Struct, forbid_unknown_fields=True):
    variant: VariantName = "holdem"
    limit: LimitName = "no-limit"


class TableOrder(Struct, forbid_unknown_fields=True):
    order: StaffOrder
    id: RequestId | None = None
    """Made by the client, so that an order that is sent again takes effect once."""


class Opened(Struct):
    game: GameId
