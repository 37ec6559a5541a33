"""An unbiased shuffle (H1)."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random, SystemRandom
from typing import TYPE_CHECKING, Final

if TYPE_CHECKING:
    from mypy_extensions import i64

_SYSTEM: Final = SystemRandom()
_BATCH: Final = 60  # bits asked for at once: a call costs more than the cards that it deals


def shuffled(cards: Sequence[int], count: int, rng: Random | None = None) -> list[int]:
    """The top `count` cards of a shuffle, by `rng.getrandbits` or else the operating system's random source."""
    deck: list[object] = list(cards)
    size: i64 = len(deck)
    if not 0 <= count <= size:
        raise ValueError(f"cannot deal {count} cards from a deck of {size}")
    source = _SYSTEM if rng is None else rng
    bits: i64 = 0
    bits_left: i64 = 0
    span: i64 = 1
    width: i64 = 0
    while span < size:
        span <<= 1
        width += 1
    top: i64 = 0
    while top < count:
        if size - top <= span >> 1:
            span >>= 1
            width -= 1
        if bits_left < width:
            bits = source.getrandbits(_BATCH)
            bits_left = _BATCH
        pick = top + (bits & (span - 1))
        bits >>= width
        bits_left -= width
        if pick < size:  # a pick past the end is drawn again; wrapping it round would favour the top cards
            deck[top], deck[pick] = deck[pick], deck[top]
            top += 1
    return deck[:count]  # type: ignore[return-value]  # held as objects so that compiled swaps do not unbox them
