"""What the house took and gave, by day, game or kind of game (A6)."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import cast, get_args

from sqlalchemy import Connection

from fullring.accounts.periods import Period
from fullring.ledger import require_currency
from fullring.ledger.flows import Flow, Flows, house_flows
from fullring.money import EXCHANGE, HOUSE, JACKPOT_RESERVE, MINT, TICKETS
from fullring.protocol.api_books import Breakdown, GameKind, Heading, Takings, TakingsRow

LONGEST_DAYS = 366
HEADINGS: tuple[Heading, ...] = get_args(Heading)

_BY_ACCOUNT: dict[str, Heading] = {
    EXCHANGE: "exchange",
    TICKETS: "tickets",
    JACKPOT_RESERVE: "jackpot",
    "hit": "jackpot",
}
_BY_REASON: dict[str, Heading] = {
    "rake": "rake",
    "correction": "rake",
    "fees": "fees",
    "guarantee": "guarantees",
    "reserve": "cash-outs",
    "bought-hand": "cash-outs",
    "free-blind": "bonuses",
    "ticket-issued": "bonuses",
    "ticket-expired": "bonuses",
    "jackpot-seed": "seeds",
    "food": "purchases",
    "drink": "purchases",
    "tip": "purchases",
}


def heading_of(account: str, flow: Flow, kind: str | None) -> Heading | None:
    """None unless the account is one that the house answers for."""
    if account != HOUSE:
        return _BY_ACCOUNT.get(account.partition(":")[0])
    if kind == "house":
        return "house-games"
    if kind in ("tournament", "twister") and flow.reason == "reserve":
        return "guarantees"
    return _BY_REASON.get(flow.reason, "other")


def in_order(amounts: Counter[Heading]) -> dict[Heading, int]:
    return {heading: amounts[heading] for heading in HEADINGS if amounts[heading]}


def takings(connection: Connection, period: Period, currency: str, by: Breakdown) -> Takings:
    require_currency(connection, currency)
    period.require_at_most(LONGEST_DAYS)
    whole = Counter[Heading]()
    parts = defaultdict[tuple[str | None, GameKind | None, str], Counter[Heading]](Counter)
    for day, since, until in period.days() if by == "day" else [(None, period.since, period.until)]:
        for kind, name, heading, amount in _entries(house_flows(connection, since, until), currency):
            key = (str(day), None, "") if by == "day" else (None, kind, name if by == "game" else "")
            parts[key][heading] += amount
            whole[heading] += amount
    rows = [_row(amounts, *key) for key, amounts in parts.items() if any(amounts.values())]
    return Takings(_row(whole), rows if by == "day" else sorted(rows, key=lambda row: (-row.total, row.name)))


def _entries(flows: Flows, currency: str) -> Iterator[tuple[GameKind | None, str, Heading, int]]:
    for flow in flows.counted:
        gets = flow.target == HOUSE or flow.reason == "jackpot-drop"
        if (gets or flow.source == HOUSE) and flow.currency == currency and MINT not in (flow.source, flow.target):
            kind = cast(GameKind | None, flows.kinds.get(flow.game))
            heading = heading_of(flow.target if gets else HOUSE, flow, kind) or "other"
            yield kind, flow.note if kind else "", heading, flow.amount if gets else -flow.amount


def _row(
    amounts: Counter[Heading], date: str | None = None, kind: GameKind | None = None, name: str = ""
) -> TakingsRow:
    return TakingsRow(in_order(amounts), amounts.total() - amounts["jackpot"], date, kind, name)
