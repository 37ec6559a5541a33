"""All that a table ever tells anyone. What has no field here cannot leak."""

from typing import Literal

from msgspec import Struct

from fullring.game import Event, Part, PlayerId

CardText = str
"""Rank and suit, such as `As` or `Td`."""

VariantName = Literal["holdem", "omaha", "omaha-hi-lo", "omaha-5", "omaha-5-hi-lo", "six-plus"]
LimitName = Literal["no-limit", "pot-limit", "fixed-limit"]
ActionKind = Literal["fold", "check", "call", "bet", "raise"]
PostKind = Literal["ante", "small-blind", "big-blind", "straddle", "live", "dead"]
SeatStatus = Literal["playing", "waiting", "away", "leaving"]
Category = Literal[
    "high-card",
    "pair",
    "two-pair",
    "three-of-a-kind",
    "straight",
    "flush",
    "full-house",
    "four-of-a-kind",
    "straight-flush",
    "royal-flush",
    "low",
]


class SeatView(Struct):
    seat: int
    """From 0, clockwise."""
    player: PlayerId
    nickname: str
    bot: bool
    stack: int
    """Between hands. While this player is in a hand that is not over, the felt has their stack."""
    status: SeatStatus
    online: bool


class Seating(Part):
    size: int
    seats: list[SeatView]


class Stakes(Struct, frozen=True):
    """The engine's `Rules` for one hand."""

    variant: VariantName
    limit: LimitName
    small_blind: int
    big_blind: int
    ante: int
    big_blind_ante: bool = False
    min_bet: int = 0
    """Only where there are antes alone."""
    straight_over_trips: bool = False


class InHand(Struct):
    seat: int
    player: PlayerId
    stack: int
    bet: int
    folded: bool
    last: ActionKind | PostKind | None
    """What they last did in this round."""


class Turn(Struct):
    id: int
    seat: int
    to_call: int
    """What a call adds; 0 for a check."""
    min_raise_to: int | None
    max_raise_to: int | None
    opens: bool
    """Whether putting in more is a bet, and not a raise."""
    started: int
    deadline: int | None
    """None until someone calls time, at a table with no clock."""
    on_bank: bool
    """Whether `started` and `deadline` are those of the time bank."""
    bank: int
    """Milliseconds in the player's time bank."""


class HandName(Struct):
    category: Category
    cards: list[CardText]
    """The cards that play, most significant first."""


class Shown(Struct):
    seat: int
    cards: list[CardText]
    high: list[HandName]
    """One for each board."""
    low: list[HandName | None]
    equity: float | None = None
    """Its exact share of the main pot, while an all-in is run out."""


class Win(Struct):
    pot: int
    board: int
    seat: int
    amount: int
    low: bool


class CashedOut(Struct):
    seat: int
    amount: int
    """Paid by the house, which keeps what this seat wins."""


class HandView(Struct):
    number: int
    stakes: Stakes
    button: int
    hole_cards: int
    """How many each player holds."""
    players: list[InHand]
    """From the button's left."""
    boards: list[list[CardText]]
    pots: list[int]
    """The main pot, then side pots, without the bets in front of the players."""
    turn: Turn | None
    shown: list[Shown]
    wins: list[Win]
    over: bool
    bomb_pot: bool = False
    rake: int = 0
    """With any jackpot drop. Once it is set, `pots` are what is left."""
    drop: int = 0
    """How much of `rake` went to the jackpot."""
    cashed_out: list[CashedOut] = []
    rabbit: list[list[CardText]] = []
    """The rest of each board, had it been dealt."""


class Felt(Part):
    """The hand in play, or the last one until the table is cleared."""

    hand: HandView | None


class Hole(Part):
    """The viewer's own cards; empty if they are not in the hand on the felt."""

    hand: int
    cards: list[CardText]
    high: list[HandName]
    """One for each board."""
    low: list[HandName | None]
    may_show: bool


class NextDecks(Part):
    """The room's commitments to decks that are yet to be dealt. A seated player answers each with a `seed`."""

    commitments: list[bytes]
    held: list[bytes]
    """In a snapshot, the viewer's seeds that the room has for them."""


class Sealed(Part):
    """The deck of a hand, and the seeds that shuffled it. The fields are those of a `Proof`."""

    hand: int
    commitment: bytes
    index: int
    path: list[bytes]
    seals: bytes
    seeds: list[bytes]


class Salts(Part):
    """The salt of each card that is face up, by its place in the deal."""

    hand: int
    salts: dict[int, bytes]


class OwnSalts(Part):
    """The salts of the viewer's own cards."""

    hand: int
    salts: dict[int, bytes]


class Dealt(Event):
    hand: int
    button: int


class Posted(Event):
    seat: int
    kind: PostKind
    amount: int


class Acted(Event):
    seat: int
    kind: ActionKind
    amount: int
    """What a call added, or the round's total after a bet or raise."""
    all_in: bool
    forced: bool
    """Made for a player who was out of time, away or leaving."""


class BoardDealt(Event):
    board: int
    cards: list[CardText]


class Returned(Event):
    """An uncalled bet went back."""

    seat: int
    amount: int


class Showed(Event):
    seat: int
    cards: list[CardText]


class Won(Event):
    win: Win
    hand: HandName | None
    """None if nobody called."""


class RabbitHunted(Event):
    seat: int
    cards: list[CardText]


class Voided(Event):
    hand: int


class Pause(Event):
    """Show what came before for this long, then go on. The hand is already settled."""

    ms: int


TablePart = Seating | Felt | Hole | NextDecks | Sealed | Salts | OwnSalts
TableEvent = Dealt | Posted | Acted | BoardDealt | Returned | Showed | Won | RabbitHunted | Voided | Pause
