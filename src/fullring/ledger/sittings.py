"""When each player sat down and got up, so that results can count a sitting whole (A6)."""

from collections.abc import Mapping

from sqlalchemy import Connection, bindparam, func, insert, select, update

from fullring.game import GameId, PlayerId
from fullring.store.bookkeeping import sittings
from fullring.store.schema import postings

_c = sittings.c
_END = update(sittings).where(_c.ended.is_(None), _c.game == bindparam("its_game"), _c.player == bindparam("who"))


def note_sittings(connection: Connection, seated: Mapping[tuple[GameId, PlayerId], bool], now: int) -> None:
    """Before the postings of the same commit."""
    if gone := [{"its_game": game, "who": player, "ended": now} for (game, player), sits in seated.items() if not sits]:
        connection.execute(_END, gone)
    if come := [{"game": game, "player": player, "began": now} for (game, player), sits in seated.items() if sits]:
        last = connection.scalar(select(func.max(postings.c.id))) or 0
        connection.execute(insert(sittings), [row | {"after": last} for row in come])
