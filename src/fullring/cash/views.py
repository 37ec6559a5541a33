"""What a cash game tells its viewers, beyond what any table does."""

from typing import Literal

from msgspec import Struct

from fullring.cash.settings import CashSettings
from fullring.game import Event, Listing, Part, PlayerId


class CashTable(Part):
    settings: CashSettings
    closing: bool


class OwnSeat(Struct):
    seat: int
    sit_out: Literal["next-hand", "next-big-blind"] | None
    """A wish to sit out that has yet to take effect."""
    owes_live: int
    owes_dead: int
    """What being dealt in before the big blind comes round would cost (C4, C6)."""
    wait_for_big_blind: bool
    chips_coming: int
    """Bought during this hand; they arrive after it."""
    may_add: tuple[int, int] | None
    """The least and most that can be added now."""
    auto_top_up: int | None
    auto_time_bank: bool
    bank: int


class Place(Part):
    """Where the viewer stands with this game."""

    seat: OwnSeat | None


class TopUpFailed(Event):
    """The wallet could not pay for an automatic top-up, which is now off."""


class StoodUp(Event):
    """Told to a player whose stack has gone back to their wallet."""

    amount: int
    why: Literal["left", "away-too-long", "table-closed"]


class CashListing(Listing):
    settings: CashSettings
    players: list[PlayerId]
    nicknames: list[str]


CashPart = CashTable | Place
CashEvent = TopUpFailed | StoodUp
