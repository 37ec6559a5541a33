"""What is worked out only when someone asks: standings, tables, and the settlement of a cancellation."""

from typing import Literal

from msgspec import Struct

from fullring.game import GameId, PlayerId
from fullring.tournament.views import EntryStatus


class Standing(Struct):
    entry: int
    player: PlayerId
    nickname: str
    bot: bool
    status: EntryStatus
    place: int | None
    """By chips while playing. That of a player who is out falls if others still enter."""
    tied: bool
    stack: int
    table: int | None
    rebuys: int
    prize: int | None
    no_show: bool
    day: int
    bounty: int
    bounties: int
    merged: bool
    removal: Literal["disqualified", "no-show"] | None


class TableRow(Struct):
    id: GameId
    number: int
    players: int


class Payment(Struct):
    entry: int
    player: PlayerId
    nickname: str
    chips: int
    amount: int
    ticket: int
    """How much of the amount comes back as a ticket."""
    day: int
    refund: int
    """With the next three, it makes up the amount."""
    next_prize: int
    bounty: int
    share: int


class Ballot(Struct):
    """A player's say in a motion."""

    motion: int
    voted: bool
    gets: int | None
    """From the cancellation, for all of their entries. None in a disqualification."""
    ticket: int
    """How much of that comes back as tickets."""


class SettlementPreview(Struct):
    """What cancelling now would pay."""

    rule: str
    """Such as `X4`."""
    revision: int
    payments: list[Payment]
    house_adds: int
    """Negative if the house keeps something."""
    after_deal: bool = False
    needs_agreement: bool = False
    """Whether the viewer's order would become a motion."""
    satellites: list[str] = []
    """The names of those that would be cancelled with it."""
