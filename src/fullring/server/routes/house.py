"""Playing the house games."""

from typing import Annotated

from litestar import get, post
from litestar.params import JSONBody, QueryParameter

from fullring.club.house import past_rounds
from fullring.protocol.api_house import PastRound, PlayHouseGame
from fullring.protocol.api_lobby import Opened
from fullring.server.call import Call, needs


@post("/house-games/play", guards=needs())
async def play_house_game(request: Call, data: JSONBody[PlayHouseGame]) -> Opened:
    request.site.limits.tables.take(request.member.id)
    return Opened(await request.club.house.seat(request.member, data))


@get("/house-games/rounds", guards=needs())
async def get_rounds(
    request: Call, before: Annotated[int | None, QueryParameter(ge=0, le=2**53)] = None
) -> list[PastRound]:
    return await request.club.database.read(lambda connection: past_rounds(connection, request.member, before))


HANDLERS = [play_house_game, get_rounds]
