"""Seasons and their leaderboards (F11)."""

from decimal import Decimal
from functools import partial
from typing import TYPE_CHECKING, Annotated

from litestar import delete, get, post, put
from litestar.params import FromPath, JSONBody, PathParameter, QueryParameter
from litestar.response import Stream
from sqlalchemy import Connection

from fullring.accounts import Permission
from fullring.club.lobby import welcomes
from fullring.protocol.api_seasons import (
    Candidate,
    Leaderboard,
    NewSeason,
    SeasonPreview,
    SeasonResults,
    SeasonRules,
    Seasons,
)
from fullring.seasons import season
from fullring.server.call import Call, needs
from fullring.server.spreadsheet import spreadsheet

if TYPE_CHECKING:
    from fullring.seasons.leaderboard import Boards

Id = Annotated[int, PathParameter(ge=1, le=2**53)]
Offset = Annotated[int, QueryParameter(ge=0, le=10**7)]

_MEMBERS, _HOSTS = needs(tokens="all"), needs(Permission.RUN_TABLES)


def _boards(connection: Connection, request: Call) -> "Boards":
    from fullring.seasons.leaderboard import Boards, Viewer  # a room starts without NumPy

    member = request.member
    return Boards(connection, Viewer(member.id, member.may(Permission.RUN_TABLES), partial(welcomes, member=member)))


@get("/seasons", guards=_MEMBERS, summary="List seasons, with their leaders")
async def list_seasons(request: Call, offset: Offset = 0) -> Seasons:
    club = request.club
    return await club.database.read(lambda c: _boards(c, request).listing(offset, club.now()))


@post("/seasons", guards=_HOSTS, summary="Make a season")
async def create_season(request: Call, data: JSONBody[NewSeason]) -> int:
    """Returns its id."""
    return await request.club.database.write(lambda c: season.create(c, data.rules, f"{request.member.id}:{data.id}"))


@post(
    "/seasons/preview",
    guards=needs(Permission.RUN_TABLES, changes=False),
    status_code=200,
    summary="Preview a season's points",
)
async def preview_season(request: Call, data: JSONBody[SeasonRules]) -> SeasonPreview:
    return await request.club.database.read(lambda connection: season.preview(connection, data))


@get("/seasons/candidates", guards=_HOSTS, summary="List finished tournaments to pick from")
async def list_candidates(
    request: Call, editing: Annotated[int | None, QueryParameter(ge=1, le=2**53)] = None
) -> list[Candidate]:
    return await request.club.database.read(lambda connection: season.candidates(connection, editing))


@put("/seasons/{id:int}", guards=_HOSTS, status_code=204, summary="Change a season")
async def change_season(request: Call, id: Id, data: JSONBody[SeasonRules]) -> None:
    await request.club.database.write(lambda connection: season.change(connection, id, data))


@delete("/seasons/{id:int}", guards=_HOSTS, summary="Delete a season")
async def delete_season(request: Call, id: Id) -> None:
    await request.club.database.write(lambda connection: season.remove(connection, id))


@get("/seasons/{id:int}", guards=_MEMBERS, summary="Read a page of a leaderboard")
async def get_leaderboard(
    request: Call, id: Id, offset: Offset = 0, search: Annotated[str, QueryParameter(max_length=100)] = ""
) -> Leaderboard:
    club = request.club
    return await club.database.read(lambda c: _boards(c, request).of(id).page(offset, search, club.now()))


@get("/seasons/{id:int}/players/{player:str}", guards=_MEMBERS, summary="Read a player's results in a season")
async def get_season_results(request: Call, id: Id, player: FromPath[str], offset: Offset = 0) -> SeasonResults:
    return await request.club.database.read(lambda c: _boards(c, request).of(id).results(player, offset))


@get("/seasons/{id:int}/leaderboard.csv", guards=_MEMBERS, media_type="text/csv", summary="Download a leaderboard")
async def export_leaderboard(request: Call, id: Id) -> Stream:
    def read(connection: Connection) -> Stream:
        board = _boards(connection, request).of(id)
        rows = [(it.rank, it.nickname, Decimal(f"{it.points:.2f}"), it.played, it.wins) for it in board.everyone()]
        return spreadsheet(f"{board.rules.name} leaderboard", ("Rank", "Player", "Points", "Played", "Wins"), rows)

    return await request.club.database.read(read)


HANDLERS = [
    list_seasons,
    create_season,
    preview_season,
    list_candidates,
    change_season,
    delete_season,
    get_leaderboard,
    get_season_results,
    export_leaderboard,
]
