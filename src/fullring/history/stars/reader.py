"""Reads PokerStars text. What it says was collected is only ever compared with the engine's result."""

import re
from collections.abc import Iterator

from fullring.history.amounts import amount_text
from fullring.history.misprint import misprinted_card
from fullring.history.record import BadHand, HandRecord, RecordedAction, RecordedPlayer, RecordedPost
from fullring.history.stars.header import START, Header, read_header
from fullring.history.stars.notes import Notes, read_notes, usual_bet_cap
from fullring.history.stars.posts import owed_posts
from fullring.history.stars.transcript import SEAT, Seat, Transcript
from fullring.history.stars.words import units

MARK = re.compile(rf"^[^\S\n]*{START}", re.M | re.I)
MAX_LINE_CHARACTERS = 1000

_TABLE_LINE = r"\n[^\S\n]*Table '"
# A header counts in mid-line only before a table's line: there two files were joined, and elsewhere it is chat.
_BOUNDARY = re.compile(rf"\n[^\S\n]*(?:{START}|(?P<table>Table '))|{START}(?=.{{0,400}}{_TABLE_LINE})", re.I)
_SUMMARY = re.compile(r"\*\*\* ?SUMMARY ?\*\*\*", re.I)
_DECIMAL = re.compile(r"\d\.\d")


def split(text: str) -> Iterator[str]:
    """A table's line with no header begins a hand too, so that a damaged hand is reported and not lost."""
    text = "\n" + text
    start, has_table = None, True
    for found in _BOUNDARY.finditer(text):
        if has_table or not found["table"]:
            if start is not None:
                yield text[start : found.start()]
            start = found.start()
        has_table = bool(found["table"])
    yield text[start:]


def read(text: str) -> HandRecord:
    lines = [line for raw in text.split("\n") if (line := raw.strip())]
    if max(map(len, lines), default=0) > MAX_LINE_CHARACTERS:
        raise BadHand(f"a line is over the limit of {MAX_LINE_CHARACTERS:,} characters")
    first, second, *_ = *lines[:2], "", ""
    header = read_header(first, second)
    end = next((n for n, line in enumerate(lines) if line[0] == "*" and _SUMMARY.fullmatch(line)), len(lines))
    seat_lines, play, summary = [], [], lines[end + 1 :]
    for line in lines[2:end]:
        if line.startswith("Seat ") and (seat := SEAT.fullmatch(line)):
            seat_lines.append(seat)
        else:
            play.append(line)
    notes = read_notes(summary)
    decimals = notes.decimals
    if decimals is None:
        amounts = [header.small_blind, header.big_blind, *(seat[3] for seat in seat_lines), *summary[:1]]
        decimals = 2 * (not header.big_blind[0].isdigit() or bool(_DECIMAL.search(" ".join(amounts))))
    said = Transcript(seat_lines, header.variant, decimals)
    for line in play:
        said.read_play(line)
    for line in summary:
        said.read_summary(line)
    if said.total is None:
        raise BadHand("it is cut short: it has no summary with the total pot and rake")
    record = _record(header, said, notes, decimals)
    record.misprint = misprinted_card(record)
    return record


def _record(header: Header, said: Transcript, notes: Notes, decimals: int) -> HandRecord:
    seats, big_blind = _from_the_button(said, header.button), units(header.big_blind, decimals)

    def position(number: int) -> int:
        if number not in said.by_number or not said.by_number[number].dealt_in:
            raise BadHand(f"seat {number} is not in the hand")
        return said.by_number[number].position

    noted = [RecordedPost(position(number), kind, units(amount, decimals)) for number, kind, amount in notes.owed]
    posts = owed_posts(said, seats, big_blind, noted, notes)
    actions, staked, dead = _follow_chips(said, seats, posts)
    players = [
        RecordedPlayer(s.name, s.stack, s.number, "", s.cards, s.shown, s.withheld and not s.shown, s.cashed_out)
        for s in seats
    ]
    for number, sign, amount in notes.side:
        players[position(number)].side += sign * units(amount, decimals)
    for player, net in zip(players, _stated_results(said, seats, staked, dead, decimals), strict=False):
        player.net = net + player.side
    antes_alone = all(post.kind in ("ante", "dead") for post in posts)
    small_blind = next((post.amount for post in posts if post.kind == "small-blind"), 0)
    return HandRecord(
        variant=header.variant,
        limit=header.limit,
        small_blind=units(header.small_blind, decimals) or small_blind,
        big_blind=big_blind,
        players=players,
        posts=posts,
        actions=actions,
        boards=said.boards(),
        straight_over_trips=header.variant == "six-plus" and not notes.trips_over_straight,
        bet_cap=usual_bet_cap(len(seats), header.tournament) if notes.bet_cap is None else notes.bet_cap,
        cap=units(header.cap, decimals) if header.cap else None,
        first_street=int(notes.bomb_pot or (antes_alone and bool(said.actions) and said.actions[0][0] == 1)),
        rake=said.rake,
        pots=said.pots if said.rake else [],
        decimals=decimals,
        currency=header.currency,
        number=header.number,
        table=header.table,
        seats=header.seats,
        started=header.started,
        listed_order=[seat.position for seat in sorted(seats, key=lambda seat: seat.number)],
        hero=said.hero.position if said.hero and said.hero.dealt_in else None,
        tournament=header.tournament,
        buy_in=header.buy_in,
        level=header.level,
        late_folds=True,
    )


def _from_the_button(said: Transcript, button: int) -> list[Seat]:
    """Those dealt in. The button may be on an empty seat."""
    seats = sorted((s for s in said.seats if s.dealt_in), key=lambda seat: (seat.number <= button, seat.number))
    if len(seats) < 2:
        raise BadHand("fewer than two players are dealt in")
    if len(seats) == 2 and seats[1].number != button:
        big = next((seat for seat, words, _ in said.posts if words == "big blind"), None)
        seats.sort(key=lambda seat: seat is not big)
    for position, seat in enumerate(seats):
        seat.position = position
    for seat in said.seats:
        if not seat.dealt_in and (seat.collected or seat.returned or seat.cashed_out):
            raise BadHand(f"{seat.name} is paid, but is not in the hand")
    return seats


def _follow_chips(
    said: Transcript, seats: list[Seat], posts: list[RecordedPost]
) -> tuple[list[RecordedAction], list[int], list[int]]:
    """The actions, and by position all that the text has a player put in, and how much of that was dead."""
    staked, dead, street = [0] * len(seats), [0] * len(seats), 0
    for seat, _, amount in said.posts:
        staked[seat.position] += amount
    bets = staked.copy()
    for post in posts:
        if post.kind in ("ante", "dead"):
            bets[post.position] -= post.amount
            dead[post.position] += post.amount * (post.kind == "dead")
    actions = []
    for now, seat, kind, written, forced in said.actions:
        if now != street:
            street, bets = now, [0] * len(seats)
        added = written - bets[seat.position] if kind == "raise" else written
        bets[seat.position] += added
        staked[seat.position] += added
        # A hand run twice may be mucked on one board and shown on the other.
        if kind != "muck" or not seat.shown:
            amount = bets[seat.position] if kind == "bet" else written
            actions.append(RecordedAction(street, seat.position, kind, amount, forced))
    gone = {action.position for action in actions if action.kind in ("fold", "muck")}
    for seat in seats:
        if staked[seat.position] > seat.stack:
            raise BadHand(f"{seat.name} puts in more chips than the seat's line gives")
        if seat.mucked and not seat.shown and seat.position not in gone:
            actions.append(RecordedAction(street, seat.position, "muck"))
    return actions, staked, dead


def _stated_results(
    said: Transcript, seats: list[Seat], staked: list[int], dead: list[int], decimals: int
) -> list[int]:
    """Empty if the text names no winner. Raises unless its total and rake fit its own bets."""
    live = [chips - lost for chips, lost in zip(staked, dead, strict=True)]
    second, top = sorted(live)[-2:]
    put_in, returned = sum(staked), [seat.returned for seat in seats]
    # Converters count an uncalled bet in the total, and old files leave it out without a word.
    lost_blind = any(seat.has_blind and not seat.posted for seat in seats)
    totals = [put_in - sum(returned)] if any(returned) else [put_in - (top - second), *[put_in] * (not lost_blind)]
    if said.total not in totals:
        made, total = (amount_text(chips, decimals) for chips in (totals[0], said.total or 0))
        raise BadHand(f"the bets make a pot of {made}, and the summary says {total}")
    collected, won = [seat.collected for seat in seats], [seat.won for seat in seats]
    cashed_out = any(seat.cashed_out is not None for seat in seats)
    if not any(collected) and not cashed_out:
        collected = won
    if not any(collected) and not cashed_out and said.total:
        return []
    unpaid = put_in - said.rake - sum(collected)
    if not unpaid:
        returned = [0] * len(seats)
    elif not any(returned):
        returned[live.index(top)] = top - second
    # If the summary bears the collections out, or is lost, it is the rake that is in doubt.
    if (collected == won or not any(won)) and unpaid != sum(returned) and not cashed_out and (said.rake or decimals):
        raise BadHand("the rake and what the players collect do not add up to the pot")
    return [
        chips + back + (seat.cashed_out or 0) - spent
        for seat, chips, back, spent in zip(seats, collected, returned, staked, strict=True)
    ]
