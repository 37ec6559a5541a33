"""Nicknames (A3), and the other short texts that people type."""

import re
import unicodedata

from fullring.game import Refusal

SHORTEST, LONGEST = 2, 20

# Joiners and variation selectors belong in Persian, Indic and emoji spellings, but like fillers they draw nothing.
_UNSEEN = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200c\u200d\u2800\u3164\ufe00-\ufe0f\uffa0\U000e0100-\U000e01ef]"
)
# Phones know emoji that are newer than Python's tables.
_EMOJI = re.compile("[\U0001f300-\U0001faff]")


def name_key(name: str) -> str:
    """The same for names that differ only in letter case, Unicode form, spacing or marks that cannot be seen."""
    folded = unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", _UNSEEN.sub("", name)).casefold())
    return " ".join(unicodedata.normalize("NFC", folded).split())


def clean_line(typed: str, field: str, least: int, most: int) -> str:
    """One line of printable text, without stray spaces."""
    line = unicodedata.normalize("NFC", " ".join(typed.split()))
    seen = _UNSEEN.sub("", line).strip()
    if len(seen) < least or len(seen) > most or len(line) > 2 * most:
        raise Refusal("text-length", field=field, least=least, most=most)
    if not _EMOJI.sub("", seen).isprintable():
        raise Refusal("text-unprintable", field=field)
    return line


def clean_nickname(typed: str) -> str:
    return clean_line(typed, "nickname", SHORTEST, LONGEST)
