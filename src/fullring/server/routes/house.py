"""The house games: playing them, their odds and their rules."""

from typing import Annotated

from litestar import get, post, put
from litestar.params import FromPath, JSONBody, QueryParameter

from fullring.accounts import Permission
from fullring.club.house import past_rounds
from fullring.housegames.settings import HouseGameRules
from fullring.protocol.api_house import Hint, HouseGameSheet, PastRound, PlayHouseGame, SaveRules, Working
from fullring.protocol.api_lobby import Opened
from fullring.server.call import Call, needs


@post("/house-games/play", guards=needs())
async def play_house_game(request: Call, data: JSONBody[PlayHouseGame]) -> Opened:
    request.site.limits.tables.take(request.member.id)
    request.club.odds.warm_up()
    return Opened(await request.club.house.seat(request.member, data))


@get("/house-games/rounds", guards=needs())
async def get_rounds(
    request: Call, before: Annotated[int | None, QueryParameter(ge=0, le=2**53)] = None
) -> list[PastRound]:
    return await request.club.database.read(lambda connection: past_rounds(connection, request.member, before))


@get("/house-games", guards=needs(tokens="all"))
async def list_house_games(request: Call) -> list[HouseGameSheet]:
    return await request.club.odds.sheets()


@get("/house-games/tables/{game:str}/hint", guards=needs())
async def get_hint(request: Call, game: FromPath[str]) -> Hint:
    request.site.limits.hints.take(request.member.id)
    return await request.club.odds.hint(request.member, game)


@post("/house-games/odds", guards=needs(Permission.RUN_ROOM, changes=False), status_code=200)
async def work_out_odds(request: Call, data: JSONBody[HouseGameRules]) -> Working:
    """Starts the work if need be. Ask again with the same rules until there are edges."""
    return await request.club.odds.working(request.member, data)


@put("/house-games/{game:str}", guards=needs(Permission.RUN_ROOM))
async def save_house_game(request: Call, game: FromPath[str], data: JSONBody[SaveRules]) -> HouseGameSheet:
    return await request.club.odds.save(request.member, game, data)


HANDLERS = [play_house_game, get_rounds, list_house_games, get_hint, work_out_odds, save_house_game]
