"""Takes finished records to the readers' process, and stores what they note."""

import asyncio
from functools import partial
from typing import TYPE_CHECKING

import structlog
from msgspec import json

from fullring.archive.reader import oldest_unread
from fullring.club import readers
from fullring.club.child import Assistant, program

if TYPE_CHECKING:
    from fullring.club.club import Club

log = structlog.get_logger()

ROUND_SECONDS = 0.5
RETRY_SECONDS = 10
MOST_SECONDS = 120


class Clerk:
    """A record stays unread until the commit that stores its notes, so each is counted once whatever fails."""

    def __init__(self, club: "Club") -> None:
        self._club, self._assistant = club, Assistant(program(readers.__name__))

    async def run(self) -> None:
        try:
            while True:
                try:
                    if await self._round() < readers.AT_ONCE:
                        await asyncio.sleep(ROUND_SECONDS)
                except Exception as error:  # a fault in a reader must not stop the games
                    log.error("records cannot be read", cause=repr(getattr(error, "orig", error)))
                    await asyncio.sleep(RETRY_SECONDS)
        finally:
            await self._assistant.dismiss()

    async def _round(self) -> int:
        club = self._club
        if filed := await club.database.read(partial(oldest_unread, most=readers.AT_ONCE)):
            studied = await self._assistant.ask(json.encode(filed), MOST_SECONDS)
            for player in await club.database.write(lambda c: readers.keep(c, filed, studied, club.now())):
                club.changed("session", player)
        return len(filed)
