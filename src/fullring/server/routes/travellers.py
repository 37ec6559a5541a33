"""A live qualifier's winners, as a file for its organiser (F5)."""

import csv
import io
import re
from collections.abc import Iterable

from litestar import Response, get
from litestar.params import FromPath

from fullring.accounts import Permission
from fullring.server.call import Call, needs
from fullring.tournament.commands import Traveller

# Where the decimal mark is a comma, Excel starts a new cell at each semicolon.
_FORMULA = re.compile(r"""(^|;)(?=[\s"]*[-+=@\uff0b\uff0d\uff1d\uff20])""")


def _as_text(typed: str) -> str:
    return _FORMULA.sub(r"\1'", typed)


def spreadsheet(travellers: Iterable[Traveller]) -> bytes:
    """With the byte order mark by which Excel knows UTF-8."""
    sheet = io.StringIO()
    rows = csv.writer(sheet)
    rows.writerow(("Name", "Date of birth", "Nationality"))
    rows.writerows((_as_text(it.name), it.born.isoformat(), _as_text(it.nationality)) for it in travellers)
    return sheet.getvalue().encode("utf-8-sig")


@get("/tournaments/{game:str}/winners.csv", guards=needs(Permission.RUN_TABLES), media_type="text/csv")
async def export_travellers(request: Call, game: FromPath[str]) -> Response[bytes]:
    travellers = await request.club.tournaments.travellers(request.member, game)
    return Response(spreadsheet(travellers), headers={"content-disposition": 'attachment; filename="winners.csv"'})
