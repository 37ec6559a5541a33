"""What can be asked of any poker table."""

from typing import Annotated, Literal

from msgspec import Meta

from fullring.game import Command, Move
from fullring.money import PositiveAmount
from fullring.proof import SEED_BYTES


class Fold(Move):
    pass


class Call(Move):
    """Call, or check when nothing is owed."""


class RaiseTo(Move):
    """Bet or raise to this total for the round."""

    amount: PositiveAmount


class UseTimeBank(Move):
    """Add the time bank to this turn. Only the time that is used is taken from it."""


class CallTime(Move):
    """Start the clock on someone else's turn, at a table that has none of its own."""


class Seed(Move):
    """A player's part in shuffling a deck that is yet to be dealt (I4). `turn` is `turn_of` its commitment."""

    seed: Annotated[bytes, Meta(min_length=SEED_BYTES, max_length=SEED_BYTES)]


def turn_of(commitment: bytes) -> int:
    return int.from_bytes(commitment[:6])


class ShowCards(Command):
    hand: int


class AutoTimeBank(Command):
    on: bool


class SitOut(Command):
    when: Literal["now", "next-hand", "next-big-blind"]


class ComeBack(Command):
    """End or call off sitting out."""

    wait_for_big_blind: bool = False


class TimeUp(Move):
    """The table's own alarm: a clock ran out, or a house bot has thought long enough."""


Action = Fold | Call | RaiseTo
TableCommand = Action | UseTimeBank | CallTime | Seed | ShowCards | AutoTimeBank | SitOut | ComeBack
