"""The HTTP API's types for currencies, the house's account, tickets and the jackpot."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from fullring.game import PlayerId
from fullring.money import CurrencyCode, PositiveAmount
from fullring.protocol.api_people import Body, RequestId, Typed

TicketKind = Literal["tournament", "twister", "free-blind", "live-package"]
ShareState = Literal["waiting", "held", "paid", "void"]
RulingKind = Literal["hold", "release", "void"]


class NewRate(Body):
    rate: Typed | float | None
    """What one whole unit is worth in chips, such as "1.08" or "1,08". None or empty stops exchanges."""


class HouseAccount(Struct):
    currency: str
    balance: int
    tickets: int
    """The value of the live tickets, which has left the balance."""
    exchanged: int
    """How much more of this currency the exchange has taken in than it has paid out."""
    cage: int
    """How much more the live floor's cage has taken in than it has paid out, in cash and gaming-floor chips."""


class Ticket(Struct):
    id: int
    kind: TicketKind
    value: int
    currency: str
    expires_at: int
    campaign: str | None
    """Set on a bonus ticket."""
    target: str | None = None
    """The tournament that it was won for. It is good for any other of the same price too."""
    label: str | None = None
    games: list[str] = []
    """The names of its campaign's games, in any letter case. Empty if it is good for all of its kind."""


class IssueTickets(Body):
    id: RequestId
    kind: Literal["free-blind", "tournament", "twister"]
    value: PositiveAmount
    currency: CurrencyCode = "chips"
    count: Annotated[int, Meta(ge=1, le=100)] = 1
    days: Annotated[int, Meta(ge=1, le=366)] = 30


class TwisterTotals(Struct):
    """What has reached and left one wallet (F10)."""

    winnings: int
    boosts: int
    """Less those that did not happen, and were paid back."""


class JackpotTerms(Body):
    cap: PositiveAmount
    review_seconds: Annotated[int, Meta(ge=0, le=7 * 24 * 60 * 60)]
    """How long a hit waits before it reaches wallets."""


class Seed(Body):
    id: RequestId
    amount: PositiveAmount


class Ruling(Body):
    ruling: RulingKind
    """A release pays at once. A void puts what is unpaid back into the jackpot."""
    reason: Typed
    player: Annotated[str, Meta(max_length=40)] | None = None
    """Whose payment; None for everyone's."""


class RecentHit(Struct):
    id: int
    at: int
    amount: int
    beaten: list[str]
    """Nicknames."""


class OwedShare(Struct):
    hit: int
    amount: int
    due_at: int | None
    """None while staff hold it."""


class Jackpot(Struct):
    posted: int
    hits: list[RecentHit]
    owed: list[OwedShare]
    """What the member who asks has won and not yet been paid."""


class HitShare(Struct):
    player: PlayerId
    nickname: str
    part: Literal["beaten", "winner", "table"]
    amount: int
    state: ShareState


class HitRuling(Struct):
    at: int
    ruling: RulingKind
    nickname: str | None
    """None for the whole hit."""
    reason: str
    author: str


class Hit(Struct):
    id: int
    at: int
    table: str
    hand: int
    due_at: int
    shares: list[HitShare]
    rulings: list[HitRuling]


class JackpotBook(Struct):
    posted: int
    reserve: int
    next_update: int
    terms: JackpotTerms
    hits: list[Hit]
    """All with a payment outstanding, and the latest others, newest first."""
