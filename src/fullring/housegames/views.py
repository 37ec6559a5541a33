"""All that a house table ever tells anyone. What has no field here cannot leak."""

from typing import Literal

from msgspec import Struct

from fullring.game import Listing, Part, PlayerId
from fullring.housegames.commands import Choice
from fullring.housegames.settings import GameName, HouseGameRules
from fullring.table.views import CardText, HandName

BetName = Literal["ante", "call", "aa", "switch", "pre-flop", "post-flop", "turn-river", "bonus"]
PayTableName = Literal["ante", "aa", "ante_bonus", "bonus"]
Why = Literal["won", "tied", "beaten", "folded", "unqualified", "switched", "unused", "hit", "missed"]
"""`unqualified` is of the dealer, and `hit` and `missed` are of a side bet."""


class Cover(Struct):
    """What the house sets aside for each unit of ante, and of side bet (G1)."""

    ante: int
    side: int


class BetResult(Struct, frozen=True):
    bet: BetName | Literal["ante-bonus"]
    stake: int
    """0 for the Ante Bonus, which is no bet of its own."""
    net: int
    """What it won; 0 if it is returned, and minus the stake if it is lost."""
    why: Why
    table: PayTableName | None = None
    row: int | None = None
    """The row of that pay table that paid, from 0."""


class Box(Struct):
    """One player's part in a round."""

    player: PlayerId
    nickname: str
    seat: int
    bets: dict[BetName, int]
    choices: list[Choice]
    deciding: bool
    cards: list[CardText]
    """Empty until the end."""
    hand: HandName | None
    results: list[BetResult]


class RoundView(Struct):
    number: int
    stage: int
    """Which of the game's decisions it is at, from 0."""
    boxes: list[Box]
    board: list[CardText]
    dealer: list[CardText]
    """Empty unless there has been a showdown."""
    dealer_hand: HandName | None
    over: bool


class Stool(Struct):
    seat: int
    player: PlayerId
    nickname: str
    online: bool
    bets: dict[BetName, int]
    """Placed for the next round."""


class HouseFelt(Part):
    game: GameName
    rules: HouseGameRules
    currency: str
    size: int
    """1 for a table of one's own."""
    stools: list[Stool]
    round: RoundView | None
    """The one in play, or the last."""
    next_round: int
    deals_at: int | None
    """At a shared table, when it stops waiting for the others' bets."""
    voided: int | None
    """The last round's number, if it was void and its bets have gone back (G1)."""


class Option(Struct):
    choice: Choice
    stake: int


class Decision(Struct):
    turn: int
    options: list[Option]
    started: int
    deadline: int | None
    """With the time bank. None at a table of one's own."""
    side_bet_at_risk: int
    """What a fold would give up of a side bet that has already won (G5)."""


class OwnBox(Part):
    seat: int | None
    cards: list[CardText]
    discards: list[CardText]
    hand: HandName | None
    decision: Decision | None
    set_aside: int
    """Out of the wallet for the bet that reaches the showdown, and not yet bet. It counts as cash."""


class HouseListing(Listing):
    game: GameName
    currency: str
    size: int
    players: list[PlayerId]


HousePart = HouseFelt | OwnBox
