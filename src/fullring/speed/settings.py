"""What the host chooses for a Speed pool."""

from typing import Annotated

from msgspec import Meta, Struct, structs

from fullring.cash.house_rules import ComingBack, Rake
from fullring.cash.settings import CashSettings
from fullring.money import Amount, CurrencyCode, PositiveAmount
from fullring.speed.commands import MOST_ENTRIES
from fullring.table.clock import Timing


class PoolSettings(Struct, frozen=True, forbid_unknown_fields=True):
    """The fields that a cash table also has mean the same here."""

    name: Annotated[str, Meta(max_length=40)]
    currency: CurrencyCode = "chips"
    small_blind: Amount = 100
    big_blind: PositiveAmount = 200
    ante: Amount = 0
    min_buy_in: PositiveAmount = 4000
    max_buy_in: PositiveAmount = 20_000
    seats: Annotated[int, Meta(ge=2, le=10)] = 6
    """At each table."""
    entries: Annotated[int, Meta(ge=1, le=MOST_ENTRIES)] = 4
    """The most that one player may hold."""
    bots: Annotated[int, Meta(ge=0, le=45)] = 0
    """House bots in the whole pool. They are dealt in only with people."""
    muck: bool = True
    auto_top_up: bool = True
    groups: Annotated[list[Annotated[str, Meta(max_length=40)]], Meta(max_length=50)] = []
    timing: Timing = Timing(pause_ms=1200)
    coming_back: ComingBack = "two-hours"
    rake: Rake | None = None
    api_bots: bool = False

    def table(self) -> CashSettings:
        """The settings of each of its tables: no-limit Hold'em with no side features."""
        shared = structs.asdict(self)
        shared["bots"] = min(self.bots, self.seats - 1)
        del shared["entries"]
        return CashSettings(**shared, straddle="none", rabbit=False, tournament_votes=False)
