"""What a house game is: its opening bets, its decisions, and how a finished box is paid."""

from abc import ABC, abstractmethod
from typing import ClassVar

from msgspec import Struct

from fullring.cards import VARIANTS, MadeHand, best_hand
from fullring.housegames.commands import Choice
from fullring.housegames.settings import GameName
from fullring.housegames.views import BetName, BetResult, Cover, PayTableName, Why

HOLDEM = VARIANTS["holdem"]
ROWS = ("royal-flush", "straight-flush", "four-of-a-kind", "full-house", "flush", "straight", "three-of-a-kind")
"""Each pay table but the AA bet's has the first so many of these."""

Bets = dict[BetName, int]


class Stage(Struct, frozen=True):
    board: int
    """How many of its cards are on show."""
    bet: BetName
    antes: dict[Choice, int]
    """What each choice adds to that bet. The first is the one made for a player who is out of time."""


class Ending(Struct):
    """A box as its round ended. `dealer` is empty if nobody reached the showdown."""

    bets: Bets
    choices: list[Choice]
    cards: list[int]
    board: list[int]
    dealer: list[int]

    @property
    def folded(self) -> bool:
        return "fold" in self.choices

    def hand(self) -> MadeHand:
        return best_hand(self.cards, self.board, HOLDEM)

    def showdown(self) -> Why:
        ours, theirs = (HOLDEM.high(cards, self.board) for cards in (self.cards, self.dealer))
        return "won" if ours > theirs else "tied" if ours == theirs else "beaten"

    def even_money(self, bet: BetName, why: Why) -> BetResult:
        stake = self.bets[bet]
        return BetResult(bet, stake, {"won": stake, "beaten": -stake, "folded": -stake}.get(why, 0), why)

    def side_bet(self, bet: BetName, name: PayTableName, table: tuple[int, ...], row: int | None) -> BetResult:
        stake = self.bets[bet]
        if row is None:
            return BetResult(bet, stake, -stake, "missed")
        return BetResult(bet, stake, stake * table[row], "hit", name, row)


def row_of(hand: MadeHand, rows: int) -> int | None:
    return ROWS.index(hand.category) if hand.category in ROWS[:rows] else None


class HouseGame(ABC):
    name: ClassVar[GameName]
    title: ClassVar[str]
    stages: ClassVar[tuple[Stage, ...]]
    """The last is the one at which a player bets or folds."""
    side_bet: ClassVar[BetName]
    has_switch_bet: ClassVar[bool] = False
    runs_out_after_a_fold: ClassVar[bool] = False

    def to_showdown(self, ante: int) -> int:
        return ante * max(self.stages[-1].antes.values())

    def most_raises(self, ante: int) -> int:
        return ante * sum(max(stage.antes.values()) for stage in self.stages)

    def side_bet_at_risk(self, bets: Bets, cards: list[int], board: list[int]) -> int:
        return 0

    def cover(self) -> Cover:
        return Cover(self.largest_win(1, 0), self.largest_win(0, 1))

    @abstractmethod
    def largest_win(self, ante: int, side: int) -> int: ...

    @abstractmethod
    def settle(self, box: Ending) -> list[BetResult]: ...
