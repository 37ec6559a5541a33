"""The cashier's record that a period's payments were made (A6). Later results ask only for what is left."""

from collections import Counter
from collections.abc import Iterable

from sqlalchemy import Connection, func, insert, select, update

from fullring.accounts.member import find_member
from fullring.accounts.periods import read_period
from fullring.accounts.results import results
from fullring.game import PlayerId, Refusal
from fullring.ledger import transfer
from fullring.ledger.restraints import require_cash_out
from fullring.money import MINT, Posting, wallet
from fullring.protocol.api_books import DuePayment, SettleUp
from fullring.store.bookkeeping import settlements
from fullring.store.schema import postings

Payments = list[tuple[PlayerId, PlayerId, int]]


def _plain(payments: Iterable[DuePayment]) -> Payments:
    return sorted((it.payer, it.payee, it.amount) for it in payments)


def require_unsent(connection: Connection, cashier: PlayerId, order: SettleUp) -> str:
    key = f"{cashier}:{order.id}"
    if connection.scalar(select(settlements.c.id).where(settlements.c.key == key)):
        raise Refusal("repeated")
    return key


def latest(connection: Connection) -> tuple[int, int]:
    """It changes with each settlement, and each undoing of one."""
    made, undone = connection.execute(select(func.count(), func.count(settlements.c.undone_at))).one()
    return made, undone


def draw_up(connection: Connection, cashier: PlayerId, order: SettleUp) -> tuple[Payments, tuple[int, int]]:
    """The slow part, which only reads. Give what it returns to `settle`."""
    require_unsent(connection, cashier, order)
    found = results(connection, read_period(connection, order.since, order.until), order.game or None)
    sheet = next((it for it in found.currencies if it.currency == order.currency), None)
    if sheet and sheet.overlaps:
        raise Refusal("settled-in-part")
    if not sheet or not sheet.payments:
        raise Refusal("nothing-to-settle")
    if order.payments is not None and _plain(order.payments) != _plain(sheet.payments):
        raise Refusal("results-changed")
    return _plain(sheet.payments), latest(connection)


def settle(
    connection: Connection, cashier: PlayerId, order: SettleUp, drawn: tuple[Payments, tuple[int, int]], now: int
) -> set[PlayerId]:
    """Returns whom it concerns."""
    key, (payments, seen) = require_unsent(connection, cashier, order), drawn
    if seen != latest(connection):
        raise Refusal("results-changed")
    period = read_period(connection, order.since, order.until)
    first = connection.scalar(select(func.min(postings.c.at)).where(postings.c.game == order.game)) if order.game else 0
    span = {"since": max(period.since, first or 0), "until": min(period.until, now + 1), "game": order.game or None}
    paid = {"currency": order.currency, "payments": payments, "in_wallets": order.in_wallets}
    added = insert(settlements).values(key=key, at=now, author=cashier, **span, **paid)
    id = connection.execute(added.returning(settlements.c.id)).scalar_one()
    if order.in_wallets:
        _book(connection, payments, order.currency, "settled", id, cashier, now)
    return {player for payer, payee, _ in payments for player in (payer, payee) if player}


def undo(connection: Connection, cashier: PlayerId, id: int, now: int) -> set[PlayerId]:
    standing = update(settlements).where(settlements.c.id == id, settlements.c.undone_at.is_(None))
    row = connection.execute(standing.values(undone_at=now).returning(settlements)).first()
    if row is None:
        raise Refusal("no-such-settlement")
    if row.in_wallets:
        back = [(payee, payer, amount) for payer, payee, amount in row.payments]
        _book(connection, back, row.currency, "unsettled", id, cashier, now)
    return {player for payer, payee, _ in row.payments for player in (payer, payee) if player}


def _book(
    connection: Connection, payments: Payments, currency: str, reason: str, id: int, cashier: PlayerId, now: int
) -> None:
    """Whoever was paid gives up the chips, and whoever paid has them again. A closed account has no wallet."""
    got = Counter[PlayerId]()
    for payer, payee, amount in payments:
        got.update({payer: -amount, payee: amount})
    for player, amount in sorted(got.items()):
        if not amount or not (member := find_member(connection, player)):
            continue
        source, target = (wallet(player), MINT) if amount > 0 else (MINT, wallet(player))
        posting = Posting(source, target, abs(amount), currency, reason, author=cashier)
        try:
            if amount > 0:
                require_cash_out(connection, player, now)
            transfer(connection, posting, now, f"{reason}:{id}:{player}")
        except Refusal as refusal:
            short = str(refusal.code == "insufficient-funds").lower()
            raise Refusal("wallet-cannot-settle", nickname=member.nickname, short=short) from None
