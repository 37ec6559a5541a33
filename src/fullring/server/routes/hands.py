"""Hand history (I5)."""

from typing import Annotated

from litestar import get
from litestar.params import FromPath, PathParameter

from fullring.archive.playback import playback
from fullring.archive.stored import own_hand
from fullring.protocol.api_hands import Playback
from fullring.server.call import Call, needs

Number = Annotated[int, PathParameter(ge=0, le=2**53)]


@get("/hands/{game:str}/{number:int}", guards=needs(), summary="Replay one of your hands")
async def get_hand(request: Call, game: FromPath[str], number: Number) -> Playback:
    return await request.club.database.read(lambda it: playback(own_hand(it, request.member.id, game, number)))


HANDLERS = [get_hand]
