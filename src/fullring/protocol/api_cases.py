"""The HTTP API's types for reports and cases (I1, I2, I5)."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from fullring.game import GameId, PlayerId
from fullring.protocol.api_care import HandKey, StaffDecision
from fullring.protocol.api_people import Body, RequestId, Typed

Suspicion = Literal[
    "chip-flow",
    "exchange-flow",
    "strong-folds",
    "squeezes",
    "soft-play",
    "shared-address",
    "shared-device",
    "flat-timing",
    "instant-bets",
    "endurance",
]
Ground = Suspicion | Literal["report", "staff"]
CaseStatus = Literal["open", "dismissed", "upheld"]
CaseEvent = Literal[
    "detected", "opened", "report", "note", "hand-added", "look", "look-told", "dismissed", "upheld", "reopened"
]

Id = Annotated[str, Meta(min_length=1, max_length=40)]


class PlayerReport(Body):
    id: RequestId
    player: Id
    reason: Typed
    hand: HandKey | None = None
    """One that both played. Without it, their last few hands together go with the report."""


class ReportTaken(Struct):
    heard: bool
    """False if nobody but the reported player has the right to work on cases. The report waits until someone has."""


class NewCase(Body):
    id: RequestId
    players: Annotated[list[Id], Meta(min_length=1, max_length=2)]
    text: Typed
    """Why."""


class CaseNote(Body):
    id: RequestId
    text: Typed


class CaseDecision(Body):
    id: RequestId
    status: CaseStatus
    reason: Typed


class CaseLook(Body):
    hand: HandKey
    tell_players: bool = False
    """Staff who played in the hand must agree to this."""


class Subject(Struct):
    id: PlayerId
    nickname: str


class CaseRow(Struct):
    id: int
    subjects: list[Subject]
    status: CaseStatus
    grounds: list[Ground]
    opened_at: int
    changed_at: int


class CasePage(Struct):
    cases: list[CaseRow]
    total: int
    page_size: int


class CaseFinding(Struct):
    kind: Suspicion
    player: PlayerId
    """Of a pair, the one who gave or folded."""
    at: int
    figures: dict[str, int]


class CaseHand(Struct):
    """With no cards: to see those is a look, which is logged."""

    game: GameId
    number: int
    at: int
    table: str
    ground: Ground | None
    """None for a hand that is not in the case."""
    big_blinds: list[float | None]
    """Won by each subject; None for one who was not dealt in."""
    played: bool
    """By whoever asks."""


class CaseEntry(Struct):
    id: int
    at: int
    event: CaseEvent
    author: str | None
    text: str


class CaseFile(Struct):
    case: CaseRow
    findings: list[CaseFinding]
    hands: list[CaseHand]
    decisions: list[StaffDecision]
    log: list[CaseEntry]
    """Newest first."""
    others: list[CaseRow]
    """The latest other cases about the same players."""
