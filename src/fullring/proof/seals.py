"""The hashes that the room and a checker must agree on. Each kind begins with a letter of its own."""

from collections.abc import Iterable, Sequence
from hashlib import shake_256
from struct import unpack

HASH_BYTES = 24
SALT_BYTES = 16


def seal(card: str, salt: bytes) -> bytes:
    return shake_256(b"C" + card.encode() + salt).digest(HASH_BYTES)


def deck_hash(seals: bytes) -> bytes:
    return shake_256(b"D" + seals).digest(HASH_BYTES)


def pair_hash(left: bytes, right: bytes) -> bytes:
    return shake_256(b"P" + left + right).digest(HASH_BYTES)


def commitment_of(seals: bytes, index: int, path: Sequence[bytes]) -> bytes:
    """The root of the hash tree in which these seals are deck number `index`."""
    node = deck_hash(seals)
    for level, other in enumerate(path):
        node = pair_hash(other, node) if index >> level & 1 else pair_hash(node, other)
    return node


def ranked(source: bytes, size: int) -> list[int]:
    """The numbers below `size`, in an order that `source` decides."""
    keys = unpack(f">{size}Q", shake_256(source).digest(8 * size))
    return sorted(range(size), key=keys.__getitem__)


def slots_by_place(commitment: bytes, seeds: Iterable[bytes], size: int) -> list[int]:
    """The public permutation. The seeds are sorted, so that their order leaves the room nothing to choose."""
    return ranked(b"O" + commitment + b"".join(sorted(seeds)), size)
