"""Freezing an account, and the sanctions that may follow (I2)."""

from litestar import get, post
from litestar.params import FromPath, JSONBody

from fullring.accounts import Permission
from fullring.club import sanctions
from fullring.protocol.api_care import NetWinnings, Sanction, SanctionFile, WonIn
from fullring.server.call import Call, needs


@get("/members/{player:str}/sanctions", guards=needs(Permission.SEE_MEMBERS, Permission.INVESTIGATE))
async def get_sanctions(request: Call, player: FromPath[str]) -> SanctionFile:
    file = await sanctions.sanction_file(request.club, request.member, player)
    if not request.member.may(Permission.INVESTIGATE):  # a cashier needs to know of a freeze or a debt, but not why
        file.restraints.decisions, file.restraints.documents, file.tournaments = [], None, []
    return file


@post(
    "/members/{player:str}/sanctions",
    guards=needs(Permission.INVESTIGATE),
    status_code=204,
    summary="Decide on a member",
)
async def impose_sanction(request: Call, player: FromPath[str], data: JSONBody[Sanction]) -> None:
    request.note(tournament=await sanctions.impose(request.club, request.member, player, data))


@post(
    "/members/{player:str}/winnings",
    guards=needs(Permission.INVESTIGATE, changes=False),
    status_code=200,
    summary="Work out a member’s winnings",
)
async def preview_winnings(request: Call, player: FromPath[str], data: JSONBody[WonIn]) -> list[NetWinnings]:
    return await request.club.database.read(lambda connection: sanctions.net_winnings(connection, player, data.hands))


HANDLERS = [get_sanctions, impose_sanction, preview_winnings]
