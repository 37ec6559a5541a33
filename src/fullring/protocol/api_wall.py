"""The HTTP API's types for wall screens. Nothing that a screen is sent holds a member's id or stack."""

from typing import Annotated

from msgspec import Meta, Struct

from fullring.cash.settings import CashSettings
from fullring.floor.views import BoardTable
from fullring.game import GameId
from fullring.protocol.api_people import Body, Currency, Typed
from fullring.tournament.settings import TournamentSettings
from fullring.tournament.views import Blinds, Ending, Phase, PlayClock, Stop


class NewWallLink(Body):
    name: Typed = ""
    """Where the screen hangs."""
    tournament: Annotated[GameId, Meta(pattern=r"^\w+$", max_length=40)] | None = None
    """For an address that opens on its clock. The token is good for every screen all the same."""


class WallLink(Struct):
    id: str
    name: str
    author: str
    """A nickname."""
    at: int


class SharedWallLink(Struct):
    """Given once, as only a hash of the token is kept."""

    id: str
    url: str
    qr: str


class WallGame(Struct):
    settings: CashSettings
    currency: Currency
    tables: list[BoardTable]
    """The main table first."""
    waiting: list[str]
    """Nicknames."""


class WallTournament(Struct):
    id: GameId
    name: str
    phase: Phase
    entrants: int


class WallLists(Struct):
    now: int
    room_name: str
    games: list[WallGame]
    jackpot: int
    """The posted amount."""
    jackpot_currency: Currency
    tournaments: list[WallTournament]


class WallWinner(Struct):
    place: int
    nickname: str
    prize: int


class WallClock(Struct):
    now: int
    settings: TournamentSettings
    currency: Currency
    phase: Phase
    ending: Ending | None
    starts_at: int | None
    """Of the first or the next day."""
    blinds: Blinds
    next_blinds: Blinds
    clock: PlayClock
    stop: Stop | None
    hand_for_hand: bool
    entrants: int
    left: int
    waiting: int
    average_stack: int
    pool: int
    prizes: list[int]
    winners: list[WallWinner]
    """Once it is finished, the first places with what they were paid, which a deal may have changed."""
