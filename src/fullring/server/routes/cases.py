"""Players' reports, and staff's work on cases."""

from typing import Annotated

from litestar import get, post
from litestar.params import FromQuery, JSONBody, PathParameter, QueryParameter

from fullring.accounts import Permission
from fullring.integrity import cases, evidence, reports
from fullring.protocol import api_cases as api
from fullring.protocol.api_care import HandKey
from fullring.protocol.api_hands import Playback
from fullring.server.call import Call, needs

_STAFF = needs(Permission.INVESTIGATE)

Case = Annotated[int, PathParameter(ge=1, le=2**53)]


@post("/reports", guards=needs(), summary="Report a player")
async def report_player(request: Call, data: JSONBody[api.PlayerReport]) -> api.ReportTaken:
    # Staff's screens are not told: one of them may be the reported player's.
    return await request.club.database.write(lambda c: reports.report(c, request.member, data, request.club.now()))


@get("/cases", guards=_STAFF, summary="List cases")
async def list_cases(
    request: Call, closed: FromQuery[bool] = False, page: Annotated[int, QueryParameter(ge=0, le=10**6)] = 0
) -> api.CasePage:
    return await request.club.database.read(lambda c: cases.case_page(c, request.member, closed, page))


@post("/cases", guards=_STAFF, summary="Open a case")
async def open_case(request: Call, data: JSONBody[api.NewCase]) -> int:
    case = await request.club.database.write(lambda c: cases.start(c, request.member, data, request.club.now()))
    request.note(case=case)
    return case


@get("/cases/{case:int}", guards=_STAFF, summary="Read a case")
async def get_case(request: Call, case: Case) -> api.CaseFile:
    staff = request.member
    return await request.club.database.read(
        lambda c: cases.case_file(c, staff, case, evidence.hands_of(c, staff, case))
    )


@post("/cases/{case:int}/notes", guards=_STAFF, status_code=204, summary="Add a note to a case")
async def add_case_note(request: Call, case: Case, data: JSONBody[api.CaseNote]) -> None:
    await request.club.database.write(lambda c: cases.add_note(c, request.member, case, data, request.club.now()))


@post("/cases/{case:int}/decisions", guards=_STAFF, status_code=204, summary="Close or reopen a case")
async def decide_case(request: Call, case: Case, data: JSONBody[api.CaseDecision]) -> None:
    await request.club.database.write(lambda c: cases.decide(c, request.member, case, data, request.club.now()))


@get("/cases/{case:int}/other-hands", guards=_STAFF, summary="Find hands for a case")
async def find_case_hands(request: Call, case: Case, largest: FromQuery[bool] = False) -> list[api.CaseHand]:
    return await request.club.database.read(lambda c: evidence.offered(c, request.member, case, largest))


@post("/cases/{case:int}/hands", guards=_STAFF, status_code=204, summary="Add a hand to a case")
async def add_case_hand(request: Call, case: Case, data: JSONBody[HandKey]) -> None:
    await request.club.database.write(lambda c: evidence.add(c, request.member, case, data, request.club.now()))


@post("/cases/{case:int}/looks", guards=_STAFF, status_code=200, summary="Look at a hand's cards")
async def look_at_hand(request: Call, case: Case, data: JSONBody[api.CaseLook]) -> Playback:
    club = request.club
    for player in await club.database.write(lambda c: evidence.log_look(c, request.member, case, data, club.now())):
        club.changed("session", player)
    return await club.database.read(lambda connection: evidence.shown(connection, data.hand))


HANDLERS = [
    report_player,
    list_cases,
    open_case,
    get_case,
    add_case_note,
    decide_case,
    find_case_hands,
    add_case_hand,
    look_at_hand,
]
