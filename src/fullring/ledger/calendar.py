"""What the books do by the clock: expire tickets, pay reviewed hits, and post the jackpot."""

from sqlalchemy import Connection

from fullring.game import PlayerId
from fullring.ledger import hits, jackpot, tickets


def next_due(connection: Connection) -> int:
    """When `tend` next has something to do."""
    times = (tickets.next_expiry(connection), hits.next_payment(connection), jackpot.next_update(connection))
    return min(time for time in times if time is not None)


def tend(connection: Connection, now: int) -> set[PlayerId]:
    """Do all that is due. Returns whose wallets or tickets changed."""
    if jackpot.next_update(connection) <= now:
        jackpot.bring_up_to_date(connection, now)
    return tickets.expire(connection, now) | hits.pay_due(connection, now)
