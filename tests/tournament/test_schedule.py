from datetime import datetime, time
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fullring.game import Refusal
from fullring.tournament.schedule import find_zone, next_minute, next_start, time_of_day
from fullring.tournament.settings import Repeat

pytestmark = pytest.mark.rule("T1")
LONDON = "Europe/London"


def ms(utc):
    return int(datetime.fromisoformat(utc + "Z").timestamp()) * 1000


@pytest.mark.parametrize(
    ("days", "at", "after", "start"),
    [
        (("fri",), "20:00", "2026-03-27T19:59", "2026-03-27T20:00"),
        (("fri",), "20:00", "2026-03-27T20:00", "2026-04-03T19:00"),
        (("fri",), "20:00", "2026-10-23T19:00", "2026-10-30T20:00"),
        (("sun", "tue"), "20:00", "2026-01-04T20:00", "2026-01-06T20:00"),
        (("sun",), "01:30", "2026-03-28T12:00", "2026-03-29T01:30"),  # skipped, so 02:30 by the clock
        (("sun",), "01:30", "2026-10-24T12:00", "2026-10-25T00:30"),  # doubled: the first
        (("sun",), "01:30", "2026-10-25T00:30", "2026-11-01T01:30"),  # and not the second too
    ],
)
def test_a_repeat_keeps_its_local_time(days, at, after, start):
    assert next_start(Repeat(days, at), LONDON, ms(after)) == ms(start)


@pytest.mark.rule("T4")
def test_hourly_breaks_follow_the_local_clock():
    assert next_minute(55, "Asia/Kathmandu", ms("2026-01-01T12:00")) == ms("2026-01-01T12:10")
    assert next_minute(55, LONDON, ms("2026-10-25T00:55")) == ms("2026-10-25T01:55")
    assert next_minute(55, LONDON, ms("2026-10-25T00:55") - 1) == ms("2026-10-25T00:55")


@settings(derandomize=True, deadline=None)
@given(
    st.sampled_from([LONDON, "Australia/Lord_Howe", "Pacific/Kiritimati", "America/St_Johns"]),
    st.integers(ms("2026-01-01T00:00"), ms("2036-01-01T00:00")),
)
def test_the_next_start_is_within_a_week_at_the_time_named(zone, after):
    start = next_start(Repeat(("sun",), "23:45"), zone, after)
    assert 0 < start - after <= (7 * 24 + 1) * 3_600_000
    assert f"{datetime.fromtimestamp(start / 1000, ZoneInfo(zone)):%w %H:%M}" == "0 23:45"


def test_times_and_zones_as_people_type_them():
    assert {time_of_day(text) for text in ("20:00", " 20.00 ", "20:00:00", "8pm", "8:00 PM")} == {time(20)}
    assert (time_of_day("12am"), time_of_day("12:30pm"), time_of_day("9:05")) == (time(0), time(12, 30), time(9, 5))
    assert find_zone(" america/new york").key == "America/New_York"
    for text in ("", "8", "24:00", "20:60", "13pm", "20:00:30"):
        with pytest.raises(Refusal, match="bad-time"):
            time_of_day(text)
    for name in ("", "Europe", "localtime", "Europe/Atlantis"):
        with pytest.raises(Refusal, match="unknown-time-zone"):
            find_zone(name)
