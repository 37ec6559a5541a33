"""A cash game's checkpoint."""

from msgspec import Struct, field

from fullring.cash.all_in import AllInState
from fullring.cash.chips import ChipsState
from fullring.cash.commands import ChangeStakes
from fullring.cash.interlude import InterludeState
from fullring.cash.lineup import LineupState
from fullring.cash.payout import PayoutState
from fullring.cash.pit import PitState
from fullring.cash.vote import VoteState
from fullring.cash.waiting import WaitingList


class CashState(Struct):
    pit: PitState
    listed: bool
    """An unlisted table is one player's practice, and closes behind them."""
    chips: ChipsState = field(default_factory=ChipsState)
    lineup: LineupState = field(default_factory=LineupState)
    all_in: AllInState = field(default_factory=AllInState)
    payout: PayoutState = field(default_factory=PayoutState)
    waiting: WaitingList = field(default_factory=WaitingList)
    next_hand: int | None = None
    """When to try a deal. None once there was no game, until someone changes that."""
    grace_until: int = 0
    next_stakes: ChangeStakes | None = None
    paused: bool = False
    closing: bool = False
    vote: VoteState = field(default_factory=VoteState)
    interlude: InterludeState = field(default_factory=InterludeState)
