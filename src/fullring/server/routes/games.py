"""Any game as it stands, and its chat, for a program that opens no socket."""

from litestar import get, post
from litestar.params import FromPath, JSONBody
from msgspec import to_builtins

from fullring.accounts import Permission
from fullring.club.lobby import admits
from fullring.game import Machine, Refusal
from fullring.protocol.api_games import Announcement, Glance
from fullring.protocol.socket import ChatLine, Say
from fullring.server.call import Call, needs


def _admitted(request: Call, game: str) -> Machine:
    if not admits(request.club.room, request.member, game):
        raise Refusal("no-such-game")
    if (machine := request.club.room.machine(game)) is None:
        raise Refusal("unavailable")
    return machine


@get("/games/{game:str}", guards=needs(tokens="all"), summary="See a game as a watcher does")
async def get_game(request: Call, game: FromPath[str]) -> Glance:
    """For staff, the game `floor` is the live floor, with the revisions that its orders name as `seen`."""
    glance = Glance(request.club.now(), to_builtins(_admitted(request, game).view(None)))  # a copy, as play goes on
    await request.club.vouch(request.member, game)
    return glance


@get("/games/{game:str}/chat", guards=needs(tokens="all"), summary="Read a game's recent chat")
async def get_chat(request: Call, game: FromPath[str]) -> list[ChatLine]:
    _admitted(request, game)
    return (await request.club.talk.recent(game)).lines


@post("/games/{game:str}/chat", guards=needs(Permission.RUN_TABLES), status_code=204, summary="Write in a game's chat")
async def announce(request: Call, game: FromPath[str], data: JSONBody[Announcement]) -> None:
    _admitted(request, game)
    await request.club.talk.say(request.member, Say(data.id, game, data.text), in_staff_log=True)


HANDLERS = [get_game, get_chat, announce]
