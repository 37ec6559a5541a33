"""Finding a hand's record again."""

from msgspec import json
from sqlalchemy import Connection, select

from fullring.archive.reader import POKER_KINDS
from fullring.game import GameId, PlayerId, Refusal
from fullring.history import HandRecord, seen_by
from fullring.store.schema import games, records


def stored_hand(connection: Connection, game: GameId, number: int) -> HandRecord:
    """With every player's cards."""
    query = select(records.c.body).join(games, games.c.id == records.c.game)
    body = connection.scalar(
        query.where(records.c.game == game, records.c.number == number, games.c.kind.in_(POKER_KINDS))
    )
    if body is None:
        raise Refusal("not-found")
    return json.decode(body, type=HandRecord)


def own_hand(connection: Connection, player: PlayerId, game: GameId, number: int) -> HandRecord:
    """As they saw it. To anyone who was not dealt in, it does not exist."""
    seen = seen_by(stored_hand(connection, game, number), player)
    if seen.hero is None:
        raise Refusal("not-found")
    return seen
