"""Everything that follows finished records. As a program, it studies each line of records that it is sent."""

import sys
from collections.abc import Sequence
from typing import Any

import structlog
from msgspec import Raw, json
from sqlalchemy import Connection

from fullring.archive.reader import Filed, Reader, mark_read, oldest_unread
from fullring.game import PlayerId
from fullring.seasons.readers import DEEDS, FINISHES

log = structlog.get_logger()

READERS: list[Reader[Any]] = [FINISHES, DEEDS]

AT_ONCE = 100


def study(filed: Sequence[Filed]) -> bytes:
    """Each reader's notes."""
    return json.encode([[note for it in filed if (note := _study(reader, it)) is not None] for reader in READERS])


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
    structlog.configure(logger_factory=structlog.PrintLoggerFactory(sys.stderr))
    for line in sys.stdin.buffer:
        sys.stdout.buffer.write(study(json.decode(line, type=list[Filed])) + b"\n")
        sys.stdout.buffer.flush()
