"""One entry of PHH's `actions`."""

import re
from decimal import Decimal
from functools import lru_cache
from typing import Literal

from fullring.cards import card_text, parse_cards
from fullring.history.record import BadHand

Kind = Literal["deal", "board", "fold", "call", "raise", "muck", "show"]
Step = tuple[Kind, int, tuple[str, ...], Decimal | None]
"""The kind, the player from 1, any cards, and a raise's total."""

HIDDEN = "??"

_PLAYER = re.compile(r"p([1-9]\d?)")
_NUMBER = re.compile(r"\d{1,20}(\.\d{0,20})?|\.\d{1,20}")
_UNKNOWN_CARD = re.compile(r"\?[?cdhs]|[2-9TJQKA]\?")
_LONGEST_KEPT = 40


def read_step(line: str) -> Step | None:
    """None for a comment. The same few entries make up most hands, so short ones are remembered."""
    return _remembered(line) if len(line) <= _LONGEST_KEPT else _read(line)


def read_cards(text: str) -> tuple[str, ...]:
    return tuple(map(card_text, parse_cards(text)))


def _read(line: str) -> Step | None:
    words = line.partition("#")[0].split()
    match [word.lower() for word in words[:2]] + words[2:]:
        case []:
            return None
        case ["d", "dh", who, *cards] if cards:
            return "deal", _number(who), _hole("".join(cards)), None
        case ["d", "db", *cards] if cards:
            return "board", 0, read_cards("".join(cards)), None
        case [who, "f"]:
            return "fold", _number(who), (), None
        case [who, "cc"]:
            return "call", _number(who), (), None
        case [who, "cbr", total] if _NUMBER.fullmatch(total):
            return "raise", _number(who), (), Decimal(total)
        case [who, "sm"]:
            return "muck", _number(who), (), None
        case [who, "sm", "-"]:
            return "show", _number(who), (), None
        case [who, "sm", *cards]:
            return "show", _number(who), _hole("".join(cards)), None
    raise BadHand(f"{' '.join(words)[:60]!r} is not an action of this game")


_remembered = lru_cache(maxsize=2**15)(_read)


def _number(word: str) -> int:
    found = _PLAYER.fullmatch(word.lower())
    if not found:
        raise BadHand(f"there is no player {word!r}")
    return int(found[1])


def _hole(text: str) -> tuple[str, ...]:
    """A card with an unknown rank or suit is HIDDEN."""
    known, hidden = _UNKNOWN_CARD.subn(" ", text)
    return read_cards(known) + (HIDDEN,) * hidden
