"""What the host chooses for a tournament. Money is in the currency's smallest unit, and chips are whole."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from fullring.money import Amount, CurrencyCode
from fullring.table.clock import Timing
from fullring.table.views import LimitName, VariantName

MOST_PLAYERS = 20_000

Chips = Annotated[int, Meta(ge=0, le=10**9)]
PositiveChips = Annotated[int, Meta(ge=1, le=10**9)]
Price = Annotated[int, Meta(ge=0, le=10**9, extra={"money": True})]
Minutes = Annotated[int, Meta(ge=1, le=1440)]
Players = Annotated[int, Meta(ge=2, le=MOST_PLAYERS)]
LevelNumber = Annotated[int, Meta(ge=1, le=200)]
Time = Annotated[int, Meta(ge=0, le=2**42)]
Weekday = Literal["mon", "tue", "wed", "thu", "fri", "sat", "sun"]


class Setting(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Level(Setting, frozen=True):
    small_blind: Chips
    big_blind: PositiveChips
    ante: Chips = 0
    minutes: Minutes = 10


class Structure(Setting, frozen=True):
    """The blinds (T3). The default ladder climbs from the last level that is written here."""

    levels: Annotated[tuple[Level, ...], Meta(min_length=1, max_length=200)] = (Level(50, 100),)
    big_blind_ante: bool = False
    """Whether the big blind pays the ante for the table."""


class Breaks(Setting, frozen=True):
    """Give one of `every_minutes` of play and `at_minute` of each hour (T4)."""

    minutes: Annotated[int, Meta(ge=1, le=120)] = 5
    every_minutes: Minutes | None = None
    at_minute: Annotated[int, Meta(ge=0, le=59)] | None = None


class Window(Setting, frozen=True):
    """The first so many levels, or minutes of play. Give one of them."""

    levels: LevelNumber | None = None
    minutes: Minutes | None = None


class AddOn(Setting, frozen=True):
    price: Price
    chips: PositiveChips
    after_level: LevelNumber


class Prizes(Setting, frozen=True):
    """T12. `field` is a table worked out from the number of entries."""

    kind: Literal["winner", "percent", "fixed", "field"] = "field"
    percent: Annotated[tuple[Annotated[float, Meta(gt=0, le=100)], ...], Meta(max_length=3000)] = ()
    """From first place down, to two decimals."""
    amounts: Annotated[tuple[Amount, ...], Meta(max_length=3000)] = ()


class Repeat(Setting, frozen=True):
    days: Annotated[tuple[Weekday, ...], Meta(min_length=1, max_length=7)]
    time: Annotated[str, Meta(max_length=8)]
    """On the clock of the tournament's time zone, such as `20:00`."""


class TournamentSettings(Setting, frozen=True):
    name: Annotated[str, Meta(max_length=40)]
    currency: CurrencyCode = "chips"
    variant: VariantName = "holdem"
    limit: LimitName = "no-limit"
    straight_over_trips: bool = False
    """For Six Plus (H6)."""
    seats: Annotated[int, Meta(ge=2, le=10)] = 9
    """At each table."""
    buy_in: Price = 1000
    fee: Price = 0
    guarantee: Amount = 0
    """The house makes up the pool to this. With no buy-in it is the house's own prize pool."""
    stack: PositiveChips = 10_000

    start: Literal["scheduled", "when-full"] = "scheduled"
    starts_at: Time | None = None
    min_players: Players = 2
    max_players: Players = 10_000
    """The most in play at once. A Sit & Go starts with this many."""
    waiting_list: bool = False
    repeat: Repeat | None = None
    reopens: bool = False
    """Whether a Sit & Go is followed by another when it fills."""
    time_zone: Annotated[str, Meta(max_length=64)] = "UTC"
    """The room's, for repeats and hourly breaks."""
    groups: Annotated[list[Annotated[str, Meta(max_length=40)]], Meta(max_length=50)] = []
    """The groups of members that it is open to; empty for the whole room."""

    structure: Structure = Structure()
    breaks: Breaks | None = None
    timing: Timing = Timing()
    late_registration: Window | None = None
    bubble_pause: bool = False
    re_entries: Annotated[int, Meta(ge=0, le=100)] = 0
    rebuys: Annotated[int, Meta(ge=0, le=100)] = 0
    """For each player."""
    rebuy_window: Window | None = None
    rebuy_when_short: bool = False
    """Also at or under the starting stack, and not only with no chips."""
    add_on: AddOn | None = None

    prizes: Prizes = Prizes()
    hand_for_hand: Annotated[tuple[Literal["bubble", "last-two-tables", "in-the-money"], ...], Meta(max_length=3)] = (
        "bubble",
        "last-two-tables",
    )
    deals: bool = True
    deal_reserve: Amount = 0
    """Kept out of a deal, and played for. At most the step from second prize to first counts."""

    @property
    def smallest_field(self) -> int:
        return self.max_players if self.start == "when-full" else self.min_players

    def house_share(self, collected: int) -> int:
        """What the house adds to this much in buy-ins, rebuys and add-ons."""
        return max(0, self.guarantee - collected) if self.buy_in else self.guarantee
