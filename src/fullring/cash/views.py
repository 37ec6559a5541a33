"""What a cash game tells its viewers, beyond what any table does."""

from typing import Literal

from msgspec import Struct

from fullring.cash.commands import ChangeStakes, Wishes
from fullring.cash.house_rules import Game
from fullring.cash.proposal import ProposedRules
from fullring.cash.settings import CashSettings
from fullring.game import Event, GameId, Listing, Part, PlayerId
from fullring.money import Rate

Question = Literal["cash-out", "run-twice"]
Parting = Literal["left", "away-too-long", "table-closed", "removed", "tournament", "stopped"]
Lapse = Literal["time", "voted-down", "too-few", "staff"]


class Waiter(Struct, frozen=True):
    player: PlayerId
    nickname: str
    offered_until: int | None = None
    """Set while a seat is kept for them."""


class Deciding(Struct, frozen=True):
    """An all-in waits for its players' answers."""

    id: int
    question: Question
    started: int
    deadline: int


class Proposal(Struct, frozen=True):
    id: int
    nickname: str
    """Its author's."""
    rules: ProposedRules
    buy_in: int
    ayes: list[PlayerId]
    noes: list[PlayerId]
    voters: int
    needed: int
    """How many ayes start the countdown."""
    lapses_at: int
    starts_at: int | None
    """Set once it is carried. The tournament then waits only for this, and for the running hand."""


class CashTable(Part):
    settings: CashSettings
    listed: bool
    game: Game
    """The one being dealt, which a rotation changes."""
    closing: bool
    paused: bool
    next_stakes: ChangeStakes | None
    bomb_pot_next: bool
    waiting: list[Waiter]
    deciding: Deciding | None
    proposal: Proposal | None = None
    tournament: GameId | None = None
    """The one that the table has voted for and is playing. Nobody has a cash seat meanwhile."""
    kept_seats: list[int] = []
    """For those who had them before the tournament."""


class OwnSeat(Struct):
    seat: int
    sit_out: Literal["next-hand", "next-big-blind"] | None
    """A wish to sit out that has yet to take effect."""
    owes_live: int
    owes_dead: int
    """What being dealt in before the big blind comes round would cost (C4, C6)."""
    wait_for_big_blind: bool
    chips_coming: int
    """Bought during this hand; they arrive after it."""
    may_add: tuple[int, int] | None
    """The least and most that can be added now. The least may be a short buy."""
    auto_top_up: int | None
    auto_time_bank: bool
    bank: int
    wishes: Wishes
    pays_in: str | None
    rate: Rate | None
    free_blinds: list[int]
    """The blinds that a ticket has yet to pay."""
    offer: int | None
    """Set while the table waits for this player's answer: the cash-out's amount, or 0 for running it twice."""


class Comeback(Struct):
    bring: int
    until: int


class SeatOffer(Struct):
    """A player's old seat, after the table's tournament."""

    tournament: GameId
    seat: int
    until: int
    buy_in: int
    """The nearest to their old stack that they may sit down with."""
    pays_in: str | None


class Place(Part):
    """Where the viewer stands with this game."""

    seat: OwnSeat | None
    comeback: Comeback | None = None
    """What they left with, if they must come back with it: up to the maximum, unless the rule is `day` (C3)."""
    seat_offer: SeatOffer | None = None
    may_propose_at: int = 0
    """When the wait after their last proposal ends (T17)."""


class ProposalLapsed(Event):
    why: Lapse


class TopUpFailed(Event):
    """The wallet could not pay for an automatic top-up, which is now off."""


class StoodUp(Event):
    """Told to a player whose stack has gone back to their wallet."""

    amount: int
    why: Parting


class SoldHand(Event):
    seat: int
    amount: int


class RunningTwice(Event):
    pass


class FreeBlindPaid(Event):
    seat: int
    amount: int


class SevenDeuce(Event):
    """A player collected the bounty for winning with 7-2."""

    seat: int
    amount: int


class JackpotShare(Struct):
    nickname: str
    part: Literal["beaten", "winner", "table"]
    amount: int


class JackpotHit(Event):
    hand: int
    shares: list[JackpotShare]


class CashListing(Listing):
    settings: CashSettings
    players: list[PlayerId]
    nicknames: list[str]
    waiting: list[PlayerId]
    paused: bool
    tournament: GameId | None = None
    kept_for: list[PlayerId] = []
    """Those whose seats are kept after it."""


CashPart = CashTable | Place
CashEvent = TopUpFailed | StoodUp | SoldHand | RunningTwice | FreeBlindPaid | SevenDeuce | JackpotHit | ProposalLapsed
