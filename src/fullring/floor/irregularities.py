"""What a dealer can say has happened (L6 to L11), and the rulings that may follow. Seats count from 0."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from fullring.game import Command
from fullring.money import Amount

SeatNumber = Annotated[int, Meta(ge=0, le=9)]
Spoken = Literal["fold", "check", "call", "raise"]
"""A bet is a `raise`, with its total for the round."""


class CardExposed(Command):
    seat: SeatNumber
    card: Annotated[int, Meta(ge=1, le=5)]
    """Which of that seat's cards."""
    by: Literal["dealer", "player"] = "dealer"


class CardLeftTable(Command):
    pass


class CardToEmptySeat(Command):
    in_time: bool
    """Noticed before the next player was dealt to."""


class WrongNumberOfCards(Command):
    seat: SeatNumber


class SaidOtherwise(Command):
    """The player whose turn it is said this, and their chips showed something else."""

    said: Spoken
    total: Amount = 0


class ChipsOverLine(Command):
    """The player whose turn it is pushed this total for the round over the line, and said nothing."""

    total: Amount


class StringRaise(Command):
    said_raise: bool


class OutOfTurn(Command):
    seat: SeatNumber
    did: Spoken
    total: Amount = 0


class TimeCalled(Command):
    pass


class KillHand(Command):
    seat: SeatNumber
    why: Literal["touched-muck", "away", "phone", "time", "staff"]


class CardsOverLine(Command):
    """They crossed the line, and did not touch the muck."""

    seat: SeatNumber
    live: bool


class HandShown(Command):
    seat: SeatNumber
    to: Literal["active-player", "anyone-else"]
    one_card: bool = False


Irregularity = (
    CardExposed
    | CardLeftTable
    | CardToEmptySeat
    | WrongNumberOfCards
    | SaidOtherwise
    | ChipsOverLine
    | StringRaise
    | OutOfTurn
    | TimeCalled
    | KillHand
    | CardsOverLine
    | HandShown
)

Verdict = Literal[
    "misdeal-first-cards",
    "misdeal-button",
    "misdeal-two-exposed",
    "misdeal-off-table",
    "misdeal-wrong-number",
    "replace-card",
    "card-plays",
    "card-moves-on",
    "card-mucked",
    "words-bind",
    "chips-committed",
    "cut-to-least-raise",
    "cut-to-call",
    "early-fold-binds",
    "early-check-binds",
    "early-bet-binds",
    "early-bet-forfeited",
    "clock-started",
    "dead-hand",
    "cards-live",
    "shown-to-table",
    "show-both",
    "shown-after",
]


class HandRuling(Struct, frozen=True):
    rule: str
    """Such as `L6`."""
    verdict: Verdict
    seat: int | None = None
    amount: int = 0
