"""Reads a file of hands in any format, which its content tells."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Protocol

from charset_normalizer import from_bytes

from fullring.history import phh_reader
from fullring.history.record import BadHand, HandRecord
from fullring.history.stars import reader as stars_reader

MAX_FILE_BYTES = 2 * 2**30
"""Over a million hands."""
MAX_HAND_CHARACTERS = 100_000
_ENCODINGS = ("utf_8", "utf_16", "cp1252")
"""In order of trust: most text in the first two is also valid, and wrong, in the last."""


class _Reader(Protocol):
    MARK: re.Pattern[str]
    """Found in a file of this format, and before any other format's."""

    def split(self, text: str) -> Iterator[str]: ...

    def read(self, text: str) -> HandRecord: ...


_READERS: tuple[_Reader, ...] = (phh_reader, stars_reader)


class BadFile(ValueError):
    """A file with no hands to read. The message is the cause, for people."""


def read_file(path: Path | str) -> Iterator[HandRecord | BadHand]:
    """Each hand in turn, or why it cannot be read. Raises `BadFile` before the first."""
    return read_text(text_of(path))


def text_of(path: Path | str) -> str:
    try:
        with Path(path).open("rb") as file:
            if (
                Path(path).stat().st_size > MAX_FILE_BYTES
                or len(data := file.read(MAX_FILE_BYTES + 1)) > MAX_FILE_BYTES
            ):
                raise BadFile(f"it is over the limit of {MAX_FILE_BYTES >> 30} GB; split it into smaller files")
    except OSError as error:
        raise BadFile(f"it cannot be read: {error.strerror}") from None
    return decoded(data)


def decoded(data: bytes) -> str:
    readings = from_bytes(data, cp_isolation=list(_ENCODINGS), threshold=1, language_threshold=1)
    best = min(readings, key=lambda reading: _ENCODINGS.index(reading.encoding), default=None)
    if best is None:
        raise BadFile("it is not text in UTF-8, UTF-16 or Windows-1252")
    return str(best)


def read_text(text: str) -> Iterator[HandRecord | BadHand]:
    return (hand for _, hand in read_hands(text))


def read_hands(text: str) -> Iterator[tuple[str, HandRecord | BadHand]]:
    """Each with its own part of the text."""
    text = text.replace("\ufeff", "").replace("\xa0", " ").replace("\r\n", "\n").replace("\r", "\n")
    found = [(mark.start(), n) for n, reader in enumerate(_READERS) if (mark := reader.MARK.search(text))]
    if not found:
        raise BadFile("it holds no hand in PHH or PokerStars text" if text.strip() else "it is empty")
    reader = _READERS[min(found)[1]]

    def read(hand: str) -> HandRecord | BadHand:
        if len(hand) > MAX_HAND_CHARACTERS:
            return BadHand(f"it is over the limit of {MAX_HAND_CHARACTERS:,} characters for one hand")
        try:
            return reader.read(hand)
        except BadHand as error:
            return error

    return ((hand, read(hand)) for hand in reader.split(text))
