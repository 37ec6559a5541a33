"""A live qualifier's winners, as a file for its organiser (F5)."""

from litestar import get
from litestar.params import FromPath
from litestar.response import Stream

from fullring.accounts import Permission
from fullring.server.call import Call, needs
from fullring.server.spreadsheet import spreadsheet


@get(
    "/tournaments/{game:str}/winners.csv",
    guards=needs(Permission.RUN_TABLES),
    media_type="text/csv",
    summary="Download a live qualifier's winners",
)
async def export_travellers(request: Call, game: FromPath[str]) -> Stream:
    travellers = await request.club.tournaments.travellers(request.member, game)
    rows = [(it.name, it.born, it.nationality) for it in travellers]
    return spreadsheet("winners", ("Name", "Date of birth", "Nationality"), rows)
