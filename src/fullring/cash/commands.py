"""What can be asked of a cash game, beyond what any table takes."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from fullring.cash.proposal import ProposedRules
from fullring.game import Command, Join, Move, PlayerId, Purchase
from fullring.money import Amount, CurrencyCode, PositiveAmount


class Wishes(Struct, frozen=True, forbid_unknown_fields=True):
    """A player's standing answers. Each counts only at a table that has the feature."""

    run_twice: Literal["never", "always", "ask"] = "never"
    cash_out: bool = True
    """Whether to be offered one."""
    straddle: bool = False
    buy_button: bool = False


class Sit(Join):
    buy_in: PositiveAmount
    seat: int | None = None
    """None for any free seat."""
    wait_for_big_blind: bool = False
    pays_in: CurrencyCode | None = None
    """The wallet to pay from, if not the one in the table's currency (C14)."""
    wishes: Wishes = Wishes()


class AddChips(Purchase):
    amount: PositiveAmount


class AutoTopUp(Command):
    """After each hand, buy chips up to this stack; None turns it off."""

    to: PositiveAmount | None


class SetWishes(Command):
    wishes: Wishes


class UseFreeBlind(Purchase):
    """Hand in a ticket, which pays the next blind that it is worth."""

    ticket: Annotated[int, Meta(ge=1, le=2**53)]


class Decide(Move):
    """Answer an offer to cash out or to run it twice. `turn` is the offer's id."""

    yes: bool


class HuntRabbit(Command):
    hand: int


class Wait(Command):
    """Join the waiting list, or leave it."""

    on: bool


class Leave(Command):
    pass


class ProposeTournament(Purchase):
    """It counts as a vote for."""

    rules: ProposedRules


class CastVote(Purchase):
    """A later vote replaces it. A yes is refused if wallet and stack together cannot pay the buy-in."""

    proposal: int
    yes: bool


class GiveUpSeat(Command):
    """Turn down the seat that is kept after a tournament."""


class CloseTable(Command):
    """Pay everyone out once the hand is over."""


class PauseTable(Command):
    """Deal no further hand, or go on."""

    on: bool


class ChangeStakes(Command):
    """From the next hand."""

    small_blind: Amount
    big_blind: PositiveAmount
    ante: Amount
    min_buy_in: PositiveAmount
    max_buy_in: PositiveAmount | None


class RemovePlayer(Command):
    player: Annotated[PlayerId, Meta(max_length=40)]


class SendHome(Command):
    """From the room, for someone who may not play now (A4, I2). They leave any list, and their seat after the hand."""

    player: PlayerId
    at_once: bool = False
    """Whether their hand is folded."""


class CallBombPot(Command):
    """For the next hand."""


class NextHand(Command):
    """The game's own alarm between hands: clear the felt, let go of lapsed seats, and deal if it can."""


class OfferLapses(Command):
    """The game's own alarm for an all-in's question."""


class SeatOfferLapses(Command):
    """The game's own alarm for the head of the waiting list."""


class TendVote(Command):
    """The game's own alarm for a proposal, its countdown, and the seats kept afterwards."""


VoteCommand = ProposeTournament | CastVote | GiveUpSeat
CashCommand = Sit | AddChips | AutoTopUp | SetWishes | UseFreeBlind | Decide | HuntRabbit | Wait | Leave | VoteCommand
StaffOrder = CloseTable | PauseTable | ChangeStakes | RemovePlayer | CallBombPot
"""These come through the HTTP API, which checks the sender's role."""
CashAlarm = NextHand | OfferLapses | SeatOfferLapses | TendVote
