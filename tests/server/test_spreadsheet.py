import csv
import io
from datetime import date, datetime
from zoneinfo import ZoneInfo

import pytest

from fullring.money import CHIPS, find_currency
from fullring.server.spreadsheet import lines, spreadsheet

FORMULAS = ["=1+1", "+1", "-1", "@SUM(A1)", "\uff1d1", "A;=1+1", "A; =1", 'A;"=1"', "\t=1", "A\t=1", "A\n=1", "A\r=1"]


def cells(sheet, delimiter=","):
    return list(csv.reader(io.StringIO(sheet.decode(), newline=""), delimiter=delimiter))


@pytest.mark.parametrize("typed", FORMULAS)
@pytest.mark.parametrize("delimiter", ",;\t")
def test_no_cell_is_a_formula(typed, delimiter):
    sheet = lines([[typed, 1, typed]])
    assert not [
        cell for row in cells(sheet, delimiter) for cell in row if cell.lstrip().startswith(tuple("=+-@\uff1d"))
    ]
    assert cells(sheet)[0][0].replace("'", "") == typed


def test_amounts_and_times_are_plain():
    night = datetime(2027, 1, 2, 21, 5, 9, 500, ZoneInfo("Asia/Tokyo"))
    row = [
        CHIPS.decimal(-123456789),
        CHIPS.decimal(0),
        find_currency("JPY").decimal(1500),
        night,
        date(2027, 1, 2),
        None,
    ]
    assert lines([row]) == b"-1234567.89,0.00,1500,2027-01-02 21:05:09,2027-01-02,\r\n"


async def test_a_long_file_goes_a_page_at_a_time_under_a_safe_name():
    async def pages():
        yield [["Zoë", 1]]
        yield [["Ben", 2]]

    reply = spreadsheet('Friday "night"\r\nx: y', ["Name", "Place"], pages())
    assert reply.headers["content-disposition"] == 'attachment; filename="friday-night-x-y.csv"'
    assert [it async for it in reply.iterator] == [b"\xef\xbb\xbfName,Place\r\n", "Zoë,1\r\n".encode(), b"Ben,2\r\n"]
