"""A member's own account."""

from typing import Annotated

from litestar import delete, get, post, put
from litestar.params import FromPath, JSONBody, QueryParameter
from sqlalchemy import Connection

from fullring.accounts import cashier, links, log, profile, roster, sessions
from fullring.accounts.member import member_row
from fullring.accounts.passwords import hash_password, password_matches
from fullring.game import Refusal
from fullring.money import CHIPS
from fullring.protocol.api_money import TwisterTotals
from fullring.protocol.api_people import Account, AskForChips, NewNickname, NewPassword
from fullring.server.call import Call, needs

Before = Annotated[int | None, QueryParameter(ge=1, le=2**53)]
InCurrency = Annotated[str, QueryParameter(max_length=12)]


@get("/me", guards=needs(), summary="See your account")
async def get_account(request: Call) -> Account:
    return await request.club.database.read(lambda c: profile.account(c, request.member.id, request.club.now()))


@put("/me/nickname", guards=needs(), status_code=204, summary="Change your nickname")
async def change_nickname(request: Call, data: JSONBody[NewNickname]) -> None:
    club = request.club
    member = await club.database.write(lambda c: roster.rename_self(c, request.member.id, data.nickname, club.now()))
    club.member_changed(member)
    club.changed("session", member.id)
    club.changed("staff")


@put("/me/password", guards=needs(), status_code=204, summary="Change your password")
async def change_password(request: Call, data: JSONBody[NewPassword]) -> None:
    club, member = request.club, request.member
    stored = (await club.database.read(lambda connection: member_row(connection, member.id))).password_hash
    with request.site.limits.guess(request.visitor.address, member.nickname):
        if stored and not await password_matches(stored, data.current):
            raise Refusal("wrong-password", field="current")
    password_hash = await hash_password(data.password)

    def work(connection: Connection) -> list[str]:
        if member_row(connection, member.id).password_hash != stored:
            raise Refusal("wrong-password", field="current")
        sessions.set_password(connection, member.id, password_hash)
        links.cancel_links(connection, member.id)
        log.note(connection, member.id, "password-changed", club.now(), None)
        return sessions.end_sessions(connection, member.id, but=request.visitor.session)

    for session in await club.database.write(work):
        club.end_sessions(member.id, session)
    club.changed("session", member.id)


@get("/me/twister", guards=needs(), summary="See your Twister totals")
async def get_twister_totals(request: Call, currency: InCurrency = CHIPS.code) -> TwisterTotals:
    return await request.club.database.read(lambda c: cashier.twister_totals(c, request.member.id, currency))


@post("/me/chip-requests", guards=needs(tokens="bots"), status_code=204)
async def ask_for_chips(request: Call, data: JSONBody[AskForChips]) -> None:
    club, player = request.club, request.member.id
    request.site.limits.chip_requests.take(player)
    await club.database.write(lambda connection: cashier.ask_for_chips(connection, player, data.id, club.now()))
    club.changed("session", player)
    club.changed("staff")


async def _set_mute(request: Call, other: str, on: bool) -> None:
    await request.club.database.write(lambda connection: profile.set_mute(connection, request.member.id, other, on))
    request.club.changed("session", request.member.id)


@put("/me/mutes/{player:str}", guards=needs(), status_code=204, summary="Mute a player for yourself")
async def mute(request: Call, player: FromPath[str]) -> None:
    await _set_mute(request, player, True)


@delete("/me/mutes/{player:str}", guards=needs(), summary="Unmute a player for yourself")
async def unmute(request: Call, player: FromPath[str]) -> None:
    await _set_mute(request, player, False)


HANDLERS = [
    get_account,
    change_nickname,
    change_password,
    get_twister_totals,
    ask_for_chips,
    mute,
    unmute,
]
