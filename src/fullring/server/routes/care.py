"""What members do to look after themselves (A4): limits, breaks, a copy of their data, and closing the account."""

from collections.abc import Callable
from typing import TypeVar

from litestar import get, post, put
from litestar.params import JSONBody
from sqlalchemy import Connection

from fullring.accounts import care
from fullring.protocol.api_care import Care, EndStop, SetLimit, StepBack
from fullring.server.call import Call, needs

T = TypeVar("T")


async def _change(request: Call, work: Callable[[Connection], T]) -> T:
    done = await request.club.database.write(work)
    await request.club.steward.review([request.member.id])
    request.club.changed("session", request.member.id)
    return done


@get("/me/care", guards=needs())
async def get_care(request: Call) -> Care:
    return await request.club.database.read(lambda c: care.care_of(c, request.member.id, request.club.now()))


@put("/me/limits", guards=needs(), status_code=204)
async def set_limit(request: Call, data: JSONBody[SetLimit]) -> None:
    club, player = request.club, request.member.id
    if await _change(request, lambda connection: care.set_limit(connection, player, data, club.now())):
        club.steward.call_in_chips(player)


@post("/me/break", guards=needs(), status_code=204, summary="Take a break, or exclude yourself")
async def step_back(request: Call, data: JSONBody[StepBack]) -> None:
    await _change(request, lambda connection: care.step_back(connection, request.member.id, data, request.club.now()))


@post("/me/break/end", guards=needs(), status_code=204, summary="Ask to end a break or an exclusion")
async def end_stop(request: Call, data: JSONBody[EndStop]) -> None:
    await _change(request, lambda connection: care.end_stop(connection, request.member.id, data, request.club.now()))


HANDLERS = [get_care, set_limit, step_back, end_stop]
