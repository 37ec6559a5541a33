"""The money that counts in a period (A6). A sitting or a tournament counts whole, in the period in which it ends."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from msgspec import Struct
from sqlalchemy import ColumnElement, Connection, Select, exists, func, literal, or_, select

from fullring.game import GameId
from fullring.ledger.currencies import rates
from fullring.money import HOUSE, PRACTICE, escrow, holds, wallet
from fullring.store.bookkeeping import sittings
from fullring.store.schema import accounts, games, postings

_AT_ONCE = 5000
"""Games in one statement."""

_c = postings.c
_KEY = (_c.game, _c.source, _c.target, _c.reason, _c.currency, _c.note)
_SUMS = (
    select(*_KEY, func.sum(_c.amount))
    .where(_c.currency != PRACTICE.code, ~(_c.source.startswith(holds("")) & _c.target.startswith(escrow(""))))
    .group_by(*_KEY)
)
# An expression keeps the planner from an index that would be the slower one: here and below.
_GAME = _c.game.concat("")


class Flow(NamedTuple):
    """Postings that differ only in time and amount."""

    game: GameId | None
    source: str
    target: str
    reason: str
    currency: str
    note: str


class Flows(Struct):
    counted: dict[Flow, int]
    in_play: dict[Flow, int]
    """All so far of what had not ended with the period."""
    kinds: dict[GameId, str]


def house_flows(connection: Connection, since: int, until: int) -> Flows:
    """With what the house paid and got outside play. Players' sittings are cut at the period's edges."""
    return _with_whole_tournaments(
        connection, since, until, _GAME.is_not(None) | (_c.source == HOUSE) | (_c.target == HOUSE)
    )


def play_flows(connection: Connection, since: int, until: int, game: GameId | None) -> Flows:
    flows = _with_whole_tournaments(connection, since, until, _c.game == game if game else _GAME.is_not(None))
    counted, going_on = Counter(flows.counted), _open_sittings(connection, until, game)
    counted.update(_open_sittings(connection, since, game))
    counted.subtract(going_on)
    flows.counted, flows.in_play = (
        {flow: amount for flow, amount in counted.items() if amount},
        flows.in_play | going_on,
    )
    quiet = sorted({flow.game for flow in counted if flow.game} - flows.kinds.keys())
    for some in _few(quiet):
        flows.kinds |= {
            row.id: row.kind for row in connection.execute(select(games.c.id, games.c.kind).where(games.c.id.in_(some)))
        }
    return flows


def _sum(connection: Connection, sums: Select[Any]) -> dict[Flow, int]:
    return {Flow._make(row[:-1]): int(row[-1]) for row in connection.execute(sums).all()}


def _few(ids: Sequence[GameId]) -> Iterator[Sequence[GameId]]:
    return (ids[start : start + _AT_ONCE] for start in range(0, len(ids), _AT_ONCE))


def _with_whole_tournaments(connection: Connection, since: int, until: int, which: ColumnElement[bool]) -> Flows:
    sums = Counter(_sum(connection, _SUMS.where(_c.at >= since, _c.at < until, which)))
    own = accounts.c.name.in_([literal(escrow("")) + games.c.id, literal(holds("")) + games.c.id])
    goes_on = or_(exists().where(_c.game == games.c.id, _c.at >= until), exists().where(own, accounts.c.balance != 0))
    kinds, unfinished = dict[GameId, str](), set[GameId]()
    for some in _few(sorted({flow.game for flow in sums if flow.game})):
        rows = connection.execute(select(games.c.id, games.c.kind, goes_on).where(games.c.id.in_(some))).all()
        kinds |= {game: kind for game, kind, _ in rows}
        if tournaments := [game for game, kind, _ in rows if kind == "tournament"]:
            unfinished |= {game for game, kind, more in rows if more and kind == "tournament"}
            sums.update(_sum(connection, _SUMS.where(_c.game.in_(tournaments), _c.at < since)))
    kinds |= {flow.game: "twister" for flow in sums if flow.game and flow.reason == "twister-prize"}
    in_play = {flow: sums.pop(flow) for flow in list(sums) if flow.game in unfinished}
    return Flows(sums, in_play, kinds)


def _open_sittings(connection: Connection, at: int, game: GameId | None) -> dict[Flow, int]:
    """What had passed between wallets and games in the sittings that were going on at this moment."""
    s, found = sittings.c, dict[Flow, int]()
    of_sitting = (s.game == _GAME, _c.currency.in_(rates(connection)), _c.id > s.after, _c.at + 0 < at)
    for going_on in (s.ended.is_(None), s.ended >= at):
        sums = _SUMS.where(going_on, s.began < at, *of_sitting, *([s.game == game] if game else []))
        for side in (_c.source, _c.target):
            found |= _sum(connection, sums.where(side == literal(wallet("")) + s.player))
    return found
