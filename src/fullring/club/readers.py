"""Everything that follows finished records. As a program, it studies each line of records that it is sent."""

from collections.abc import Sequence
from typing import Any

import structlog
from msgspec import Raw, json
from sqlalchemy import Connection

from fullring.archive.index import HAND_INDEX
from fullring.archive.reader import Filed, Reader, mark_read, oldest_unread
from fullring.archive.rounds import HOUSE_TABLES
from fullring.club.child import assist
from fullring.game import PlayerId
from fullring.integrity.watch import DETECTORS
from fullring.seasons.readers import DEEDS, FINISHES

log = structlog.get_logger()

READERS: list[Reader[Any]] = [HAND_INDEX, HOUSE_TABLES, FINISHES, DEEDS, DETECTORS]

AT_ONCE = 50
"""Games wait while so many are stored."""


def study(filed: Sequence[Filed]) -> bytes:
    """Each reader's notes."""
    once = {(it.game, it.number): it for it in filed}.values()
    return json.encode([[note for it in once if (note := _study(reader, it)) is not None] for reader in READERS])


def _study(reader: Reader[Any], filed: Filed) -> Any:
    try:
        return reader.study(filed) if filed.kind in reader.kinds else None
    except Exception as error:  # one odd record must not hold up all that follow it; its message may name cards
        log.error("record cannot be studied", game=filed.game, number=filed.number, error=type(error).__name__)
        return None


def keep(connection: Connection, filed: Sequence[Filed], studied: bytes, now: int) -> set[PlayerId]:
    told = set[PlayerId]()
    for reader, notes in zip(READERS, json.decode(studied, type=list[list[Raw]]), strict=True):
        if notes:
            told.update(reader.keep(connection, [json.decode(note, type=reader.note) for note in notes], now))
    mark_read(connection, filed)
    return told


def catch_up(connection: Connection, now: int) -> None:
    """All at once and in this process, for a room with nobody waiting."""
    while filed := oldest_unread(connection, AT_ONCE):
        keep(connection, filed, study(filed), now)


if __name__ == "__main__":
    assist(lambda line: study(json.decode(line, type=list[Filed])))
