"""Days, weeks and months on the room's clock."""

from datetime import date, datetime, time, timedelta

from sqlalchemy import Connection

from fullring.accounts.periods import room_zone
from fullring.protocol.api_promotions import Repeats


class Calendar:
    def __init__(self, connection: Connection) -> None:
        self.zone = room_zone(connection)

    def day(self, at: int) -> date:
        return datetime.fromtimestamp(at // 1000, self.zone).date()

    def start(self, day: date) -> int:
        return int(datetime.combine(day, time(), self.zone).timestamp()) * 1000

    def period(self, repeats: Repeats, at: int) -> str:
        """The name of the one that holds this moment."""
        return "" if repeats == "never" else self._days(repeats, at)[0].isoformat()

    def next_period(self, repeats: Repeats, at: int) -> int | None:
        return None if repeats == "never" else self.start(self._days(repeats, at)[1])

    def _days(self, repeats: Repeats, at: int) -> tuple[date, date]:
        day = self.day(at)
        if repeats == "monthly":
            return (first := day.replace(day=1)), (first + timedelta(31)).replace(day=1)
        if repeats == "weekly":
            return (monday := day - timedelta(day.weekday())), monday + timedelta(7)
        return day, day + timedelta(1)
