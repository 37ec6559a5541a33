"""People's words, made safe to stand in a format that has no quoting."""

import re

_LONGEST = 60
_TELLING = re.compile(
    r"""[:"|]|\*\*\*|\b(?:pokerstars|seat|table|dealt|uncalled|collected|cashed|chips|total|board|hand|said|timed"""
    r"|treated|button|blind|folded|mucked|showed|won|wins|finished|sits|sitting)\b",
    re.I,
)


def plain(text: str) -> str:
    """On one line. Every phrase of the format has a space in it, so text that could pass for one loses its spaces."""
    words = "".join(letter if letter.isprintable() else " " for letter in text[:_LONGEST]).split()
    return ("_" if _TELLING.search(" ".join(words)) else " ").join(words).replace("#", "_")


def distinct(names: list[str]) -> list[str]:
    chosen: list[str] = []
    for name in (plain(name) or "Player" for name in names):
        tries = (f"{name}_{n}" if n > 1 else name for n in range(1, len(names) + 1))
        chosen.append(next(unused for unused in tries if unused not in chosen))
    return chosen
