"""What the host chooses for a cash table."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from fullring.cards import VARIANTS
from fullring.game import Refusal
from fullring.money import CURRENCIES, Amount, PositiveAmount
from fullring.table.clock import Timing
from fullring.table.views import LimitName, Stakes, VariantName


class CashSettings(Struct, frozen=True, forbid_unknown_fields=True):
    name: Annotated[str, Meta(max_length=40)]
    currency: Literal["chips", "practice"] = "chips"
    variant: VariantName = "holdem"
    limit: LimitName = "no-limit"
    small_blind: Amount = 100
    big_blind: PositiveAmount = 200
    """At fixed limit it is the small bet, and with antes alone the least bet."""
    ante: Amount = 0
    antes: Literal["each", "big-blind", "alone"] = "each"
    """Who pays the ante (H7): each player, the big blind for the table, or each player with no blinds at all."""
    straight_over_trips: bool = False
    """For Six Plus (H6)."""
    min_buy_in: PositiveAmount = 4000
    max_buy_in: PositiveAmount | None = 20_000
    """None at fixed limit, which has no maximum."""
    seats: Annotated[int, Meta(ge=2, le=10)] = 8
    bots: Annotated[int, Meta(ge=0, le=9)] = 0
    """House bots, which play only for practice chips (I3)."""
    newcomers_post: bool = False
    muck: bool = True
    """Whether beaten hands stay hidden at showdown (H19)."""
    auto_top_up: bool = True
    watchers_chat: bool = False
    """Whether watchers may write while a hand is live (I6)."""
    groups: Annotated[list[Annotated[str, Meta(max_length=40)]], Meta(max_length=50)] = []
    """The groups of members that the table is open to; empty for the whole room."""
    timing: Timing = Timing()

    def stakes(self) -> Stakes:
        blinds, least = ((0, 0), self.big_blind) if self.antes == "alone" else ((self.small_blind, self.big_blind), 0)
        by_big_blind = self.antes == "big-blind"
        return Stakes(self.variant, self.limit, *blinds, self.ante, by_big_blind, least, self.straight_over_trips)

    def check(self) -> None:
        """Refuse settings that contradict each other, naming the field to change."""
        if not self.name.strip() or not self.name.isprintable():
            raise Refusal("table-name", field="name")
        if self.small_blind > self.big_blind and self.antes != "alone":
            raise Refusal("small-blind-too-large", field="small_blind", most=self.big_blind)
        if self.antes != "each" and not self.ante:
            raise Refusal("ante-needed", field="ante")
        if self.min_buy_in < self.big_blind + self.ante:
            raise Refusal("min-buy-in-too-small", field="min_buy_in", least=self.big_blind + self.ante)
        if self.limit == "fixed-limit":
            if self.max_buy_in is not None:
                raise Refusal("fixed-limit-has-no-maximum", field="max_buy_in")
        elif self.max_buy_in is None or self.max_buy_in < self.min_buy_in:
            raise Refusal("max-buy-in-too-small", field="max_buy_in", least=self.min_buy_in)
        if self.seats > (most := VARIANTS[self.variant].max_players()):
            raise Refusal("too-many-seats", field="seats", most=most)
        if self.bots and not CURRENCIES[self.currency].free:
            raise Refusal("bots-need-practice-chips", field="bots")
        if self.bots >= self.seats:
            raise Refusal("too-many-bots", field="bots", most=self.seats - 1)
        if self.timing.bank_most_seconds < self.timing.bank_seconds:
            raise Refusal("bank-limit-too-small", field="timing.bank_most_seconds", least=self.timing.bank_seconds)


PRACTICE_BUY_IN = 1000


def practice_table(variant: VariantName = "holdem", limit: LimitName = "no-limit") -> CashSettings:
    return CashSettings(
        name="Practice table",
        currency="practice",
        variant=variant,
        limit=limit,
        small_blind=5,
        big_blind=10,
        min_buy_in=200,
        max_buy_in=None if limit == "fixed-limit" else PRACTICE_BUY_IN,
        seats=6,
        bots=5,
    )
