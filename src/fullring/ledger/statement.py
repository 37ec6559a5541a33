"""An account's entries, in the order in which they were booked."""

from msgspec import Struct
from sqlalchemy import Connection, func, select, union_all

from fullring.ledger.books import balance
from fullring.store.schema import postings

_c = postings.c
_SIDES = ((_c.source, -1), (_c.target, 1))


class Entry(Struct):
    """A posting as one account sees it."""

    id: int
    at: int
    amount: int
    """Negative if it left the account."""
    currency: str
    reason: str
    note: str
    author: str | None


def _end(connection: Connection) -> int:
    return (connection.scalar(select(func.max(_c.id))) or 0) + 1


def first_from(connection: Connection, at: int) -> int:
    """The id of the first posting since this moment, or else of the next to be made."""
    return connection.scalar(select(_c.id).where(_c.at >= at).order_by(_c.at, _c.id).limit(1)) or _end(connection)


def entries(
    connection: Connection, account: str, currency: str, ids: range, limit: int, *, oldest_first: bool = False
) -> list[Entry]:
    sides = [
        select(_c.id, _c.at, (_c.amount * sign).label("amount"), _c.currency, _c.reason, _c.note, _c.author)
        .where(side == account, _c.currency == currency, _c.id >= ids.start, _c.id < ids.stop)
        .order_by(_c.id if oldest_first else _c.id.desc())
        .limit(limit)
        .subquery()
        .select()
        for side, sign in _SIDES
    ]
    both = union_all(*sides)
    id = both.selected_columns.id
    return [Entry(*row) for row in connection.execute(both.order_by(id if oldest_first else id.desc()).limit(limit))]


def balance_before(connection: Connection, account: str, currency: str, id: int) -> int:
    """Summed from whichever end of the books is nearer."""
    from_start = 2 * id < _end(connection)
    total = select(func.sum(_c.amount)).where(_c.currency == currency, _c.id < id if from_start else _c.id >= id)
    moved = sum(sign * int(connection.scalar(total.where(side == account)) or 0) for side, sign in _SIDES)
    return moved if from_start else balance(connection, account, currency) - moved
