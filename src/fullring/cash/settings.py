"""What the host chooses for a cash table."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from fullring.cards import VARIANTS
from fullring.cash.house_rules import BombPots, ComingBack, Game, JackpotDrop, Rake
from fullring.game import Refusal
from fullring.money import CHIPS, PRACTICE, Amount, CurrencyCode, PositiveAmount
from fullring.table.clock import Timing
from fullring.table.views import LimitName, Stakes, VariantName


class CashSettings(Struct, frozen=True, forbid_unknown_fields=True):
    name: Annotated[str, Meta(max_length=40)]
    currency: CurrencyCode = "chips"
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
    buy_button: bool = False
    coming_back: ComingBack = "free"
    short_buy: bool = False
    rake: Rake | None = None
    jackpot: JackpotDrop | None = None
    straddle: Literal["none", "left", "button"] = "left"
    """Who may: the seat left of the big blind, or the button first and then that seat (C9)."""
    straddle_amount: PositiveAmount | None = None
    """None for two big blinds."""
    run_twice: bool = False
    cash_out: bool = False
    free_blinds: bool = False
    rabbit: bool = True
    bomb_pots: BombPots | None = None
    seven_deuce: Amount = 0
    """The bounty from each player for winning with 7-2."""
    rotation: Annotated[tuple[Game, ...], Meta(max_length=17)] = ()
    """The games that follow the table's own, an orbit each."""
    tournament_votes: bool = True
    """Whether its players may vote to turn it into a tournament (T16)."""
    api_bots: bool = False
    """Whether bot accounts may play (I3)."""

    def games(self) -> tuple[Game, ...]:
        return (Game(self.variant, self.limit), *self.rotation)

    def stakes(self, game: Game | None = None) -> Stakes:
        variant, limit = (game.variant, game.limit) if game else (self.variant, self.limit)
        blinds, least = ((0, 0), self.big_blind) if self.antes == "alone" else ((self.small_blind, self.big_blind), 0)
        by_big_blind = self.antes == "big-blind"
        return Stakes(variant, limit, *blinds, self.ante, by_big_blind, least, self.straight_over_trips)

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
        if self.bots and self.currency != PRACTICE.code:
            raise Refusal("bots-need-practice-chips", field="bots")
        if self.bots >= self.seats:
            raise Refusal("too-many-bots", field="bots", most=self.seats - 1)
        if self.timing.bank_most_seconds < self.timing.bank_seconds:
            raise Refusal("bank-limit-too-small", field="timing.bank_most_seconds", least=self.timing.bank_seconds)
        self._check_features()

    def _check_features(self) -> None:
        variants = {game.variant for game in self.games()}
        two_boards = self.bomb_pots is not None and self.bomb_pots.boards > 1
        most = min(VARIANTS[v].max_players(1 + (two_boards or (self.run_twice and v != "six-plus"))) for v in variants)
        if self.seats > most:
            raise Refusal("too-many-seats", field="seats", most=most)
        for field in ("cash_out", "jackpot", "seven_deuce"):
            if getattr(self, field) and "holdem" not in variants:
                raise Refusal("needs-holdem", field=field)
        if self.run_twice and variants == {"six-plus"}:
            raise Refusal("not-at-six-plus", field="run_twice")
        if self.straddle_amount is not None and self.straddle_amount < 2 * self.big_blind:
            raise Refusal("straddle-too-small", field="straddle_amount", least=2 * self.big_blind)
        if self.straddle_amount and self.straddle_amount > self.min_buy_in:
            raise Refusal("over-min-buy-in", field="straddle_amount", most=self.min_buy_in)
        if self.seven_deuce > self.min_buy_in:
            raise Refusal("over-min-buy-in", field="seven_deuce", most=self.min_buy_in)
        if self.max_buy_in is None and any(game.limit != "fixed-limit" for game in self.rotation):
            raise Refusal("rotation-needs-maximum", field="rotation")
        if self.free_blinds and (self.seats < 3 or self.antes == "alone" or self.currency == PRACTICE.code):
            raise Refusal("free-blinds-need-blinds", field="free_blinds")
        if self.bomb_pots and self.bomb_pots.ante > self.min_buy_in:
            raise Refusal("bomb-ante-too-large", field="bomb_pots.ante", most=self.min_buy_in)
        if self.bomb_pots and self.bomb_pots.every == 1:
            raise Refusal("bomb-pots-too-often", field="bomb_pots.every", least=2)
        if self.rake and any(short.cap > self.rake.cap for short in self.rake.short_handed):
            raise Refusal("short-handed-cap-too-large", field="rake.short_handed", most=self.rake.cap)
        if self.jackpot:
            if self.currency != CHIPS.code:
                raise Refusal("jackpot-currency", field="jackpot")
            if self.seats < self.jackpot.players:
                raise Refusal("jackpot-needs-seats", field="seats", least=self.jackpot.players)
            if 2 * self.jackpot.amount > self.jackpot.from_pot:
                raise Refusal("drop-too-large", field="jackpot.amount", most=self.jackpot.from_pot // 2)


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
