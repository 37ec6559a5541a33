"""What a pool tells its players. To each of their entries it looks like one cash table whose company keeps changing."""

from fullring.cash.views import Place, StoodUp, TopUpFailed
from fullring.game import Listing, Part
from fullring.speed.settings import PoolSettings
from fullring.table.views import TableEvent, TablePart


class InPool(Part):
    entry: int
    held: list[int]
    """All the entries that the viewer holds in this pool."""
    most: int
    fast_fold: int | None
    """What a `fast-fold` names, while one is allowed: when facing a bet, and once the hand is over."""


EntryEvent = TablePart | Place | InPool | TableEvent | StoodUp | TopUpFailed


class AtEntry(Part):
    """The parts and events of one of the viewer's entries. Each part replaces only that entry's last."""

    entry: int
    events: list[EntryEvent]


class PoolListing(Listing):
    settings: PoolSettings
    players: int
    entries: int
    """Neither counts house bots."""
    paused: bool
