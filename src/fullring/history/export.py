"""Writes hands to a new file, in the format that its name ends in."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TextIO

from fullring.history.files import BadFile
from fullring.history.phh_writer import write_numbered_phh, write_phh
from fullring.history.record import HandRecord
from fullring.history.stars.writer import write_pokerstars

ENDINGS = (".phh", ".phhs", ".txt")


class Export:
    def __init__(self, file: TextIO, ending: str) -> None:
        self._file, self._ending = file, ending
        self.hands = 0

    def add(self, record: HandRecord) -> None:
        """Raises `BadHand`, and writes nothing, for a hand that the format cannot hold."""
        if self._ending == ".txt":
            text = write_pokerstars(record)
        elif self._ending == ".phhs":
            text = write_numbered_phh(self.hands + 1, record)
        elif self.hands:
            raise BadFile("a .phh file holds one hand: end the name in .phhs for more")
        else:
            text = write_phh(record)
        try:
            self._file.write(text)
            self._file.flush()
        except OSError as error:
            raise BadFile(f"it cannot be written: {error.strerror}") from None
        self.hands += 1


@contextmanager
def exporting(path: Path) -> Iterator[Export]:
    """Raises `BadFile` rather than replace a file. An export that fails or stays empty leaves none."""
    if path.suffix.lower() not in ENDINGS:
        raise BadFile(f"its name must end in one of {', '.join(ENDINGS)}")
    try:
        file = path.open("x", encoding="utf-8")
    except FileExistsError:
        raise BadFile("it exists already: choose another name") from None
    except OSError as error:
        raise BadFile(f"it cannot be written: {error.strerror}") from None
    export, keep = Export(file, path.suffix.lower()), False
    try:
        yield export
        keep = export.hands > 0
    finally:
        with suppress(OSError):  # every hand was flushed, or its failure reported
            file.close()
        if not keep:
            path.unlink()
