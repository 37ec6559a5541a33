"""The one way in which the server sends a CSV."""

import csv
import io
import re
from codecs import BOM_UTF8
from collections.abc import AsyncIterable, AsyncIterator, Iterable, Sequence
from datetime import date, datetime
from decimal import Decimal

from litestar.response import Stream

Cell = str | int | Decimal | date | datetime | None
"""An amount is a `Currency.decimal`. A time is written as its own zone's clocks show it."""
Rows = Iterable[Sequence[Cell]]

# Where the decimal mark is a comma, Excel starts a new cell at each semicolon, and so overlooks the quotes too.
_FORMULA = re.compile(r"""(^|[;\t\r\n])(?=[\s"]*[-+=@\uff0b\uff0d\uff1d\uff20])""")


def _written(cell: Cell) -> Cell:
    match cell:
        case str():
            return _FORMULA.sub(r"\1'", cell)
        case datetime():
            return cell.isoformat(" ", "seconds")[:19]
    return cell


def lines(rows: Rows) -> bytes:
    sheet = io.StringIO()
    csv.writer(sheet).writerows(map(_written, row) for row in rows)
    return sheet.getvalue().encode()


def spreadsheet(name: str, heading: Sequence[str], rows: Rows | AsyncIterable[Rows]) -> Stream:
    """A download. Give a long one as pages of a few hundred rows, each read in a transaction of its own.

    Refuse before calling this: once it has begun, the reply cannot change.
    """

    async def chunks() -> AsyncIterator[bytes]:
        yield BOM_UTF8 + lines([heading])  # the mark by which Excel knows UTF-8
        if isinstance(rows, AsyncIterable):
            async for page in rows:
                yield lines(page)
        else:
            yield lines(rows)

    file = re.sub(r"[^a-z0-9]+", "-", name.lower()).strip("-")
    return Stream(
        chunks(), media_type="text/csv", headers={"content-disposition": f'attachment; filename="{file}.csv"'}
    )
