"""An account's entries, each with the balance that it left (A6)."""

from msgspec import Struct
from sqlalchemy import Connection

from fullring import ledger
from fullring.accounts.member import nicknames
from fullring.accounts.periods import Period, read_period
from fullring.ledger.statement import Entry, balance_before, entries, first_from
from fullring.protocol.api_people import Statement, StatementLine

PAGE_SIZE = 50
COPIED_AT_ONCE = 500


def statement_page(
    connection: Connection,
    account: str,
    currency: str,
    before: int | None,
    since: str | None = None,
    until: str | None = None,
) -> Statement:
    """Newest first."""
    ids = _ids(connection, currency, read_period(connection, since, until))
    ids = range(ids.start, min(ids.stop, before or ids.stop))
    found = entries(connection, account, currency, ids, PAGE_SIZE + 1)
    shown = found[:PAGE_SIZE][::-1]
    opening = balance_before(connection, account, currency, shown[0].id) if shown else 0
    return Statement(_lines(connection, shown, opening)[::-1], shown[0].id if len(found) > PAGE_SIZE else None)


def _ids(connection: Connection, currency: str, period: Period) -> range:
    ledger.require_currency(connection, currency)
    return range(first_from(connection, period.since), first_from(connection, period.until))


def _lines(connection: Connection, oldest_first: list[Entry], balance: int) -> list[StatementLine]:
    authors = nicknames(connection, (it.author for it in oldest_first))
    return [
        StatementLine(
            it.id, it.at, it.amount, it.reason, it.note, authors.get(it.author), balance := balance + it.amount
        )
        for it in oldest_first
    ]


class Copy(Struct):
    """A whole statement, read a piece at a time from its oldest entry. Entries never change, so the pieces agree."""

    account: str
    currency: str
    period: Period
    ids: range
    balance: int

    @classmethod
    def start(cls, connection: Connection, account: str, currency: str, period: Period) -> "Copy":
        ids = _ids(connection, currency, period)
        return cls(account, currency, period, ids, balance_before(connection, account, currency, ids.start))

    def read(self, connection: Connection) -> list[StatementLine]:
        found = entries(connection, self.account, self.currency, self.ids, COPIED_AT_ONCE, oldest_first=True)
        if lines := _lines(connection, found, self.balance):
            self.ids, self.balance = range(lines[-1].id + 1, self.ids.stop), lines[-1].balance
        return lines
