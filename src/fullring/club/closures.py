"""Closes accounts, and then takes their names out of every game, a page at a time (A4)."""

import asyncio
from collections.abc import AsyncIterator
from functools import partial
from typing import TYPE_CHECKING

from sqlalchemy import Column, Connection, delete, select

from fullring.accounts import Member, closing
from fullring.accounts.erasure import CHECKPOINTS, RECORDS, SHEETS, Erasure, Key, Rewrite, rewrite
from fullring.archive.sharing import withdraw_all
from fullring.club.rounds import make_rounds
from fullring.game import Refusal
from fullring.integrity import watch
from fullring.protocol.api_care import CloseAccount
from fullring.room.supervisor import RELOAD_MS
from fullring.store.restraints import erasures

if TYPE_CHECKING:
    from fullring.club.club import Club

REST_SECONDS = 0.01
"""After each page, which has held the GIL."""


class Closures:
    def __init__(self, club: "Club") -> None:
        self._club, self._closed = club, asyncio.Event()

    async def close(self, member: Member, form: CloseAccount) -> None:
        club = self._club
        self._require_gone(member)

        def work(connection: Connection) -> Erasure:
            withdraw_all(connection, member.id)
            watch.forget(connection, member.id)
            return closing.close(connection, member.id, form.gives_up, club.now())

        erasure = await club.database.write(work)
        club.end_sessions(member.id)
        club.member_changed(Member(member.id, erasure.alias))
        await club.steward.review([member.id])
        club.changed("staff")
        self._closed.set()

    async def run(self) -> None:
        """An erasure is stored until it is done, so a restart takes it up again."""
        await make_rounds(self._round, 0, "a closed account cannot be erased")

    async def _round(self) -> None:
        self._closed.clear()
        await self.erase()
        await self._closed.wait()

    async def erase(self) -> None:
        club = self._club
        for row in await club.database.read(lambda connection: connection.execute(select(erasures)).all()):
            erasure = Erasure(row.member, row.nicknames, row.alias)
            while await self._erase_from_games(erasure):
                await asyncio.sleep(RELOAD_MS / 1000)
            async for changes in self._pages(erasure, RECORDS):
                await club.database.write(partial(rewrite, column=RECORDS, changes=changes))
            club.tournaments.forget()
            await club.database.write(partial(_finish, erasure))

    def _require_gone(self, member: Member) -> None:
        """Whatever could still pay them must be over."""
        room, steward = self._club.room, self._club.steward
        for game in room.seats.get(member.id, ()):
            raise Refusal("still-playing", name=listing.name if (listing := room.listings.get(game)) else "")
        if member.id in steward.live_seats():
            raise Refusal("still-playing-live")
        for director in steward.directors():
            if director.knows(member.id):
                raise Refusal("still-entered", name=director.venue.settings.name)

    async def _erase_from_games(self, erasure: Erasure) -> bool:
        """Returns whether any still named them, and so must be looked at again."""
        club = self._club
        found = {
            it.key[0] for column in (CHECKPOINTS, SHEETS) async for page in self._pages(erasure, column) for it in page
        }
        for game in found:
            if not club.room.amend(game, work := partial(erasure.in_game, game)):
                await club.database.write(work)
            club.pump.nudge()
        return bool(found)

    async def _pages(self, erasure: Erasure, column: Column[bytes]) -> AsyncIterator[list[Rewrite]]:
        after: Key | None = None
        while True:
            changes, after = await self._club.database.read(partial(erasure.look, column=column, after=after))
            if changes:
                yield changes
            if after is None:
                return
            await asyncio.sleep(REST_SECONDS)


def _finish(erasure: Erasure, connection: Connection) -> None:
    connection.execute(delete(erasures).where(erasures.c.member == erasure.member))
