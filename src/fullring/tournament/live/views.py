"""What the desk of a live tournament shows to staff. Seats count from 0."""

from typing import Literal

from msgspec import Struct

from fullring.game import PlayerId
from fullring.tournament.views import EntryStatus

DeskAct = Literal[
    "entered",
    "refunded",
    "rebuy",
    "add-on",
    "add-ons-ended",
    "knocked-out",
    "undone",
    "undo-failed",
    "sent",
    "announced",
    "counted",
    "deal-offered",
    "deal-accepted",
    "deal-refused",
    "handed-over",
]


class Spot(Struct, frozen=True):
    table: int
    seat: int


class DeskEntry(Struct):
    id: int
    player: PlayerId
    nickname: str
    status: EntryStatus
    spot: Spot | None
    cash: bool
    """Whether it was paid for in cash, and so is paid in cash."""
    rebuys: int
    may_rebuy: bool
    may_add_on: bool
    count: int | None
    """Its chips, while a count of them holds."""
    place: int | None
    tied: bool


class SeatChange(Struct, frozen=True):
    id: int
    entry: int
    nickname: str
    origin: Spot | None
    """None for a late entry or an alternate."""
    to: Spot


class Imbalance(Struct):
    table: int
    """It must give up the player who is due the big blind."""
    to: int
    seats: list[int]
    """Those that are free there. The first is the one to offer."""


class LastOut(Struct):
    id: int
    entries: list[int]
    paid: int
    """The prizes that an undo would take back."""


class CashDue(Struct):
    """All that an entry has been paid, as a prize, a settlement or a refund."""

    entry: int
    nickname: str
    cash: bool
    amount: int = 0
    due: int = 0
    """Cash that staff have yet to hand over, or to take back if it is negative."""


class DeskLine(Struct, frozen=True):
    at: int
    by: str
    act: DeskAct
    names: list[str]
    amount: int = 0
    cash: bool = False


class TournamentDesk(Struct):
    entries: list[DeskEntry]
    """In order of arrival, which is the alternates' order."""
    moves: list[SeatChange]
    """Yet to be announced."""
    imbalance: Imbalance | None
    last_out: LastOut | None
    """While it can be undone."""
    payouts: list[CashDue]
    log: list[DeskLine]
    """The latest first."""
    closed: bool
    """Whether it takes no more orders."""
