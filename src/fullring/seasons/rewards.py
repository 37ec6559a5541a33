"""What a completed mission earns (F11): promotion points at once, and a ticket as soon as it can be paid for."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any, Literal

from sqlalchemy import Connection, Row, Table, func, insert, literal, select, update

from fullring.game import PlayerId, Refusal
from fullring.ledger import balance
from fullring.ledger.books import require_new
from fullring.ledger.tickets import MOST_HELD, held_by
from fullring.money import HOUSE
from fullring.protocol.api_promotions import Bonus, Exchange, PointsLeader, Shortfall
from fullring.seasons import campaigns
from fullring.store import seasons as store
from fullring.store.people import members
from fullring.store.seasons import missions, promotion_points, rewards
from fullring.store.treasury import tickets

PAID_AT_ONCE, LEADERS = 500, 10

_WAITING = rewards.c.state == "waiting"
_HELD = select(func.count()).where(tickets.c.player == rewards.c.player, tickets.c.state == "live").scalar_subquery()


def earn(
    connection: Connection, mission: Row[Any], period: str, players: Sequence[PlayerId], now: int
) -> set[PlayerId]:
    """Returns who is rewarded."""
    if not players:
        return set()
    earners = campaigns.eligible(connection, players, now)
    row, state = {"mission": mission.id, "period": period, "at": now}, "waiting" if mission.campaign else "given"
    _add_for_each(connection, rewards, earners, row | {"state": state, "seen": False})
    if withheld := [row | {"player": it, "state": "withheld", "seen": True} for it in players if it not in earners]:
        connection.execute(insert(rewards), withheld)
    if mission.points and earners:
        c = promotion_points.c
        added = update(promotion_points).where(c.player.in_(earners)).values(earned=c.earned + mission.points)
        new = earners - set(connection.scalars(added.returning(c.player)).all())
        _add_for_each(connection, promotion_points, new, {"earned": mission.points, "spent": 0})
    return earners


def _add_for_each(connection: Connection, table: Table, players: set[PlayerId], row: dict[str, Any]) -> None:
    """The database makes the rows, since games would wait while Python made a large field's."""
    each = select(members.c.id, *map(literal, row.values())).where(members.c.id.in_(players)).order_by(members.c.id)
    connection.execute(insert(table).from_select(["player", *row], each))


def _owing(connection: Connection) -> Iterator[tuple[Row[Any], int]]:
    """Each campaign that rewards wait for, and how many tickets the house can buy when its turn comes."""
    owed = select(missions.c.campaign, func.count().label("owed")).join(rewards).where(_WAITING)
    counts = owed.group_by(missions.c.campaign).subquery()
    rows = select(store.campaigns, counts.c.owed).join(counts, counts.c.campaign == store.campaigns.c.id)
    for row in connection.execute(rows.order_by(store.campaigns.c.id)).all():
        yield row, balance(connection, HOUSE, row.currency) // row.value


def _next_due(connection: Connection, campaign: Row[Any], affordable: int) -> Sequence[Row[Any, Any]]:
    """The oldest first."""
    most = max(0, min(PAID_AT_ONCE, affordable, campaigns.tickets_left(campaign)))
    due = select(rewards.c.id, rewards.c.player).join(missions).where(_WAITING, missions.c.campaign == campaign.id)
    return connection.execute(due.where(_HELD < MOST_HELD).order_by(rewards.c.id).limit(most)).all() if most else []


def outlook(connection: Connection) -> tuple[int, bool]:
    """How many rewards wait, and whether `pay_waiting` has anything to do."""
    owing = list(_owing(connection))
    return sum(row.owed for row, _ in owing), any(_next_due(connection, *it) for it in owing)


def pay_waiting(connection: Connection, now: int) -> set[PlayerId]:
    told = set[PlayerId]()
    for campaign, affordable in _owing(connection):
        due = _next_due(connection, campaign, affordable)
        players = {row.player for row in due}
        earners, held = campaigns.eligible(connection, players, now), held_by(connection, players)
        paid, so_far = list[Row[Any, Any]](), Counter[PlayerId]()
        for row in due:
            so_far[row.player] += 1
            if row.player in earners and held[row.player] + so_far[row.player] <= MOST_HELD:
                paid.append(row)
        if paid:
            campaigns.issue(connection, campaign, [row.player for row in paid], now, f"reward:{paid[0].id}")
        for state, rows in (("given", paid), ("withheld", [row for row in due if row.player not in earners])):
            settled = update(rewards).where(rewards.c.id.in_([row.id for row in rows]))
            connection.execute(settled.values(state=state, seen=state == "withheld"))
        told |= players
    return told


def shortfalls(connection: Connection) -> list[Shortfall]:
    found = []
    for row, affordable in _owing(connection):
        cause: Literal["budget", "house", "full"] = "full" if affordable > 0 else "house"
        if not _next_due(connection, row, affordable):
            found.append(
                Shortfall(campaigns.as_bonus(row), row.owed, cause if campaigns.tickets_left(row) else "budget")
            )
    return found


def points_of(connection: Connection, player: PlayerId) -> int:
    c = promotion_points.c
    return connection.scalar(select(c.earned - c.spent).where(c.player == player)) or 0


def offers(connection: Connection) -> list[Bonus]:
    c = store.campaigns.c
    rows = connection.execute(select(store.campaigns).where(c.open, c.price.is_not(None)).order_by(c.price, c.id))
    return [campaigns.as_bonus(row) for row in rows if campaigns.tickets_left(row)]


def exchange(connection: Connection, player: PlayerId, campaign_id: int, order: Exchange, now: int) -> None:
    require_new(connection, key := f"points:{player}:{order.id}")
    campaign, has = campaigns.find_open(connection, campaign_id), points_of(connection, player)
    if campaign.price != order.price:
        raise Refusal("price-changed")
    if not campaigns.eligible(connection, [player], now):
        raise Refusal("no-bonus-now")
    if has < order.price:
        raise Refusal("too-few-points", points=has, price=order.price)
    if not campaigns.tickets_left(campaign) or balance(connection, HOUSE, campaign.currency) < campaign.value:
        raise Refusal("no-tickets-left")  # a player is not told what the house holds
    campaigns.issue(connection, campaign, [player], now, key)
    c = promotion_points.c
    connection.execute(update(promotion_points).where(c.player == player).values(spent=c.spent + order.price))


def leaders(connection: Connection, player: PlayerId) -> list[PointsLeader]:
    c = promotion_points.c
    named = select(c.player, members.c.nickname, c.earned).join(members, members.c.id == c.player)
    top = connection.execute(named.order_by(c.earned.desc(), c.player).limit(LEADERS)).all()
    own = [row for row in connection.execute(named.where(c.player == player)) if row not in top]
    ahead = select(func.count())
    return [
        PointsLeader(1 + connection.execute(ahead.where(c.earned > row.earned)).scalar_one(), *row)
        for row in (*top, *own)
    ]
