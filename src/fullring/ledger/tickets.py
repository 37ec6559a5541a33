"""Tickets (A7). The value of each live one lies in the tickets account, and it never reaches a wallet."""

from collections import Counter
from collections.abc import Collection, Sequence
from typing import Any
from unicodedata import normalize

from sqlalchemy import ColumnElement, Connection, Row, func, insert, select, update

from fullring.game import GameId, IssueTicket, PlayerId, RedeemTicket, Refusal, ReturnTicket
from fullring.game.durations import DAY
from fullring.ledger.books import post, require_new, transfer
from fullring.ledger.currencies import require_currency
from fullring.money import HOUSE, TICKETS, Posting, escrow, holds
from fullring.protocol.api_money import Ticket, TicketKind
from fullring.store.seasons import campaigns
from fullring.store.treasury import tickets

LONGEST_BONUS_DAYS = 90
LEAST_ON_RETURN = 7 * DAY
MOST_HELD = 500

_LIVE = tickets.c.state == "live"
_WITH_GAMES = select(tickets, campaigns.c.games).outerjoin(campaigns, campaigns.c.name == tickets.c.campaign)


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
    ticket = Ticket(0, kind, value, currency, expires, campaign)
    return issue_each(connection, [player], ticket, now, key, note, author)[0]


def issue_each(
    connection: Connection,
    players: Sequence[PlayerId],
    like: Ticket,
    now: int,
    key: str,
    note: str = "",
    author: PlayerId | None = None,
) -> list[int]:
    """One for each time that a player is named, all in one posting. A refusal has written nothing."""
    if require_currency(connection, like.currency).free:
        raise Refusal("practice-ticket", field="currency")
    if like.expires_at <= now:
        raise Refusal("ticket-expired")
    latest = now + LONGEST_BONUS_DAYS * DAY if like.campaign else None
    if latest and like.expires_at > latest:
        raise Refusal("bonus-too-long", most=LONGEST_BONUS_DAYS)
    if max((held_by(connection, players) + Counter(players)).values()) > MOST_HELD:
        raise Refusal("too-many-tickets", most=MOST_HELD)
    cost = Posting(HOUSE, TICKETS, like.value * len(players), like.currency, "ticket-issued", note, author)
    transfer(connection, cost, now, key)
    row = {name: getattr(like, name) for name in ("kind", "value", "currency", "campaign", "expires_at")}
    return _add(connection, [row | {"player": player, "latest_expiry": latest} for player in players])


def held_by(connection: Connection, players: Collection[PlayerId]) -> Counter[PlayerId]:
    counts = select(tickets.c.player, func.count()).where(tickets.c.player.in_(set(players)), _LIVE)
    return Counter(dict(connection.execute(counts.group_by(tickets.c.player)).all()))


def award(connection: Connection, game: GameId, won: IssueTicket, now: int) -> int:
    post(connection, [Posting(escrow(game), TICKETS, won.value, won.currency, "ticket-issued", won.label)], now)
    row = {name: getattr(won, name) for name in ("player", "kind", "value", "currency", "target", "label")}
    return _add(connection, [row | {"expires_at": won.expires}])[0]


def _add(connection: Connection, rows: Sequence[dict[str, Any]]) -> list[int]:
    return list(connection.scalars(insert(tickets).returning(tickets.c.id), [row | {"state": "live"} for row in rows]))


def _as_ticket(row: Row[Any]) -> Ticket:
    games = row.games or []
    return Ticket(row.id, row.kind, row.value, row.currency, row.expires_at, row.campaign, row.target, row.label, games)


def tickets_of(connection: Connection, player: PlayerId, now: int) -> list[Ticket]:
    """Those that can be used, the first to expire first."""
    good = _WITH_GAMES.where(tickets.c.player == player, _LIVE, tickets.c.expires_at > now)
    return [_as_ticket(row) for row in connection.execute(good.order_by(tickets.c.expires_at, tickets.c.id))]


def pays(ticket: Ticket, kind: str, currency: str, prices: Sequence[int], game_name: str) -> int | None:
    """Which of a game's prices it pays, if any."""
    if (ticket.kind, ticket.currency) != (kind, currency):
        return None
    if ticket.games and normalize("NFC", game_name).lower() not in map(str.lower, ticket.games):
        return None
    or_less = bool(ticket.campaign) and kind == "twister"
    return next((price for price in prices if price == ticket.value or (or_less and price < ticket.value)), None)


def redeem(connection: Connection, game: GameId, request: RedeemTicket, key: str, now: int) -> int:
    """What a cheaper Twister leaves of a bonus ticket goes to the house, and the ticket is worth that much less."""
    require_new(connection, key)
    row = _find(connection, request, tickets.c.state != "redeemed")
    if row.state == "expired" or row.expires_at <= now:
        raise Refusal("ticket-expired")
    price = pays(_as_ticket(row), request.kind, request.currency, request.values, request.name)
    if not price:
        raise Refusal("ticket-does-not-fit")
    if request.won_for not in (None, row.target):
        raise Refusal("seats-only")
    if lost := row.value - price:
        post(connection, [Posting(TICKETS, HOUSE, lost, row.currency, "ticket-expired", row.campaign)], now)
    post(connection, [Posting(TICKETS, holds(game), price, row.currency, "ticket-used")], now, key)
    connection.execute(update(tickets).where(tickets.c.id == row.id).values(state="redeemed", game=game, value=price))
    return price


def restore(connection: Connection, game: GameId, request: ReturnTicket, now: int) -> None:
    row = _find(connection, request, tickets.c.game == game)
    post(connection, [Posting(escrow(game), TICKETS, row.value, row.currency, "ticket-returned")], now)
    expires = max(row.expires_at, (now + LEAST_ON_RETURN) * request.renew)
    again = {"state": "live", "game": None, "expires_at": min(expires, row.latest_expiry or expires)}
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
    theirs = _WITH_GAMES.where(tickets.c.id == request.ticket, tickets.c.player == request.player, where)
    row = connection.execute(theirs).first()
    if row is None:
        raise Refusal("no-such-ticket")
    return row
