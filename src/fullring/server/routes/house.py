"""The house games: playing them, their odds and their rules."""

from collections.abc import AsyncIterator
from functools import partial
from typing import Annotated

from litestar import get, post, put
from litestar.params import FromPath, FromQuery, JSONBody, QueryParameter
from litestar.response import Stream
from msgspec import json

from fullring.accounts import Permission
from fullring.accounts.periods import room_zone
from fullring.archive.rounds import ROUND_HEADING, past_rounds, round_row
from fullring.housegames.settings import GameName, HouseGameRules
from fullring.protocol.api_house import Hint, HouseGameSheet, PastRound, PlayHouseGame, SaveRules, Working
from fullring.protocol.api_lobby import Opened
from fullring.server.call import Call, needs
from fullring.server.spreadsheet import spreadsheet

JSON_LINES = "application/jsonl"
Moment = Annotated[int | None, QueryParameter(ge=0, le=2**53)]


@post("/house-games/play", guards=needs(), summary="Take a seat at a house game")
async def play_house_game(request: Call, data: JSONBody[PlayHouseGame]) -> Opened:
    request.site.limits.tables.take(request.member.id)
    request.club.odds.warm_up()
    return Opened(await request.club.house.seat(request.member, data))


@get("/house-games/rounds", guards=needs(), summary="List your rounds of the house games")
async def get_rounds(
    request: Call, before: Moment = None, since: Moment = None, game: FromQuery[GameName | None] = None
) -> list[PastRound]:
    return await request.club.database.read(lambda it: past_rounds(it, request.member.id, before, since, game))


@get("/house-games/rounds.csv", guards=needs(), media_type="text/csv", summary="Export your rounds of the house games")
async def export_rounds(
    request: Call, before: Moment = None, since: Moment = None, game: FromQuery[GameName | None] = None
) -> Stream:
    player, pages = request.member.id, _pages(request, before, since, game)
    request.site.limits.histories.take(player)
    zone = await request.club.database.read(room_zone)
    return spreadsheet("rounds", ROUND_HEADING, ([round_row(it, player, zone) for it in page] async for page in pages))


@get("/house-games/rounds.jsonl", guards=needs(), media_type=JSON_LINES, summary="Export your rounds with their proofs")
async def export_proofs(
    request: Call, before: Moment = None, since: Moment = None, game: FromQuery[GameName | None] = None
) -> Stream:
    request.site.limits.histories.take(request.member.id)
    lines = (json.Encoder().encode_lines(page) async for page in _pages(request, before, since, game))
    return Stream(lines, media_type=JSON_LINES, headers={"content-disposition": 'attachment; filename="rounds.jsonl"'})


async def _pages(
    request: Call, before: int | None, since: int | None, game: GameName | None
) -> AsyncIterator[list[PastRound]]:
    page = partial(past_rounds, player=request.member.id, since=since, name=game)
    while rounds := await request.club.database.read(partial(page, before=before)):
        yield rounds
        before = rounds[-1].at


@get("/house-games", guards=needs(tokens="all"))
async def list_house_games(request: Call) -> list[HouseGameSheet]:
    return await request.club.odds.sheets()


@get("/house-games/tables/{game:str}/hint", guards=needs(), summary="Get a hint")
async def get_hint(request: Call, game: FromPath[str]) -> Hint:
    request.site.limits.hints.take(request.member.id)
    return await request.club.odds.hint(request.member, game)


@post(
    "/house-games/odds",
    guards=needs(Permission.RUN_ROOM, changes=False),
    status_code=200,
    summary="Work out a house game's odds",
)
async def work_out_odds(request: Call, data: JSONBody[HouseGameRules]) -> Working:
    """Starts the work if need be. Ask again with the same rules until there are edges."""
    return await request.club.odds.working(request.member, data)


@put("/house-games/{game:str}", guards=needs(Permission.RUN_ROOM), summary="Change a house game")
async def save_house_game(request: Call, game: FromPath[str], data: JSONBody[SaveRules]) -> HouseGameSheet:
    return await request.club.odds.save(request.member, game, data)


HANDLERS = [
    play_house_game,
    get_rounds,
    export_rounds,
    export_proofs,
    list_house_games,
    get_hint,
    work_out_odds,
    save_house_game,
]
