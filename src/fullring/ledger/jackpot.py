"""The jackpot's posted amount and its reserve (C20). It is always in the room's own currency."""

from sqlalchemy import Connection, select, update

from fullring.game import PlayerId
from fullring.game.durations import DAY
from fullring.ledger.books import balance, post, transfer
from fullring.money import CHIPS, HOUSE, JACKPOT, JACKPOT_RESERVE, Posting
from fullring.protocol.api_money import JackpotTerms
from fullring.store.treasury import jackpot


def posted(connection: Connection) -> int:
    return balance(connection, JACKPOT, CHIPS.code)


def reserve(connection: Connection) -> int:
    return balance(connection, JACKPOT_RESERVE, CHIPS.code)


def terms(connection: Connection) -> JackpotTerms:
    return JackpotTerms(*connection.execute(select(jackpot.c.cap, jackpot.c.review_seconds)).one())


def set_terms(connection: Connection, new: JackpotTerms, now: int) -> None:
    connection.execute(update(jackpot).values(cap=new.cap, review_seconds=new.review_seconds))
    bring_up_to_date(connection, now)


def seed_jackpot(connection: Connection, amount: int, now: int, key: str, author: PlayerId | None = None) -> None:
    """The house pays, and it is posted at once."""
    transfer(connection, Posting(HOUSE, JACKPOT_RESERVE, amount, CHIPS.code, "jackpot-seed", author=author), now, key)
    bring_up_to_date(connection, now)


def next_update(connection: Connection) -> int:
    """Midnight UTC after the last."""
    return (int(connection.execute(select(jackpot.c.posted_at)).scalar_one()) // DAY + 1) * DAY


def bring_up_to_date(connection: Connection, now: int) -> None:
    """Post all that there is, up to the cap. The rest is the reserve."""
    if change := min(reserve(connection), terms(connection).cap - posted(connection)):
        source, target = (JACKPOT_RESERVE, JACKPOT) if change > 0 else (JACKPOT, JACKPOT_RESERVE)
        post(connection, [Posting(source, target, abs(change), CHIPS.code, "jackpot-posted")], now)
    connection.execute(update(jackpot).values(posted_at=now))
