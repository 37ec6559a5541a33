"""What can be asked of a tournament's director. At its tables, players send what they would at any table."""

from datetime import date
from typing import Annotated

from msgspec import Meta, Struct

from fullring.game import Command, PlayerId, Purchase
from fullring.money import CurrencyCode
from fullring.tournament.settings import LevelNumber, Minutes

Number = Annotated[int, Meta(ge=0, le=2**53)]


class Traveller(Struct, frozen=True, forbid_unknown_fields=True):
    """Sending these is consent to pass them to a live event's organiser, should the sender win (F5)."""

    name: Annotated[str, Meta(max_length=100)]
    born: date
    nationality: Annotated[str, Meta(max_length=60)]


class Register(Purchase):
    """Enter, late or again if need be."""

    ticket: Number | None = None
    pays_in: CurrencyCode | None = None
    """The wallet to pay from, if not the one in the tournament's currency (C14)."""
    day: Number | None = None
    """Which Day 1, from 0; None for the next that is open."""
    traveller: Traveller | None = None
    boosts: bool = True
    """Whether to be offered a Twister's BOOST."""


class Unregister(Command):
    """Before the start, or from the waiting list."""

    entry: Number


class Rebuy(Purchase):
    entry: Number


class TakeAddOn(Purchase):
    entry: Number


class Decline(Command):
    """Turn down the rebuy or the add-on that is on offer."""

    entry: Number


class WantDeal(Command):
    """Tick "Let's make a deal". Off takes the tick back, or declines the others' wish."""

    on: bool


class AcceptDeal(Command):
    terms: Number
    yes: bool


class Support(Command):
    """A player's vote on what a host who is playing wants to do (T14)."""

    motion: Number
    yes: bool


class Boost(Command):
    offer: Number
    yes: bool


class PausePlay(Command):
    on: bool


class StartNow(Command):
    """Ahead of its time, or before a Sit & Go is full."""


class SetLevel(Command):
    level: LevelNumber
    seconds_left: Annotated[int, Meta(ge=1, le=86_400)] | None = None
    """None for the level's whole length."""


class ExtendRegistration(Command):
    minutes: Minutes


class MoveEntry(Command):
    entry: Number
    table: Number


class Disqualify(Command):
    entry: Number


class RemoveNoShows(Command):
    """Refund those who have never come to their table."""


class RefusePlayer(Command):
    """Refund their entries that have yet to play, and take no more from them."""

    player: Annotated[PlayerId, Meta(max_length=40)]


class CancelTournament(Purchase):
    revision: Number
    """Of the settlement that the sender has seen."""
    series: bool = False
    """Whether to end its repeats too."""


class SecondMotion(Command):
    motion: Number
    yes: bool


class Tend(Command):
    """The director's own alarm: do all that is due."""


TournamentCommand = Register | Unregister | Rebuy | TakeAddOn | Decline | WantDeal | AcceptDeal | Support | Boost
DirectorOrder = (
    PausePlay
    | StartNow
    | SetLevel
    | ExtendRegistration
    | MoveEntry
    | Disqualify
    | RemoveNoShows
    | RefusePlayer
    | CancelTournament
    | SecondMotion
)
"""These come through the HTTP API, which checks the sender's role."""
