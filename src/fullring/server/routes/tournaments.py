"""Tournaments: opening one, looking at it, and the director's controls."""

from typing import Annotated

from litestar import get, post
from litestar.params import FromPath, JSONBody, QueryParameter
from msgspec import structs

from fullring.accounts import Permission
from fullring.club.tournaments import outline
from fullring.protocol.api_lobby import Opened
from fullring.protocol.api_tournaments import (
    Draft,
    Forecast,
    Outline,
    PastTournament,
    SendDeskOrder,
    Standings,
    TournamentDetails,
    TournamentOrder,
)
from fullring.server.call import Call, needs
from fullring.server.routes.travellers import export_travellers
from fullring.tournament.live.views import TournamentDesk
from fullring.tournament.reports import SettlementPreview
from fullring.tournament.settings import TournamentSettings


def _aimed(request: Call, draft: Draft) -> Draft:
    """A satellite's draft may have no target yet."""
    if not (draft.settings.satellite and draft.settings.satellite.target):
        return draft
    return structs.replace(draft, settings=request.club.tournaments.aimed(draft.settings))


@post("/tournaments", guards=needs(Permission.RUN_TABLES), summary="Open a tournament")
async def open_tournament(request: Call, data: JSONBody[TournamentSettings]) -> Opened:
    """The time zone is the room's. With `repeat` and no `starts_at`, it starts at the first repeat."""
    return Opened(await request.club.tournaments.open(request.member, data))


@post(
    "/tournaments/outline",
    guards=needs(Permission.RUN_TABLES, changes=False),
    status_code=200,
    summary="Work out a draft's levels and prizes",
)
async def outline_tournament(request: Call, data: JSONBody[Draft]) -> Outline:
    return outline(_aimed(request, data))


@post(
    "/tournaments/forecast",
    guards=needs(Permission.RUN_TABLES, changes=False),
    status_code=200,
    summary="Forecast a draft's length",
)
async def forecast_tournament(request: Call, data: JSONBody[Draft]) -> Forecast:
    """It takes a few seconds, and is refused as `stale` if the sender asks about another draft meanwhile."""
    return await request.site.forecasts.of(_aimed(request, data), request.member.id)


@get("/tournaments/past", guards=needs(tokens="all"), summary="List past tournaments")
async def past_tournaments(
    request: Call, before: Annotated[int | None, QueryParameter(ge=0, le=2**53)] = None
) -> list[PastTournament]:
    return await request.club.tournaments.past(request.member, before)


@get("/tournaments/{game:str}", guards=needs(tokens="all"), summary="See a tournament")
async def get_tournament(request: Call, game: FromPath[str]) -> TournamentDetails:
    return await request.club.tournaments.details(request.member, game)


@get("/tournaments/{game:str}/standings", guards=needs(tokens="all"), summary="See a tournament's standings")
async def get_standings(
    request: Call,
    game: FromPath[str],
    offset: Annotated[int, QueryParameter(ge=0, le=10**6)] = 0,
    search: Annotated[str, QueryParameter(max_length=100)] = "",
) -> Standings:
    return await request.club.tournaments.standings(request.member, game, offset, search)


@get(
    "/tournaments/{game:str}/settlement",
    guards=needs(Permission.RUN_TABLES),
    summary="See what a cancellation would pay",
)
async def get_settlement(request: Call, game: FromPath[str]) -> SettlementPreview:
    return await request.club.tournaments.settlement(request.member, game)


@post(
    "/tournaments/{game:str}/orders",
    guards=needs(Permission.RUN_TABLES),
    status_code=204,
    summary="Give a tournament an order",
)
async def order_tournament(request: Call, game: FromPath[str], data: JSONBody[TournamentOrder]) -> None:
    await request.club.tournaments.order(request.member, game, data.order, data.id or "")


@get("/tournaments/{game:str}/desk", guards=needs(Permission.RUN_TABLES), summary="See a live tournament's desk")
async def get_tournament_desk(request: Call, game: FromPath[str]) -> TournamentDesk:
    """Of a live tournament. Fetch it again when `progress.revision` changes."""
    return await request.club.tournaments.desk(request.member, game)


@post(
    "/tournaments/{game:str}/desk",
    guards=needs(Permission.RUN_TABLES),
    status_code=204,
    summary="Give an order at a live tournament's desk",
)
async def order_at_desk(request: Call, game: FromPath[str], data: JSONBody[SendDeskOrder]) -> None:
    await request.club.tournaments.order_at_desk(request.member, game, data)


HANDLERS = [
    open_tournament,
    outline_tournament,
    forecast_tournament,
    past_tournaments,
    get_tournament,
    get_standings,
    get_settlement,
    order_tournament,
    get_tournament_desk,
    order_at_desk,
    export_travellers,
]
