"""The HTTP API's types for the back office's books: results, reports, credit, groups and terms."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from fullring.game import GameId, PlayerId
from fullring.money import Amount, CurrencyCode, PositiveAmount
from fullring.protocol.api_people import Body, RequestId, Typed

Heading = Literal[
    "rake",
    "fees",
    "house-games",
    "cash-outs",
    "guarantees",
    "bonuses",
    "seeds",
    "purchases",
    "other",
    "jackpot",
    "tickets",
    "exchange",
]
"""What the house took or gave."""
GameKind = Literal["cash", "speed", "tournament", "twister", "house", "floor"]
Breakdown = Literal["day", "game", "kind"]


class CreditLimit(Body):
    amount: Amount
    """How far the wallet may go below zero."""
    currency: CurrencyCode = "chips"


class GameNight(Struct):
    """From noon to noon by the room's clock."""

    date: str
    since: str
    until: str


class BookedGame(Struct):
    id: GameId
    kind: GameKind
    name: str


class PlayerResult(Struct):
    player: PlayerId
    nickname: str
    buy_ins: int = 0
    cash_outs: int = 0
    net: int = 0
    in_play: int = 0
    """Put into sittings and tournaments that had not ended, which the other figures leave out."""
    at_cage: int = 0
    """Of the net, what they have had in cash on the live floor. Negative if they paid in."""
    settled: int = 0
    """Of the net, what is recorded as settled."""
    due: int = 0
    """The rest. Negative if they are to pay."""


class DuePayment(Body):
    payer: Typed
    """A member's id, or empty for the house."""
    payee: Typed
    amount: PositiveAmount


class NamedPayment(DuePayment):
    payer_name: str
    payee_name: str


class SettledUp(Struct):
    id: int
    at: int
    author: str
    in_wallets: bool
    payments: list[NamedPayment]


class CurrencyResults(Struct):
    """The players' nets, the house's share and `carried` sum to zero."""

    currency: str
    players: list[PlayerResult]
    house: dict[Heading, int]
    carried: int
    """Won by those who were still playing, less what they had won before the period began."""
    payments: list[NamedPayment]
    """Those still to be made."""
    settlements: list[SettledUp]
    overlaps: bool
    """Whether part of this was settled together with other play, so that `payments` may ask for it again."""


class Results(Struct):
    currencies: list[CurrencyResults]
    games: list[BookedGame]


class OwnResult(Struct):
    currency: str
    line: PlayerResult
    payments: list[NamedPayment]
    paid: list[NamedPayment]
    """Those recorded as made."""
    overlaps: bool


class SettleUp(Body):
    id: RequestId
    since: Typed | None = None
    until: Typed | None = None
    game: Typed | None = None
    currency: CurrencyCode = "chips"
    payments: Annotated[list[DuePayment], Meta(min_length=1)] | None = None
    """If given, it is refused unless these are still the payments to be made."""
    in_wallets: bool = False
    """Also debit the winners and credit the losers with what was paid."""


class TakingsRow(Struct):
    amounts: dict[Heading, int]
    """Negative where the house paid. `jackpot` is the drop, which is not the house's."""
    total: int
    """Without the drop."""
    date: str | None = None
    kind: GameKind | None = None
    """None also for what belongs to no game."""
    name: str = ""


class Takings(Struct):
    whole: TakingsRow
    rows: list[TakingsRow]


class GroupGame(Struct):
    id: GameId
    name: str


class Group(Struct):
    name: str
    members: int
    some: list[str]
    """The first few nicknames."""
    games: list[GroupGame]
    """Those open now that admit its members."""


class GroupName(Body):
    name: Typed


class GroupChange(Body):
    name: Typed
    new_name: Typed | None = None
    add: Annotated[list[Typed], Meta(max_length=200)] = []
    """Members' ids."""
    drop: Annotated[list[Typed], Meta(max_length=200)] = []


class GroupRemoval(Body):
    name: Typed
    anyway: bool = False
    """Even though open games admit its members."""


class AcceptTerms(Body):
    version: Annotated[int, Meta(ge=1, le=2**31)]


class TermsVersion(Struct):
    version: int
    at: int
    accepted: int
    """By how many of today's members."""


class PastTerms(Struct):
    terms: str
    privacy: str


class Acceptance(Struct):
    player: PlayerId
    nickname: str
    at: int | None
    """None if they have not accepted this version."""


class Acceptances(Struct):
    members: list[Acceptance]
    total: int
    page_size: int
