"""The room's side of a proof. A deck's order and its salts all come from one secret, which is never told."""

from collections.abc import Iterable
from functools import cached_property, lru_cache
from hashlib import shake_256
from typing import NamedTuple

from msgspec import Struct

from fullring.cards import card_text
from fullring.proof.check import Proof
from fullring.proof.seals import SALT_BYTES, commitment_of, ranked, seal, slots_by_place

FULL_DECK = 52
_TEXTS = [card_text(card) for card in range(FULL_DECK)]


class Pack(NamedTuple):
    """By slot, which is a card's place before the seeds have had their say."""

    cards: bytes
    salts: bytes
    seals: bytes


@lru_cache(maxsize=4096)  # a deck is sealed a hand before it is dealt
def pack(secret: bytes, size: int) -> Pack:
    """Stored hands are opened with this, so it can never change. A short deck is the highest cards."""
    lowest = FULL_DECK - size
    cards = bytes([lowest + n for n in ranked(b"K" + secret, size)])
    salts = shake_256(b"T" + secret).digest(size * SALT_BYTES)
    starts = range(0, len(salts), SALT_BYTES)
    seals = [seal(_TEXTS[card], salts[at : at + SALT_BYTES]) for card, at in zip(cards, starts, strict=True)]
    return Pack(cards, salts, b"".join(seals))


class SealedDeck(Struct, omit_defaults=True, dict=True):
    """The deck of one hand. It opens every card, dealt or not, so it must never leave the room."""

    secret: bytes
    seeds: list[bytes]
    size: int = FULL_DECK
    index: int = 0
    path: list[bytes] = []

    @cached_property
    def _commitment(self) -> bytes:
        return commitment_of(pack(self.secret, self.size).seals, self.index, self.path)

    @cached_property
    def _slots(self) -> list[int]:
        return slots_by_place(self._commitment, self.seeds, self.size)

    def top(self, count: int) -> list[int]:
        cards = pack(self.secret, self.size).cards
        return [cards[slot] for slot in self._slots[:count]]

    def salts(self, places: Iterable[int]) -> dict[int, bytes]:
        salts, slots = pack(self.secret, self.size).salts, self._slots
        return {place: salts[slots[place] * SALT_BYTES : (slots[place] + 1) * SALT_BYTES] for place in places}

    def proof(self, places: Iterable[int]) -> Proof:
        seals = pack(self.secret, self.size).seals
        return Proof(self._commitment, self.index, self.path, seals, self.seeds, self.salts(places))
