"""Checks the books against themselves, and against what the games say that they hold."""

from collections import Counter
from collections.abc import Iterator, Mapping

from sqlalchemy import Connection, func, select

from fullring.money import CURRENCIES, EXCHANGE, HOUSE, JACKPOT_RESERVE, MINT, wallet_owner
from fullring.store.schema import accounts, postings

Balances = Mapping[tuple[str, str], int]


def check_books(connection: Connection, in_games: Balances) -> Iterator[str]:
    """Yield a line for each fault. An account that is neither a wallet, the mint nor in `in_games` must be empty."""
    for row in connection.execute(select(postings.c.id, postings.c.amount).where(postings.c.amount <= 0)):
        yield f"Posting {row.id} is for {row.amount}."
    summed = Counter[tuple[str, str]]()
    for side, sign in ((postings.c.source, -1), (postings.c.target, 1)):
        totals = select(side, postings.c.currency, func.sum(postings.c.amount)).group_by(side, postings.c.currency)
        for name, code, total in connection.execute(totals):
            summed[name, code] += sign * total
    stored = {(row.name, row.currency): row.balance for row in connection.execute(select(accounts))}
    for key in sorted({*summed, *stored, *in_games}):
        name, code = key
        if code not in CURRENCIES:
            yield f"{name} is in an unknown currency, {code}."
            continue
        text, balance = CURRENCIES[code].text, stored.get(key, 0)
        if balance != summed[key]:
            yield f"{name} shows {text(balance)} {code}, but its postings add up to {text(summed[key])}."
        if wallet_owner(name) or name in (HOUSE, JACKPOT_RESERVE):
            if balance < 0:
                yield f"{name} is overdrawn: {text(balance)} {code}."
        elif name not in (MINT, EXCHANGE) and balance != (held := in_games.get(key, 0)):
            yield f"{name} shows {text(balance)} {code}, but its game holds {text(held)}."
