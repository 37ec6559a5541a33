"""One stack in a pool."""

from msgspec import Struct, field

from fullring.cash.commands import Wishes
from fullring.cash.sitting import AWAY_MS
from fullring.cash.views import Parting
from fullring.game import PlayerId
from fullring.game.till import Purse
from fullring.table.seat import Seat


class Entry(Struct, omit_defaults=True):
    id: int
    number: int | None
    """Among its player's entries. None once it has left, and is kept only for chips that may yet come back to it."""
    seat: Seat
    """Between hands. A table is lent a copy with the stack, and gives one back."""
    purse: Purse = field(default_factory=Purse)
    wishes: Wishes = Wishes()
    """Kept as at any table, although a pool has none of their features."""
    table: int | None = None
    hands: list[int] = []
    """The tables that have a seat in its name: its own, and those at which it has folded and moved on."""
    bought: int = 0
    returned: int = 0
    """From hands that it had moved on from, as when one is void. Both join the stack between hands."""
    auto_top_up: int | None = None
    top_up_due: bool = False
    parting: Parting = "left"
    last_turn: int = 0
    """Its next table's turns are numbered above this, so that a late move can never land there."""

    @property
    def player(self) -> PlayerId:
        return self.seat.player

    def chips(self) -> int:
        """Those that are not at a table."""
        return self.seat.stack + self.bought + self.returned

    def lapses(self) -> int | None:
        """When it loses its place, if its player is sitting out or offline."""
        since = self.seat.away_since or self.seat.offline_since
        return since + AWAY_MS if since and self.table is None and not self.seat.bot else None
