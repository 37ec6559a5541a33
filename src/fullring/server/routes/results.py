"""A game night's results and their settling, and the report of what the house took."""

from collections.abc import Iterator, Sequence
from typing import Annotated

from litestar import delete, get, post
from litestar.params import JSONBody, PathParameter, QueryParameter
from litestar.response import Stream

from fullring.accounts import Permission, periods, settling
from fullring.accounts.periods import Period
from fullring.accounts.results import own_results, results
from fullring.accounts.takings import HEADINGS, takings
from fullring.game import PlayerId
from fullring.money import CHIPS, find_currency
from fullring.protocol.api_books import Breakdown, CurrencyResults, GameNight, OwnResult, Results, SettleUp, Takings
from fullring.server.call import Call, needs
from fullring.server.routes.account import InCurrency
from fullring.server.routes.statements import Moment
from fullring.server.spreadsheet import Cell, spreadsheet

OneGame = Annotated[str | None, QueryParameter(name="game", max_length=40)]
By = Annotated[Breakdown, QueryParameter()]

_SEE, _CHIPS = needs(Permission.SEE_MEMBERS), needs(Permission.MOVE_CHIPS)
_HOUSE = "The house"
_TITLES = {
    "house-games": "House games",
    "cash-outs": "All-in cash-outs",
    "guarantees": "Added to prizes",
    "seeds": "Jackpot seeds",
    "purchases": "Food and tips",
    "tickets": "Tickets won and used",
}
_REPORTED = [heading for heading in HEADINGS if heading not in ("jackpot", "tickets", "exchange")]


async def _period(request: Call, since: Moment, until: Moment) -> Period:
    return await request.club.database.read(lambda connection: periods.read_period(connection, since, until))


@get("/nights", guards=_SEE, summary="List the recent game nights")
async def list_nights(request: Call) -> list[GameNight]:
    return await request.club.database.read(periods.recent_nights)


@get("/me/nights", guards=needs(), summary="List your recent game nights")
async def list_own_nights(request: Call) -> list[GameNight]:
    return await request.club.database.read(lambda c: periods.own_nights(c, request.member.id, request.club.now()))


@get("/results", guards=_SEE, summary="Read a period's results")
async def get_results(request: Call, since: Moment = None, until: Moment = None, game: OneGame = None) -> Results:
    period = await _period(request, since, until)
    return await request.club.database.read(lambda connection: results(connection, period, game or None))


@get("/me/results", guards=needs(), summary="Read your own results, and whom you pay")
async def get_own_results(request: Call, since: Moment = None, until: Moment = None) -> list[OwnResult]:
    request.site.limits.histories.take(request.member.id)  # whom they pay takes everyone's results
    period = await _period(request, since, until)
    return await request.club.database.read(lambda connection: own_results(connection, period, request.member.id))


def _standings(sheet: CurrencyResults) -> Iterator[Sequence[Cell]]:
    """With the house's lines, so that the column of nets sums to zero."""
    code, decimal = sheet.currency, find_currency(sheet.currency).decimal
    for it in sheet.players:
        figures = (it.buy_ins, it.cash_outs, it.net, it.in_play, it.at_cage, it.settled, it.due)
        yield "player", it.nickname, code, *map(decimal, figures)
    others = [("house", _title(heading), amount) for heading, amount in sheet.house.items()]
    for kind, name, amount in [*others, ("in play", "Still on the tables", sheet.carried)]:
        if amount:
            yield kind, name, code, None, None, decimal(amount), None, None, None, None


def _title(heading: str) -> str:
    return _TITLES.get(heading, heading.capitalize())


@get("/results.csv", guards=_SEE, media_type="text/csv", summary="Download a period's results")
async def export_results(request: Call, since: Moment = None, until: Moment = None, game: OneGame = None) -> Stream:
    period = await _period(request, since, until)
    found = await request.club.database.read(lambda connection: results(connection, period, game or None))
    figures = ("Buy-ins", "Cash-outs", "Net", "In play", "Had at the cage", "Settled", "Due")
    rows = [row for sheet in found.currencies for row in _standings(sheet)]
    return spreadsheet(f"results {period.label()}", ("Line", "Name", "Currency", *figures), rows)


@get("/payments.csv", guards=_SEE, media_type="text/csv", summary="Download who pays whom")
async def export_payments(request: Call, since: Moment = None, until: Moment = None, game: OneGame = None) -> Stream:
    period = await _period(request, since, until)
    found = await request.club.database.read(lambda connection: results(connection, period, game or None))
    rows = [
        (it.payer_name or _HOUSE, it.payee_name or _HOUSE, find_currency(code).decimal(it.amount), code, state)
        for sheet in found.currencies
        for code in [sheet.currency]
        for state, payments in (*(("settled", it.payments) for it in sheet.settlements), ("due", sheet.payments))
        for it in payments
    ]
    return spreadsheet(f"payments {period.label()}", ("From", "To", "Amount", "Currency", "State"), rows)


def _tell(request: Call, players: set[PlayerId]) -> None:
    for player in players:
        request.club.changed("session", player)
    request.club.changed("staff")


@post("/settlements", guards=_CHIPS, status_code=204, summary="Record that a period was settled")
async def settle_up(request: Call, data: JSONBody[SettleUp]) -> None:
    club, cashier = request.club, request.member.id
    drawn = await club.database.read(lambda connection: settling.draw_up(connection, cashier, data))
    _tell(request, await club.database.write(lambda c: settling.settle(c, cashier, data, drawn, club.now())))


@delete("/settlements/{id:int}", guards=_CHIPS, summary="Undo a settlement")
async def undo_settlement(request: Call, id: Annotated[int, PathParameter(ge=1, le=2**53)]) -> None:
    club = request.club
    _tell(request, await club.database.write(lambda c: settling.undo(c, request.member.id, id, club.now())))


@get("/takings", guards=_CHIPS, summary="Read the report of rake and fees")
async def get_takings(
    request: Call, since: Moment = None, until: Moment = None, currency: InCurrency = CHIPS.code, by: By = "day"
) -> Takings:
    period = await _period(request, since, until)
    return await request.club.database.read(lambda connection: takings(connection, period, currency, by))


@get("/takings.csv", guards=_CHIPS, media_type="text/csv", summary="Download the report of rake and fees")
async def export_takings(
    request: Call, since: Moment = None, until: Moment = None, currency: InCurrency = CHIPS.code, by: By = "day"
) -> Stream:
    period = await _period(request, since, until)
    found = await request.club.database.read(lambda connection: takings(connection, period, currency, by))
    keys, decimal = {"day": ["Day"], "game": ["Kind", "Game"], "kind": ["Kind"]}[by], find_currency(currency).decimal
    rows: list[Sequence[Cell]] = [
        (
            *(row.date or row.kind or "none", row.name)[: len(keys)],
            currency,
            *(decimal(row.amounts.get(heading, 0)) for heading in _REPORTED),
            decimal(row.total),
            decimal(row.amounts.get("jackpot", 0)),
        )
        for row in found.rows
    ]
    heading = (*keys, "Currency", *map(_title, _REPORTED), "House's result", "Jackpot drop")
    return spreadsheet(f"takings by {by} {period.label()}", heading, rows)


HANDLERS = [
    list_nights,
    list_own_nights,
    get_results,
    get_own_results,
    export_results,
    export_payments,
    settle_up,
    undo_settlement,
    get_takings,
    export_takings,
]
