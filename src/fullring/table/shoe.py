"""Decks that the room has committed to and not yet dealt, with the seeds that players have sent for them (I4)."""

from collections.abc import Iterable
from functools import cached_property
from hashlib import shake_256
from random import Random
from typing import Self

from msgspec import Struct

from fullring.cards import shuffled
from fullring.game import Refusal, Step
from fullring.proof import SealedDeck
from fullring.proof.deck import pack
from fullring.proof.seals import HASH_BYTES, deck_hash, pair_hash
from fullring.table.commands import Seed, turn_of
from fullring.table.views import NextDecks


class Shoe(Struct, omit_defaults=True, dict=True):
    """The decks under one commitment."""

    secret: bytes
    sizes: list[int]
    """A table that plays with both the full and the short deck commits to one of each, and deals only one."""
    copies: int = 1
    """Of each size. The number of decks is a power of two."""
    dealt: int = 0
    seeds: dict[str, bytes] = {}

    @classmethod
    def new(cls, sizes: Iterable[int], chance: Random, copies: int = 1) -> Self:
        return cls(chance.randbytes(HASH_BYTES), sorted(set(sizes), reverse=True), copies)

    @cached_property
    def _tree(self) -> list[list[bytes]]:
        decks = enumerate(self.sizes * self.copies)
        levels = [[deck_hash(pack(self._secret_of(index), size).seals) for index, size in decks]]
        while len(nodes := levels[-1]) > 1:
            levels.append(list(map(pair_hash, nodes[::2], nodes[1::2])))
        return levels

    @property
    def commitment(self) -> bytes:
        return self._tree[-1][0]

    @property
    def left(self) -> int:
        return self.copies - self.dealt

    def draw(self, size: int, holders: Iterable[str]) -> SealedDeck:
        """The next deck, with the seeds of those who are dealt in. A seed is then public, so it is used once."""
        index = self.dealt * len(self.sizes) + self.sizes.index(size)
        self.dealt += 1
        path = [nodes[index >> level ^ 1] for level, nodes in enumerate(self._tree[:-1])]
        seeds = [self.seeds.pop(holder, b"") for holder in holders]
        return SealedDeck(self._secret_of(index), seeds, size, index, path)

    def _secret_of(self, index: int) -> bytes:
        """A hand's record keeps this, and it tells nothing of the shoe's other decks."""
        return shake_256(b"I" + self.secret + index.to_bytes(2)).digest(HASH_BYTES)


def take_seed(shoes: Iterable[Shoe], holder: str, command: Seed, step: Step) -> None:
    """The first seed stands. It is journalled, and nobody else is told."""
    shoe = next((shoe for shoe in shoes if shoe.left and turn_of(shoe.commitment) == command.turn), None)
    if shoe is None:
        raise Refusal("seed-too-late")
    if holder in shoe.seeds:
        raise Refusal("already-seeded")
    shoe.seeds[holder], step.journal_only = command.seed, True


def next_decks(shoes: list[Shoe], holders: Iterable[str] = ()) -> NextDecks:
    held = [shoe.seeds[holder] for holder in holders for shoe in shoes if holder in shoe.seeds]
    return NextDecks([shoe.commitment for shoe in shoes], held)


def top_cards(cards: tuple[int, ...], count: int, source: SealedDeck | Random) -> list[int]:
    return source.top(count) if isinstance(source, SealedDeck) else shuffled(cards, count, source)
