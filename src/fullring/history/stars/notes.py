"""Our own lines after the summary, for what PokerStars text has no words for."""

import re
from collections.abc import Iterator

from msgspec import Struct

from fullring.history.amounts import MOST_DECIMALS, amount_text
from fullring.history.record import BadHand, HandRecord, RecordedPost

PREFIX = "Fullring: "
_TRIPS_OVER_STRAIGHT = "three of a kind beats a straight"
_BOMB_POT = "the betting starts on the flop"
_NO_BLINDS = "there are no blinds"
_DEAD_ANTES = "the antes all go to the main pot"
_NUMBER = r"(\d{1,20}(?:\.\d{1,8})?)"
_DECIMALS = re.compile(rf"decimal places: ([0-{MOST_DECIMALS}])")
_BET_CAP = re.compile(r"bets in a round: (\d{1,3}|any)")
_OWED = re.compile(rf"seat (\d\d?) owed a (big-blind|straddle) of {_NUMBER}")
_SIDE = re.compile(rf"seat (\d\d?) (won|lost) {_NUMBER} beside the pot")


class Notes(Struct):
    trips_over_straight: bool = False
    bomb_pot: bool = False
    no_blinds: bool = False
    dead_antes: bool = False
    decimals: int | None = None
    bet_cap: int | None = None
    owed: list[tuple[int, str, str]] = []
    """Seat, kind and amount of each blind that a stack could not cover."""
    side: list[tuple[int, int, str]] = []
    """Seat, sign and amount."""


def usual_bet_cap(players: int, tournament: int | None) -> int:
    return 0 if players == 2 and tournament is not None else 4


def read_notes(summary: list[str]) -> Notes:
    notes = Notes()
    for note in (line.removeprefix(PREFIX) for line in summary if line.startswith(PREFIX)):
        if note == _TRIPS_OVER_STRAIGHT:
            notes.trips_over_straight = True
        elif note == _BOMB_POT:
            notes.bomb_pot = True
        elif note == _NO_BLINDS:
            notes.no_blinds = True
        elif note == _DEAD_ANTES:
            notes.dead_antes = True
        elif found := _DECIMALS.fullmatch(note):
            notes.decimals = int(found[1])
        elif found := _BET_CAP.fullmatch(note):
            notes.bet_cap = 0 if found[1] == "any" else int(found[1])
        elif found := _OWED.fullmatch(note):
            notes.owed.append((int(found[1]), found[2], found[3]))
        elif found := _SIDE.fullmatch(note):
            notes.side.append((int(found[1]), 1 if found[2] == "won" else -1, found[3]))
        else:
            raise BadHand(f"the line {(PREFIX + note)[:80]!r} cannot be read")
    return notes


def write_notes(record: HandRecord, seats: list[int], unpaid: list[RecordedPost], dead_antes: bool) -> Iterator[str]:
    if record.variant == "six-plus" and not record.straight_over_trips:
        yield _TRIPS_OVER_STRAIGHT
    if record.first_street:
        yield _BOMB_POT
    if all(post.kind != "big-blind" for post in record.posts):
        yield _NO_BLINDS
    if dead_antes:
        yield _DEAD_ANTES
    if record.decimals not in (0, 2):
        yield f"decimal places: {record.decimals}"
    if record.limit == "fixed-limit" and record.bet_cap != usual_bet_cap(len(seats), record.tournament):
        yield f"bets in a round: {record.bet_cap or 'any'}"
    for post in unpaid:
        yield f"seat {seats[post.position]} owed a {post.kind} of {amount_text(post.amount, record.decimals)}"
    for seat, player in zip(seats, record.players, strict=True):
        if player.side:
            amount = amount_text(abs(player.side), record.decimals)
            yield f"seat {seat} {'won' if player.side > 0 else 'lost'} {amount} beside the pot"
