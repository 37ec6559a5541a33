"""What the host chooses for a tournament. Money is in the currency's smallest unit, and chips are whole."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from fullring.game import GameId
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
AfterMinutes = Annotated[int, Meta(ge=0, le=365 * 1440)]
Multiplier = Annotated[int, Meta(ge=1, le=100_000)]
Time = Annotated[int, Meta(ge=0, le=2**42)]
Weekday = Literal["mon", "tue", "wed", "thu", "fri", "sat", "sun"]


def is_name(text: str) -> bool:
    """Whether it shows on one line. Python calls a phone's no-break space, and the joiner in an emoji, unprintable."""
    visible = text.replace("\xa0", " ").replace("\u200d", "")
    return bool(visible.strip()) and visible.isprintable()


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


class Bounty(Setting, frozen=True):
    """F1 to F3."""

    kind: Literal["knockout", "progressive", "mystery"] = "knockout"
    percent: Annotated[int, Meta(ge=1, le=100)] = 50
    """Of the buy-in."""
    cash_percent: Annotated[int, Meta(ge=1, le=99)] = 50
    """How much of a progressive bounty is paid at once."""
    starts: Literal["entries-closed", "level", "money", "day-2"] = "entries-closed"
    """For mystery bounties, and never while entries are open."""
    after_level: LevelNumber | None = None


class Package(Setting, frozen=True):
    """A seat at a live event (F5)."""

    organiser: Annotated[str, Meta(max_length=80)]
    description: Annotated[str, Meta(max_length=1000)] = ""
    travel: Price = 0
    """Paid as money, beside the seat."""


class Satellite(Setting, frozen=True):
    """F5 and F8. The room fills in the name and value of a `target`."""

    target: Annotated[GameId, Meta(max_length=40)] | None = None
    target_name: Annotated[str, Meta(max_length=80)] = ""
    value: Price = 10_000
    """Of each ticket: the target's buy-in and fee, or a live seat's price."""
    direct_seat: bool = False
    """Whether winners are registered in the target at once."""
    package: Package | None = None
    ticket_days: Annotated[int, Meta(ge=1, le=1000)] = 90


class LaterDay(Setting, frozen=True):
    after_minutes: AfterMinutes
    last_level: LevelNumber | None = None
    """None for the last day, which plays to a winner."""


class Flights(Setting, frozen=True):
    """F6. Each day starts so many minutes after `starts_at`, by the room's clock."""

    carry: Literal["regular", "best-stack", "stack-builder"] = "regular"
    day_ones: Annotated[tuple[AfterMinutes, ...], Meta(min_length=1, max_length=26)] = (0, 1440)
    last_level: LevelNumber = 8
    """Of each Day 1."""
    later_days: Annotated[tuple[LaterDay, ...], Meta(min_length=1, max_length=9)] = (LaterDay(2880),)


class Odds(Setting, frozen=True):
    multiplier: Multiplier
    chances: Annotated[int, Meta(ge=1, le=10**9)]


_ODDS = {2: 15_186, 4: 3025, 6: 1600, 10: 160, 20: 20, 50: 5, 100: 2, 200: 1, 1000: 1}


class Twister(Setting, frozen=True):
    """F9 and F10."""

    odds: Annotated[tuple[Odds, ...], Meta(min_length=1, max_length=16)] = tuple(Odds(*row) for row in _ODDS.items())
    out_of: Annotated[int, Meta(ge=1, le=10**9)] = 20_000
    boost: bool = False
    boost_on: Annotated[tuple[Multiplier, ...], Meta(max_length=16)] = (2, 4)
    """The first multipliers that may be boosted."""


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

    entries_at_once: Annotated[int, Meta(ge=1, le=8)] = 1
    """For each player (F4). Re-entries come on top."""
    seats_only: bool = False
    """Whether only a ticket from one of its own satellites gets a player in (F8)."""
    bounty: Bounty | None = None
    satellite: Satellite | None = None
    flights: Flights | None = None
    twister: Twister | None = None
    live: bool = False
    """Whether it is played in the room, with real cards and chips (L13)."""
    api_bots: bool = False
    """Whether bot accounts may play (I3)."""

    @property
    def bounty_part(self) -> int:
        return self.buy_in * self.bounty.percent // 100 if self.bounty else 0

    @property
    def smallest_field(self) -> int:
        return self.max_players if self.start == "when-full" else self.min_players

    def house_share(self, collected: int) -> int:
        """What the house adds to this much in buy-ins, rebuys and add-ons."""
        return max(0, self.guarantee - collected) if self.buy_in else self.guarantee
