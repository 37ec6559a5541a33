"""Checks the books against themselves, and against what the games say that they hold."""

from collections import Counter
from collections.abc import Iterator, Mapping

from sqlalchemy import Connection, func, select

from fullring.ledger import credit, hits, tickets
from fullring.ledger.currencies import rates
from fullring.ledger.debts import DEBT
from fullring.money import (
    CAGE,
    CHIPS,
    EXCHANGE,
    HOUSE,
    JACKPOT,
    JACKPOT_RESERVE,
    MINT,
    TICKETS,
    find_currency,
    jackpot_hit,
    wallet_owner,
)
from fullring.store.schema import accounts, postings

Balances = Mapping[tuple[str, str], int]


def check_books(connection: Connection, in_games: Balances) -> Iterator[str]:
    """Yield a line for each fault. An account that nobody answers for must be empty."""
    for row in connection.execute(select(postings.c.id, postings.c.amount).where(postings.c.amount <= 0)):
        yield f"Posting {row.id} is for {row.amount}."
    summed = Counter[tuple[str, str]]()
    for side, sign in ((postings.c.source, -1), (postings.c.target, 1)):
        totals = select(side, postings.c.currency, func.sum(postings.c.amount)).group_by(side, postings.c.currency)
        for name, code, total in connection.execute(totals):
            summed[name, code] += sign * total
    stored = {(row.name, row.currency): row.balance for row in connection.execute(select(accounts))}
    owed = {(TICKETS, code): value for code, value in tickets.outstanding(connection).items()}
    owed |= {(jackpot_hit(hit), CHIPS.code): amount for hit, amount in hits.unpaid(connection).items()}
    known, may_owe = rates(connection), credit.deepest(connection)
    for key in sorted({*summed, *stored, *in_games, *owed}):
        name, code = key
        if code not in known:
            yield f"{name} is in an unknown currency, {code}."
            continue
        text, balance = find_currency(code).text, stored.get(key, 0)
        if balance != summed[key]:
            yield f"{name} shows {text(balance)} {code}, but its postings add up to {text(summed[key])}."
        if wallet_owner(name) or name in (HOUSE, JACKPOT, JACKPOT_RESERVE):
            if balance < -may_owe.get(key, 0):
                yield f"{name} is overdrawn: {text(balance)} {code}."
        elif name.startswith(DEBT):
            if balance > 0:
                yield f"{name} has been repaid {text(balance)} {code} too much."
        elif name == TICKETS or key in owed:
            if balance != (due := owed.get(key, 0)):
                yield f"{name} shows {text(balance)} {code}, but owes {text(due)}."
        elif name not in (MINT, EXCHANGE, CAGE) and balance != (held := in_games.get(key, 0)):
            yield f"{name} shows {text(balance)} {code}, but its game holds {text(held)}."
