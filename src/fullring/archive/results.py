"""A player's results over time, and the games in which they came."""

from msgspec import structs
from sqlalchemy import Connection, Float, case, cast, func, select

from fullring.archive.index import QUARTER, TOURNAMENT_MONEY
from fullring.archive.search import within
from fullring.game import PlayerId, Refusal
from fullring.protocol.api_hands import Counts, HandResults, PlayedGame, ResultPoint, Scope
from fullring.store.hands import COUNTS, hand_players, hand_totals

MOST_POINTS = 500
HAND_BY_HAND = 5000
"""With more hands than this, the chart is drawn from the totals."""


def played_games(connection: Connection, player: PlayerId) -> list[PlayedGame]:
    """The most lately played first."""
    c = hand_totals.c
    blinds = [
        case((c.money.in_(TOURNAMENT_MONEY), 0), else_=blind).label(f"its_{blind.name}")
        for blind in (c.small_blind, c.big_blind)
    ]
    game = (c.money, c.kind, c.variant, c.betting, *blinds)
    query = select(*game, func.sum(c.hands)).where(c.player == player).group_by(*game)
    return [PlayedGame(*row) for row in connection.execute(query.order_by(func.max(c.at).desc()))]


def results(connection: Connection, player: PlayerId, scope: Scope) -> HandResults:
    """The period's ends are moved back to a quarter of an hour."""
    if scope.money is None:  # different moneys are never added together
        raise Refusal("malformed", field="money", detail="Name the money to count")
    since, until = (at and at // QUARTER * QUARTER for at in (scope.since, scope.until))
    scope = structs.replace(scope, since=since, until=until)
    sums = [func.coalesce(func.sum(hand_totals.c[name]), 0) for name in COUNTS]
    counts = Counts(*map(int, connection.execute(select(*sums).where(*within(hand_totals, player, scope))).one()))
    table = hand_players if counts.hands <= HAND_BY_HAND else hand_totals
    c = table.c
    rows = select(c.at, c.hands, c.net, c.adjusted, *(cast(won, Float) / c.big_blind for won in (c.net, c.adjusted)))
    steps = connection.execute(rows.where(*within(table, player, scope)).order_by(c.at)).all()
    points, total = [], ResultPoint(0, 0, 0, 0, 0, 0)
    for total.at, hands, net, adjusted, net_blinds, adjusted_blinds in steps:
        stretch = total.hands * MOST_POINTS // counts.hands
        total.hands, total.net, total.adjusted = total.hands + hands, total.net + net, total.adjusted + adjusted
        total.net_blinds += net_blinds
        total.adjusted_blinds += adjusted_blinds
        if total.hands * MOST_POINTS // counts.hands > stretch:
            points.append(structs.replace(total))
    return HandResults(counts, points)
