"""The HTTP API's types for hand history (I5)."""

from typing import Literal

from msgspec import Struct, field

from fullring.cash.views import SoldHand
from fullring.game import GameId
from fullring.proof import Proof
from fullring.table.views import (
    Acted,
    BoardDealt,
    CardText,
    Dealt,
    HandView,
    Hole,
    LimitName,
    Posted,
    Returned,
    Seating,
    Showed,
    Stakes,
    VariantName,
    Won,
)

Happening = Dealt | Posted | Acted | BoardDealt | Returned | Showed | Won | SoldHand


class Frame(Struct):
    """One step of a replay: what happened, and the table after it."""

    events: list[Happening]
    hand: HandView
    hole: Hole | None
    """Of the player whose copy this is."""


class Playback(Struct):
    table: str
    started: int | None
    currency: str
    """Empty for tournament chips."""
    decimals: int
    seating: Seating
    stacks_known: bool
    """A file may leave them out, and then those in the frames mean nothing."""
    hero: int | None
    """The seat of the player whose copy this is."""
    exposed: dict[int, list[CardText]]
    """By seat: every hand that the copy holds and that was not shown."""
    side: dict[int, int]
    """By seat: won or lost beside the pots, for a 7-2 bounty or by the floor's ruling."""
    frames: list[Frame]
    proof: Proof | None


GameKind = Literal["cash", "speed", "tournament", "live"]
HandFormat = Literal["phh", "pokerstars"]


class Scope(Struct):
    """Which of a player's games count. What is left out does not narrow it."""

    since: int | None = None
    until: int | None = None
    money: str | None = None
    """A currency's code, `tournament` or `practice-tournament`."""
    kind: GameKind | None = None
    variant: VariantName | None = None
    limit: LimitName | None = None
    small_blind: int | None = None
    big_blind: int | None = None


class HandSearch(Struct):
    scope: Scope = field(default_factory=Scope)
    table: str = ""
    opponent: str = ""
    cards: str = ""
    least_pot: int | None = None
    """In big blinds."""
    outcome: Literal["won", "lost"] | None = None
    showdown: bool | None = None


class Gist(Struct):
    """A hand in one line of a list."""

    number: int | None
    started: int | None
    table: str
    currency: str
    """Empty for tournament chips."""
    decimals: int
    stakes: Stakes
    cards: list[CardText]
    board: list[CardText]
    pot: int
    net: int | None
    """None if it is nobody's copy."""


class PastHand(Struct):
    game: GameId
    gist: Gist


class HandPage(Struct):
    hands: list[PastHand]
    """The latest first."""
    before: str | None
    """For the next page, if there is one."""
    behind: bool
    """Whether the room is still working through many hands, as after an upgrade."""


class PlayedGame(Struct):
    """Tournaments have no blinds here, as theirs keep rising."""

    money: str
    kind: GameKind
    variant: VariantName
    limit: LimitName
    small_blind: int
    big_blind: int
    hands: int


class Counts(Struct):
    """One player's part in some hands: their result, and in how many hands each thing happened."""

    hands: int = 0
    net: int = 0
    adjusted: int = 0
    """The net result, with each all-in before the river paid at its equity."""
    all_ins: int = 0
    could_play: int = 0
    """They had a turn before the flop."""
    played: int = 0
    raised: int = 0
    could_three_bet: int = 0
    three_bet: int = 0
    faced_three_bet: int = 0
    folded_to_three_bet: int = 0
    could_continue: int = 0
    continued: int = 0
    saw_flop: int = 0
    showdown: int = 0
    won_showdown: int = 0


class ResultPoint(Struct):
    """Running totals."""

    hands: int
    at: int
    net: int
    adjusted: int
    net_blinds: float
    adjusted_blinds: float


class HandResults(Struct):
    counts: Counts
    points: list[ResultPoint]


class ShareHand(Struct, forbid_unknown_fields=True):
    own_cards: bool


class HandLink(Struct):
    url: str
    own_cards: bool


class SharedHand(Struct):
    by: str
    """The nickname that they had in the hand."""
    playback: Playback


class HandInFile(Struct):
    text: str
    """Send it alone to have it played."""
    gist: Gist | None
    problem: str
    """Why there is no gist."""


class OpenedFile(Struct):
    hands: list[HandInFile]
    playback: Playback | None
    """Of the first hand that can be played."""
