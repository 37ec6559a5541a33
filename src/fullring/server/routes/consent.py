"""Versions of the terms, and who accepted each."""

from typing import Annotated

from litestar import get, post
from litestar.params import JSONBody, PathParameter, QueryParameter

from fullring.accounts import Permission, consent
from fullring.protocol.api_books import Acceptances, AcceptTerms, PastTerms, TermsVersion
from fullring.server.call import Call, needs

Version = Annotated[int, PathParameter(ge=1, le=2**31)]

_SEE = needs(Permission.SEE_MEMBERS)


@post("/me/terms", guards=needs(), status_code=204, summary="Accept the present terms")
async def accept_terms(request: Call, data: JSONBody[AcceptTerms]) -> None:
    club, player = request.club, request.member.id
    await club.database.write(lambda connection: consent.accept(connection, player, data.version, club.now()))
    club.changed("session", player)
    club.changed("staff")


@get("/terms/versions", guards=_SEE, summary="List the versions of the terms")
async def list_terms(request: Call) -> list[TermsVersion]:
    return await request.club.database.read(consent.versions)


@get("/terms/versions/{version:int}", guards=_SEE, summary="Read a version of the terms")
async def get_past_terms(request: Call, version: Version) -> PastTerms:
    return await request.club.database.read(lambda connection: consent.past_terms(connection, version))


@get("/terms/versions/{version:int}/members", guards=_SEE, summary="List who has accepted a version, or has not")
async def list_acceptances(
    request: Call,
    version: Version,
    accepted: Annotated[bool, QueryParameter()] = True,
    page: Annotated[int, QueryParameter(ge=0, le=10**6)] = 0,
) -> Acceptances:
    return await request.club.database.read(lambda c: consent.who_accepted(c, version, accepted, page))


HANDLERS = [accept_terms, list_terms, get_past_terms, list_acceptances]
