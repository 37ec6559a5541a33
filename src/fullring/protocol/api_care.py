"""The HTTP API's types for what a member may do now: their own limits (A4), and staff's sanctions (I2)."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from fullring.game import GameId, PlayerId
from fullring.money import Amount, CurrencyCode, PositiveAmount
from fullring.protocol.api_people import Body, RequestId, Typed

LimitPeriod = Literal["day", "week", "month"]
StopKind = Literal["barred", "frozen", "excluded", "on-break", "time-limit", "barred-multi-player"]
SanctionKind = Literal[
    "freeze",
    "clear",
    "bar",
    "bar-multi-player",
    "lift-bar",
    "disqualify",
    "forfeit",
    "take-back",
    "forgive-debt",
    "ask-documents",
    "documents-settled",
]
DecisionKind = Literal[SanctionKind, "repaid"]

TIME = "time"
"""In place of a currency, for a limit in minutes."""

Days = Annotated[int, Meta(ge=1, le=3660)]
Name = Annotated[str, Meta(max_length=40)]
Serial = Annotated[int, Meta(ge=0, le=2**53)]


class PlayStop(Struct, frozen=True):
    kind: StopKind
    until: int | None
    """None if no end is set."""
    ending: bool = False
    """Whether `until` comes from the member's own request to end it."""
    firm_until: int | None = None
    """Before this the member cannot ask for that."""


class PlayLimit(Struct):
    measure: str
    """A currency, or `time`."""
    period: LimitPeriod
    most: int
    used: int
    resets_at: int
    changes_at: int | None
    next_most: int | None
    """From `changes_at`; None if the limit is then removed."""


class StaffDecision(Struct):
    id: int
    at: int
    player: PlayerId
    nickname: str
    kind: DecisionKind
    reason: str
    author: str
    case: int | None
    until: int | None
    amount: int
    currency: str | None
    tournament: str | None


class Restraints(Struct):
    stops: list[PlayStop]
    debts: dict[str, int]
    documents: str | None
    """What staff have asked for, until they say that it is settled."""
    decisions: list[StaffDecision]
    """The latest, newest first."""


class Care(Struct):
    limits: list[PlayLimit]
    restraints: Restraints


class SetLimit(Body):
    measure: CurrencyCode
    period: LimitPeriod
    most: Amount | None
    """None removes the limit."""


class StepBack(Body):
    kind: Literal["on-break", "excluded"]
    days: Days | None = None
    """How long a break lasts, or for how long an exclusion cannot be ended."""


class EndStop(Body):
    kind: Literal["on-break", "excluded"]
    on: bool = True
    """False takes the request back."""


class CloseAccount(Body):
    nickname: Typed
    password: Typed = ""
    gives_up: dict[CurrencyCode, Amount] = {}
    """Each balance that is left, so that nobody loses more than they saw."""


class Repayment(Body):
    player: Name
    amount: PositiveAmount


class Sanction(Body):
    id: RequestId
    kind: SanctionKind
    reason: Typed
    """The member reads it."""
    case: Serial | None = None
    days: Days | None = None
    """Of a bar; None for good."""
    tournament: Name | None = None
    currency: CurrencyCode = "chips"
    amount: Amount = 0
    repay: Annotated[list[Repayment], Meta(max_length=200)] = []
    """Out of what is taken back. The house gets the rest."""


class EnteredTournament(Struct):
    id: GameId
    name: str
    currency: str
    """Of the wallet that paid."""
    playing: bool
    refundable: int
    """What their wallet would get back for entries that have yet to play."""
    played_at: int | None = None
    """Set if it is over. A disqualification then takes only their season points."""


class SanctionFile(Struct):
    restraints: Restraints
    wallets: dict[str, int]
    tournaments: list[EnteredTournament]
    kinds: list[SanctionKind]
    """What the reader may decide now."""


class HandKey(Body):
    game: Name
    number: Serial


class WonIn(Body):
    hands: Annotated[list[HandKey], Meta(max_length=500)]


class Loser(Struct):
    player: PlayerId
    nickname: str
    amount: int


class NetWinnings(Struct):
    currency: str
    amount: int
    losers: list[Loser]
