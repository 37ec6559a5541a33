"""What a player may propose to their table (T16), and the tournament that it makes."""

from typing import Annotated, Literal

from msgspec import Meta, structs

from fullring.cash.settings import CashSettings
from fullring.money import find_currency
from fullring.tournament.settings import Breaks, Level, Minutes, Prizes, Setting, Structure, TournamentSettings, Window

MOST_RE_ENTRIES = 100


class ProposedRules(Setting, frozen=True):
    chips: Annotated[int, Meta(ge=1, le=10**6)]
    """The starting stack, and the buy-in in whole units of the table's currency."""
    minutes: Minutes = 10
    """Of each level."""
    small_blind: Literal[1, 2, 5, 10, 15, 25, 50, 100, 250, 500, 1000] = 10
    """Of the first level. The big blind is twice that."""
    prizes: Prizes = Prizes("winner")
    late_registration: Window | None = None
    rebuys: Annotated[int, Meta(ge=0, le=100)] = 0
    rebuy_window: Window | None = None
    breaks: Breaks | None = None
    time_zone: Annotated[str, Meta(max_length=64)] = "UTC"
    """For hourly breaks."""

    def buy_in(self, table: CashSettings) -> int:
        unit: int = 10 ** find_currency(table.currency).decimals
        return self.chips * unit

    def tournament(self, table: CashSettings, now: int) -> TournamentSettings:
        return TournamentSettings(
            name=table.name,
            currency=table.currency,
            variant=table.variant,
            limit=table.limit,
            straight_over_trips=table.straight_over_trips,
            seats=table.seats,
            buy_in=self.buy_in(table),
            stack=self.chips,
            start="scheduled",
            starts_at=now,
            max_players=table.seats,
            time_zone=self.time_zone,
            groups=table.groups,
            structure=Structure((Level(self.small_blind, 2 * self.small_blind, minutes=self.minutes),)),
            breaks=self.breaks,
            timing=structs.replace(table.timing, called_seconds=0),
            late_registration=self.late_registration,
            re_entries=MOST_RE_ENTRIES if self.late_registration else 0,
            rebuys=self.rebuys,
            rebuy_window=self.rebuy_window,
            prizes=self.prizes,
            api_bots=table.api_bots,
        )
