"""The HTTP API's types for tournaments."""

from msgspec import Struct

from fullring.game import GameId
from fullring.protocol.api_people import RequestId
from fullring.tournament.commands import DirectorOrder
from fullring.tournament.live.commands import DeskOrder
from fullring.tournament.reports import Ballot, Standing, TableRow
from fullring.tournament.settings import Players, TournamentSettings
from fullring.tournament.views import Billing, Blinds, Entries, Notice, Progress


class TournamentDetails(Struct):
    """Also of one that is long over, which the socket no longer serves."""

    billing: Billing
    progress: Progress
    own: Entries
    levels: list[Blinds]
    """From the first, to well past the present one."""
    prizes: list[int]
    """From first place down, for the entries so far or the smallest field."""
    tables: list[TableRow]
    notices: list[Notice]
    ballot: Ballot | None
    """Set while a motion is open in which the viewer has a vote."""
    may_change_field: bool
    """Whether the viewer may still extend registration or remove no-shows."""


class Standings(Struct):
    total: int
    """How many rows match."""
    rows: list[Standing]
    own: list[Standing]
    """The viewer's, where they match but are on another page."""
    no_shows: int
    """How many entries of the whole field `remove-no-shows` would take."""


class PastTournament(Struct):
    id: GameId
    name: str
    ended: int
    cancelled: bool
    currency: str
    entrants: int
    pool: int
    winner: str | None


class Draft(Struct, forbid_unknown_fields=True):
    settings: TournamentSettings
    players: Players
    """The field to expect."""


class Outline(Struct):
    levels: list[Blinds]
    pool: int
    prizes: list[int]
    bounty_pool: int
    backing: int
    """What the house must set aside."""
    draws: list[list[int]]
    """If the pool is drawn, the prizes for each row of the odds."""


class Forecast(Struct):
    """From simulated play."""

    minutes: int
    level: int


class TournamentOrder(Struct, forbid_unknown_fields=True):
    order: DirectorOrder
    id: RequestId | None = None
    """Made by the client, so that an order that is sent again takes effect once."""


class SendDeskOrder(Struct, forbid_unknown_fields=True):
    id: RequestId
    """Made by the client, so that an order that is sent again takes effect once."""
    order: DeskOrder
