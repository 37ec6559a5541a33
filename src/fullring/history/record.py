"""A finished hand, as the room keeps it and as every file format is read into. Amounts are whole units."""

from copy import deepcopy
from typing import Literal

from msgspec import Struct

from fullring.cards import VARIANTS
from fullring.proof import Proof, SealedDeck, cards_by_place

RECORD_VERSION = 1


class BadHand(ValueError):
    """A hand that cannot be read, or could not have been played. The message is the cause, for people."""


class RecordedPlayer(Struct, omit_defaults=True):
    name: str
    stack: int | None
    """None if the record does not say."""
    seat: int | None = None
    """From 1, clockwise."""
    id: str = ""
    cards: list[str] = []
    """Empty if they are not known. The room's own records know them all, whether shown or not."""
    shown: bool = False
    withheld: bool = False
    """Reached the showdown and showed nothing, which loses to any hand that is shown."""
    cashed_out: int | None = None
    """What the house paid for the hand. The house then takes whatever it wins."""
    side: int = 0
    """Won or lost beside the pots, as with a bounty for 7-2. Over all players it adds up to nothing."""
    net: int | float | None = None
    """The result according to the record, which may split a unit. A replay only compares it with its own."""
    rate: tuple[str, int, int] | None = None
    """If the stack was bought in another currency: which, and how many of its units buy how many of the game's."""


class RecordedPost(Struct, array_like=True):
    """As owed, in the order of posting: a short stack posts what it has. The kinds are those of `hand.Post`."""

    position: int
    kind: str
    amount: int


class RecordedAction(Struct, array_like=True):
    street: int
    position: int
    kind: Literal["fold", "check", "call", "bet", "raise", "muck"]
    """To muck is to give up a hand that has no more bets to answer. A call with no amount may be a check."""
    amount: int | None = None
    """What a call added, or the round's total after a bet or raise."""
    forced: bool = False
    """Made for a player who was out of time, away or leaving (C7)."""


class HandRecord(Struct, omit_defaults=True):
    variant: str
    limit: str
    small_blind: int
    big_blind: int
    """Or with antes alone, the least bet. At fixed limit it is the small bet."""
    players: list[RecordedPlayer]
    """From the button's left; the button is last."""
    posts: list[RecordedPost]
    """Every forced bet, antes included."""
    actions: list[RecordedAction]
    boards: list[list[str]]
    """As far as dealt. A second board repeats the cards that it shares with the first."""

    straight_over_trips: bool = False
    bet_cap: int = 4
    """The most bets in a fixed-limit round; 0 for no cap."""
    cap: int | None = None
    """The most that a player can lose in the hand."""
    first_street: int = 0
    """1 in a bomb pot, where the betting starts on the flop."""
    rake: int = 0
    """All that left the pots for the house or a jackpot."""
    drop: int = 0
    """How much of `rake` was for a jackpot, if the record says."""
    pots: list[int] = []
    """After rake, main pot first. If they are not given, the rake comes off the main pot first."""

    decimals: int = 0
    """A unit is one in ten to this power."""
    currency: str = ""
    number: int | None = None
    table: str = ""
    seats: int | None = None
    started: int | None = None
    """Milliseconds since the epoch."""
    listed_order: list[int] = []
    """The positions as the file listed them, where that is not from the button's left."""
    hero: int | None = None
    """The position of the player whose copy this is."""
    tournament: int | None = None
    """Its number."""
    buy_in: str = ""
    """As a header gives it: "$10+$1 USD"."""
    level: str = ""
    late_folds: bool = False
    """The room writes a fold for an absent player who has no decision left, and means a muck."""
    misprint: str = ""
    """A card that the file has both in a hand and on the board. The hand replays only if no result hangs on it."""
    sealed: SealedDeck | None = None
    """Only in the room's own record. It opens every card, so `seen_by` leaves it out and no format writes it."""
    proof: Proof | None = None
    """Of the deal (I4), in a copy from `seen_by` or from a file."""
    took: list[int] = []
    """Milliseconds for each action but the mucks, where the room timed them. 0 for a fold made ahead of its turn."""
    practice: bool = False
    """A hand of a tournament that was entered with practice chips."""


def seats_of(record: HandRecord) -> list[int]:
    """The record's own, if they go once round the table."""
    seats = [player.seat or 0 for player in record.players]
    lowest = seats.index(min(seats))
    clockwise = seats[lowest:] + seats[:lowest] == sorted(set(seats))
    return seats if clockwise and min(seats) >= 1 and max(seats) <= 10 else list(range(1, len(seats) + 1))


def seen_by(record: HandRecord, player_id: str | None) -> HandRecord:
    """A copy with only the cards that this player may know (H20), and their proof. With None, as a watcher saw it."""
    seen = deepcopy(record)
    seen.hero = next((n for n, player in enumerate(seen.players) if player_id and player.id == player_id), None)
    seen.took = []
    for position, player in enumerate(seen.players):
        player.rate = None
        if not player.shown and position != seen.hero:
            player.cards = []
    if record.sealed or seen.proof:
        places = cards_by_place(VARIANTS[seen.variant], [player.cards for player in seen.players], seen.boards)
        if record.sealed:
            seen.sealed, seen.proof = None, record.sealed.proof(places)
        elif seen.proof:
            seen.proof.salts = {place: salt for place, salt in seen.proof.salts.items() if place in places}
    return seen
