"""Exports of hands, and files that members open. Each has a process of its own, so that no table waits for either."""

import asyncio
from collections import Counter
from collections.abc import AsyncGenerator, Iterator
from contextlib import contextmanager
from functools import partial

from msgspec import Raw, json

from fullring.archive import scribe
from fullring.archive.search import Place, found, matching
from fullring.club.child import Assistant, program
from fullring.game import PlayerId, Refusal
from fullring.protocol.api_hands import HandFormat, HandSearch
from fullring.store import Database

SCRIBE = program("fullring.club.scribe")
MOST_FILE_BYTES = 2 * 2**20
MOST_JOBS = 2
"""Exports and files, for each member. All exports take turns in one process, a page at a time."""
AT_ONCE = 100
MOST_SECONDS = 30


class Histories:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._writer, self._reader = Assistant(SCRIBE), Assistant(SCRIBE)
        self._jobs = Counter[PlayerId]()

    async def export(self, player: PlayerId, search: HandSearch, format: HandFormat) -> AsyncGenerator[str]:
        """The oldest first. Any refusal comes in place of the first piece."""
        with self._job(player):
            tests = await self._database.read(partial(matching, player=player, search=search))
            next_page, count = partial(found, tests=tests, most=AT_ONCE, oldest_first=True), 0
            past: Place | None = None
            while rows := await self._database.read(partial(next_page, past=past)):
                order = scribe.Write(player, format, count + 1, [(row.game, Raw(row.body)) for row in rows])
                yield json.decode(await _ask(self._writer, order), type=str)
                past, count = (rows[-1].at, rows[-1].game, rows[-1].number), count + len(rows)

    async def open(self, player: PlayerId, data: bytes) -> Raw:
        """An `OpenedFile`, which is too long to decode here. Nothing of it is kept."""
        with self._job(player):
            answer = await _ask(self._reader, data)
        if answer.startswith(b'"'):
            raise Refusal("bad-hand-file", cause=json.decode(answer, type=str))
        return Raw(answer)

    @contextmanager
    def _job(self, player: PlayerId) -> Iterator[None]:
        if self._jobs[player] >= MOST_JOBS:
            raise Refusal("too-many-exports", most=MOST_JOBS)
        self._jobs[player] += 1
        try:
            yield
        finally:
            self._jobs -= Counter([player])

    async def close(self) -> None:
        await asyncio.gather(self._writer.dismiss(), self._reader.dismiss())


async def _ask(assistant: Assistant, question: scribe.Write | bytes) -> bytes:
    try:
        return await assistant.ask(json.encode(question), MOST_SECONDS)
    except OSError:  # a time-out is one too
        raise Refusal("unavailable") from None
