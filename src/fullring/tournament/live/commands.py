"""What staff record at a live tournament's desk. It comes through the HTTP API, which checks the sender's role."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from fullring.game import Command, PlayerId, Purchase
from fullring.money import MAX_AMOUNT, PositiveAmount
from fullring.tournament.commands import Number
from fullring.tournament.settings import MOST_PLAYERS

Tie = Annotated[list[Number], Meta(min_length=1, max_length=100)]


class ForPlayer(Purchase):
    player: Annotated[PlayerId, Meta(max_length=40)]

    @property
    def payer(self) -> PlayerId:
        return self.player


class EnterPlayer(ForPlayer):
    """The room fills in the nickname, and a ticket that fits if none is named."""

    pays: Literal["cash", "wallet", "ticket"] = "cash"
    ticket: Number | None = None
    nickname: Annotated[str, Meta(max_length=40)] = ""


class RefundEntry(Command):
    """Unregister it. One that has a seat must not have played, and its starting stack leaves play."""

    entry: Number


class SellRebuy(ForPlayer):
    entry: Number
    rebuys: Number
    """How many the sender saw that it had."""
    cash: bool = True


class SellAddOn(ForPlayer):
    entry: Number
    cash: bool = True


class EndAddOns(Command):
    """The clock waits for this, unless everyone has had one."""


class KnockOut(Command):
    out: Annotated[list[Tie], Meta(min_length=1, max_length=100)]
    """The entries that went out in one hand or round, from the worst place up. Those in one list tie."""


class UndoKnockOut(ForPlayer):
    """`player` is any of those who went out."""

    knock_out: Number


class SendPlayer(Command):
    """Name the player who is due the big blind, at a table that must give one up."""

    entry: Number
    to: Number
    seat: Number


class AnnounceMoves(Command):
    """These players have been told their new seats."""

    moves: Annotated[list[Number], Meta(min_length=1, max_length=MOST_PLAYERS)]


class StackCount(Struct, frozen=True, forbid_unknown_fields=True):
    entry: Number
    chips: PositiveAmount


class CountStacks(Command):
    """It pauses the clock, and holds until that runs again. Tables may be counted one by one."""

    stacks: Annotated[list[StackCount], Meta(min_length=1, max_length=MOST_PLAYERS)]


class OfferDeal(Command):
    pass


class CloseDeal(Command):
    terms: Number
    accepted: bool
    """By every player."""


class HandOver(Command):
    """The cash that was due has changed hands."""

    entry: Number
    amount: Annotated[int, Meta(ge=-MAX_AMOUNT, le=MAX_AMOUNT)]


DeskOrder = (
    EnterPlayer
    | RefundEntry
    | SellRebuy
    | SellAddOn
    | EndAddOns
    | KnockOut
    | UndoKnockOut
    | SendPlayer
    | AnnounceMoves
    | CountStacks
    | OfferDeal
    | CloseDeal
    | HandOver
)
