"""A tournament as one client sees it and plays in it."""

from collections.abc import AsyncIterator

from fullring.client.game import RemoteGame, TableClosed
from fullring.client.table import RemoteTable
from fullring.game import Refusal
from fullring.table.views import Turn
from fullring.tournament.commands import Register
from fullring.tournament.settings import TournamentSettings
from fullring.tournament.views import Billing, Entries, OwnEntry, Progress


class RemoteTournament(RemoteGame):
    @property
    def settings(self) -> TournamentSettings:
        return self._view[Billing].settings

    @property
    def progress(self) -> Progress:
        return self._view[Progress]

    @property
    def entries(self) -> list[OwnEntry]:
        return self._view[Entries].entries

    async def register(self, ticket: int | None = None) -> int:
        """Returns the new entry's id."""
        await self.do(Register(ticket))
        await self.until(lambda: self.entries)
        return self.entries[-1].id

    async def turns(self, entry: int) -> AsyncIterator[tuple[RemoteTable, Turn]]:
        """Each of an entry's turns, from table to table, until it is out."""

        def table_now() -> str | None:
            own = (it for it in self.entries if it.id == entry and it.status != "out")
            return next(((it.table or "") if it.status == "playing" else "" for it in own), None)

        while True:
            await self.until(lambda: table_now() != "")
            game, revision = table_now(), self.progress.revision
            if not game:
                return
            try:
                table = await self._link.watch(RemoteTable, game)
                async for turn in table.turns():
                    yield table, turn
            except (Refusal, TableClosed) as ended:
                if isinstance(ended, Refusal) and ended.code != "no-such-game":  # broken since the director named it
                    raise
            await self._link.unwatch(game)
            # In a hand-for-hand round, a seat is lost before the place is known.
            await self.until(lambda: table_now() != game or self.progress.revision != revision)  # noqa: B023
