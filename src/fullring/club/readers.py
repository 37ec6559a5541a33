"""Everything that follows finished records. As a program, it studies each line of records that it is sent."""

from collections.abc import Sequence
from typing import Any

import structlog
from msgspec import Raw, Struct, json
from sqlalchemy import Connection
from sqlalchemy.exc import OperationalError

from fullring.archive.index import HAND_INDEX
from fullring.archive.reader import Filed, Reader, mark_read, oldest_unread
from fullring.archive.rounds import HOUSE_TABLES
from fullring.club.child import assist
from fullring.game import GameId, PlayerId
from fullring.integrity.watch import DETECTORS
from fullring.seasons.readers import DEEDS, FINISHES

log = structlog.get_logger()

READERS: list[Reader[Any]] = [HAND_INDEX, HOUSE_TABLES, FINISHES, DEEDS, DETECTORS]

AT_ONCE = 50
"""Games wait while so many are stored."""


class Noted(Struct, array_like=True):
    game: GameId
    number: int
    note: Raw


Notes = list[tuple[Reader[Any], list[Noted]]]


def study(filed: Sequence[Filed]) -> bytes:
    """Each reader's notes."""
    once = {(it.game, it.number): it for it in filed}.values()
    return json.encode(
        [[(it.game, it.number, note) for it in once if (note := _study(reader, it)) is not None] for reader in READERS]
    )


def _study(reader: Reader[Any], filed: Filed) -> Any:
    try:
        return reader.study(filed) if filed.kind in reader.kinds else None
    except Exception as error:  # one odd record must not hold up all that follow it; its message may name cards
        log.error("record cannot be studied", game=filed.game, number=filed.number, error=type(error).__name__)
        return None


def keep(connection: Connection, filed: Sequence[Filed], studied: bytes, now: int) -> set[PlayerId]:
    by_reader = zip(READERS, json.decode(studied, type=list[list[Noted]]), strict=True)
    told = _keep(connection, [(reader, notes) for reader, notes in by_reader if notes], now)
    mark_read(connection, filed)
    return told


def _keep(connection: Connection, notes: Notes, now: int) -> set[PlayerId]:
    """A note that its reader cannot store is left out, or it would hold up every reader for good."""
    try:
        with connection.begin_nested():
            told = set[PlayerId]()
            for reader, own in notes:
                told.update(reader.keep(connection, [json.decode(it.note, type=reader.note) for it in own], now))
            return told
    except OperationalError:  # a full disk is no fault of the notes, which wait for the next try
        raise
    except Exception as error:
        reader, own = notes[0]
        parts = notes if len(notes) > 1 else [(reader, [it]) for it in own]
        if len(parts) > 1:
            return {player for part in parts for player in _keep(connection, [part], now)}
        where = {"game": own[0].game, "number": own[0].number, "reader": reader.keep.__module__}
        log.error("record cannot be counted", error=type(error).__name__, **where)
        return set()


def catch_up(connection: Connection, now: int) -> None:
    """All at once and in this process, for a room with nobody waiting."""
    while filed := oldest_unread(connection, AT_ONCE):
        keep(connection, filed, study(filed), now)


if __name__ == "__main__":
    assist(lambda line: study(json.decode(line, type=list[Filed])))
