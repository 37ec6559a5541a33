"""Tickets (A7). The value of each live one lies in the tickets account, and it never reaches a wallet."""

from collections.abc import Mapping
from typing import Any

from sqlalchemy import ColumnElement, Connection, Row, func, insert, select, update

from fullring.game import GameId, IssueTicket, PlayerId, RedeemTicket, Refusal, ReturnTicket
from fullring.game.durations import DAY
from fullring.ledger.books import post, require_new, transfer
from fullring.ledger.currencies import require_currency
from fullring.money import HOUSE, TICKETS, Posting, escrow, holds
from fullring.protocol.api_money import Ticket, TicketKind
from fullring.store.treasury import tickets

LONGEST_BONUS_DAYS = 90
LEAST_ON_RETURN = 7 * DAY
MOST_HELD = 500

_LIVE = tickets.c.state == "live"


def issue_ticket(
    connection: Connection,
    player: PlayerId,
    kind: TicketKind,
    value: int,
    currency: str,
    expires: int,
    now: int,
    key: str,
    *,
    campaign: str | None = None,
    note: str = "",
    author: PlayerId | None = None,
) -> int:
    """The house pays for it. With a campaign it is a bonus ticket."""
    if require_currency(connection, currency).free:
        raise Refusal("practice-ticket", field="currency")
    if expires <= now:
        raise Refusal("ticket-expired")
    if campaign and expires > now + LONGEST_BONUS_DAYS * DAY:
        raise Refusal("bonus-too-long", most=LONGEST_BONUS_DAYS)
    if connection.execute(select(func.count()).where(tickets.c.player == player, _LIVE)).scalar_one() >= MOST_HELD:
        raise Refusal("too-many-tickets", most=MOST_HELD)
    transfer(connection, Posting(HOUSE, TICKETS, value, currency, "ticket-issued", note, author), now, key)
    row = {"player": player, "kind": kind, "value": value, "currency": currency, "campaign": campaign}
    return _add(connection, row | {"expires_at": expires})


def award(connection: Connection, game: GameId, won: IssueTicket, now: int) -> int:
    post(connection, [Posting(escrow(game), TICKETS, won.value, won.currency, "ticket-issued", won.label)], now)
    row = {name: getattr(won, name) for name in ("player", "kind", "value", "currency", "target", "label")}
    return _add(connection, row | {"expires_at": won.expires})


def _add(connection: Connection, row: Mapping[str, object]) -> int:
    return int(connection.execute(insert(tickets).values(**row, state="live").returning(tickets.c.id)).scalar_one())


def tickets_of(connection: Connection, player: PlayerId, now: int) -> list[Ticket]:
    """Those that can be used, the first to expire first."""
    good = select(tickets).where(tickets.c.player == player, _LIVE, tickets.c.expires_at > now)
    rows = connection.execute(good.order_by(tickets.c.expires_at, tickets.c.id))
    return [
        Ticket(row.id, row.kind, row.value, row.currency, row.expires_at, row.campaign, row.target, row.label)
        for row in rows
    ]


def redeem(connection: Connection, game: GameId, request: RedeemTicket, key: str, now: int) -> int:
    require_new(connection, key)
    row = _find(connection, request, tickets.c.state != "redeemed")
    if row.state == "expired" or row.expires_at <= now:
        raise Refusal("ticket-expired")
    if row.campaign or (row.kind, row.currency) != (request.kind, request.currency) or row.value not in request.values:
        raise Refusal("ticket-does-not-fit")
    if request.won_for not in (None, row.target):
        raise Refusal("seats-only")
    post(connection, [Posting(TICKETS, holds(game), row.value, row.currency, "ticket-used")], now, key)
    connection.execute(update(tickets).where(tickets.c.id == row.id).values(state="redeemed", game=game))
    return int(row.value)


def restore(connection: Connection, game: GameId, request: ReturnTicket, now: int) -> None:
    row = _find(connection, request, tickets.c.game == game)
    post(connection, [Posting(escrow(game), TICKETS, row.value, row.currency, "ticket-returned")], now)
    again = {"state": "live", "game": None, "expires_at": max(row.expires_at, (now + LEAST_ON_RETURN) * request.renew)}
    connection.execute(update(tickets).where(tickets.c.id == row.id).values(again))


def next_expiry(connection: Connection) -> int | None:
    at: int | None = connection.scalar(select(func.min(tickets.c.expires_at)).where(_LIVE))
    return at


def expire(connection: Connection, now: int) -> set[PlayerId]:
    """Give the house back what has run out. Returns whose tickets they were."""
    lapsed = update(tickets).where(_LIVE, tickets.c.expires_at <= now).values(state="expired")
    rows = connection.execute(lapsed.returning(tickets)).all()
    post(connection, [Posting(TICKETS, HOUSE, row.value, row.currency, "ticket-expired") for row in rows], now)
    return {row.player for row in rows}


def outstanding(connection: Connection) -> dict[str, int]:
    """The value of the live tickets, by currency."""
    totals = select(tickets.c.currency, func.sum(tickets.c.value)).where(_LIVE).group_by(tickets.c.currency)
    return {currency: int(total) for currency, total in connection.execute(totals)}


def _find(connection: Connection, request: RedeemTicket | ReturnTicket, where: ColumnElement[bool]) -> Row[Any]:
    theirs = select(tickets).where(tickets.c.id == request.ticket, tickets.c.player == request.player, where)
    row = connection.execute(theirs).first()
    if row is None:
        raise Refusal("no-such-ticket")
    return row
