"""Finds a player's hands, the latest first."""

from collections.abc import Sequence

from msgspec import json
from sqlalchemy import ColumnElement, Connection, Row, Table, exists, func, select, tuple_

from fullring.accounts.names import name_key
from fullring.archive.holding import holds
from fullring.archive.index import mark_of, pot_of
from fullring.archive.playback import stakes_of
from fullring.archive.reader import is_far_behind
from fullring.cards import card_text, parse_cards
from fullring.game import GameId, PlayerId, Refusal
from fullring.history import HandRecord, replay, seen_by
from fullring.protocol.api_hands import Gist, HandPage, HandSearch, PastHand, Scope
from fullring.store.hands import hand_players
from fullring.store.people import members
from fullring.store.schema import records

PAGE = 25
CURLED = "\N{RIGHT SINGLE QUOTATION MARK}"

Place = tuple[int, GameId, int]
"""A hand's time, game and number, which give the order."""
Tests = list[ColumnElement[bool]]


def within(table: Table, player: PlayerId, scope: Scope) -> Tests:
    c = table.c
    same = {
        c.money: scope.money,
        c.kind: scope.kind,
        c.variant: scope.variant,
        c.betting: scope.limit,
        c.small_blind: scope.small_blind,
        c.big_blind: scope.big_blind,
    }
    return [c.player == player, *during(c.at, scope), *(c == value for c, value in same.items() if value is not None)]


def during(at: ColumnElement[int], scope: Scope) -> Tests:
    return [*([] if scope.since is None else [at >= scope.since]), *([] if scope.until is None else [at < scope.until])]


def matching(connection: Connection, player: PlayerId, search: HandSearch) -> Tests:
    """Refuses what cannot be understood."""
    c, tests = hand_players.c, within(hand_players, player, search.scope)
    if search.least_pot is not None:
        tests.append(c.pot >= c.big_blind * search.least_pot)
    if search.outcome:
        tests.append(c.net > 0 if search.outcome == "won" else c.net < 0)
    if search.showdown is not None:
        tests.append(c.showdown == int(search.showdown))
    if search.cards.strip():
        tests.append(holds(c.cards, search.cards))
    if table := name_key(search.table):
        tests.append(c.table_key.contains(table, autoescape=True))
    if nickname := name_key(search.opponent):
        tests += together(_member_called(connection, nickname))
    return tests


def _member_called(connection: Connection, typed: str) -> PlayerId:
    """A seat shows only the start of a long nickname, and a phone's keyboard curls an apostrophe."""
    key = members.c.nickname_key
    in_part = func.replace(key, CURLED, "'").contains(typed.replace(CURLED, "'"), autoescape=True)
    for test in (key == typed, in_part):
        if called := connection.scalars(select(members.c.id).where(test).limit(2)).all():
            if len(called) > 1:
                raise Refusal("several-opponents", field="opponent")
            return PlayerId(called[0])
    raise Refusal("no-such-opponent", field="opponent")


def together(opponent: PlayerId) -> Tests:
    c, theirs, mark = hand_players.c, hand_players.alias().c, mark_of(opponent)
    same_hand = (theirs.at == c.at, theirs.game == c.game, theirs.number == c.number)
    return [c.company.bitwise_and(mark) == mark, exists().where(theirs.player == opponent, *same_hand)]


def found(
    connection: Connection, tests: Tests, past: Place | None, most: int, oldest_first: bool = False
) -> Sequence[Row[int, GameId, int, bytes]]:
    """Each hand's place and its whole record."""
    c = hand_players.c
    order = (c.at, c.game, c.number)
    query = select(*order, records.c.body).join(records, (records.c.game == c.game) & (records.c.number == c.number))
    if past:
        query = query.where(tuple_(*order) > past if oldest_first else tuple_(*order) < past)
    query = query.where(*tests).order_by(*(column if oldest_first else column.desc() for column in order))
    return connection.execute(query.limit(most)).all()


def page(connection: Connection, player: PlayerId, search: HandSearch, before: str | None) -> HandPage:
    at, _, rest = (before or "").partition(":")
    number, _, game = rest.partition(":")
    past = (int(at), game, int(number)) if before else None
    rows = found(connection, matching(connection, player, search), past, PAGE + 1)
    hands = [PastHand(row.game, gist(seen_by(json.decode(row.body, type=HandRecord), player))) for row in rows[:PAGE]]
    last = rows[PAGE - 1] if len(rows) > PAGE else None
    return HandPage(hands, last and f"{last.at}:{last.number}:{last.game}", is_far_behind(connection))


def gist(record: HandRecord) -> Gist:
    played, hero = replay(record), record.hero
    held = [] if hero is None else parse_cards("".join(record.players[hero].cards))
    return Gist(
        number=record.number,
        started=record.started,
        table=record.table,
        currency=record.currency if record.tournament is None else "",
        decimals=record.decimals,
        stakes=stakes_of(record),
        cards=[card_text(card) for card in sorted(held, reverse=True)],
        board=record.boards[0],
        pot=pot_of(record, played),
        net=None if hero is None else played.net[hero],
    )
