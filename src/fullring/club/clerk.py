"""Takes finished records to the readers' process, and stores what they note."""

from functools import partial
from typing import TYPE_CHECKING

from msgspec import json

from fullring.archive.reader import oldest_unread
from fullring.club import readers
from fullring.club.child import Assistant, program
from fullring.club.rounds import make_rounds

if TYPE_CHECKING:
    from fullring.club.club import Club

ROUND_SECONDS = 0.5
MOST_SECONDS = 120


class Clerk:
    """A record stays unread until the commit that stores its notes, so each is counted once whatever fails."""

    def __init__(self, club: "Club") -> None:
        self._club, self._assistant = club, Assistant(program(readers.__name__))

    async def run(self) -> None:
        try:
            await make_rounds(self._catch_up, ROUND_SECONDS, "records cannot be read")
        finally:
            await self._assistant.dismiss()

    async def _catch_up(self) -> None:
        while await self._round() == readers.AT_ONCE:
            pass

    async def _round(self) -> int:
        club = self._club
        if filed := await club.database.read(partial(oldest_unread, most=readers.AT_ONCE)):
            studied = await self._assistant.ask(json.encode(filed), MOST_SECONDS)
            for player in await club.database.write(lambda c: readers.keep(c, filed, studied, club.now())):
                club.changed("session", player)
        return len(filed)
