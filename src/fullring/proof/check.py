"""Checks the cards that someone was shown against a hand's proof."""

from collections.abc import Iterable, Sequence
from typing import Literal, TypeVar

from msgspec import Struct

from fullring.cards import Variant
from fullring.proof.seals import HASH_BYTES, SALT_BYTES, commitment_of, seal, slots_by_place
from fullring.proof.seeds import SEED_BYTES

C = TypeVar("C")

MOST_LEVELS = 8
"""Of a hash tree, so one commitment covers 256 decks at most."""

Fault = Literal["malformed", "other-deck", "unopened-card", "wrong-card", "repeated-card", "seed-left-out"]


class BadProof(ValueError):
    """The message is the cause, for people."""

    def __init__(self, fault: Fault, cause: str) -> None:
        super().__init__(cause)
        self.fault = fault


class Proof(Struct):
    """One viewer's proof of one hand. It opens only the cards whose salts it has."""

    commitment: bytes
    index: int
    """Which of the commitment's decks this is."""
    path: list[bytes]
    """From that deck up to the commitment; empty if there is only one."""
    seals: bytes
    """One hash for each card of the deck, joined."""
    seeds: list[bytes]
    """By position; empty for a player who gave none."""
    salts: dict[int, bytes]
    """By place in the deal."""


def cards_by_place(variant: Variant, holes: Sequence[Sequence[C]], boards: Sequence[Sequence[C]]) -> dict[int, C]:
    """Where each card must have come from (H2). `holes` has an entry for every position, empty if it is unknown."""
    cards = {lap * len(holes) + n: card for n, hole in enumerate(holes) for lap, card in enumerate(hole)}
    start, (first, *others) = len(holes) * variant.hole_cards, boards
    cards.update(enumerate(first, start))
    for second in others:
        shared = next((n for n, card in enumerate(second) if card not in first[n : n + 1]), len(second))
        cards.update(enumerate(second[shared:], start + variant.board_cards))
    return cards


def check(proof: Proof, variant: Variant, holes: Sequence[Sequence[str]], boards: Sequence[Sequence[str]]) -> None:
    """Raises `BadProof` unless each card is the one that the commitment and the seeds put in its place."""
    check_places(proof, len(variant.deck), len(holes), cards_by_place(variant, holes, boards).items())


def check_places(proof: Proof, size: int, players: int, cards: Iterable[tuple[int, str]]) -> None:
    """The same for any game, given each card's place."""
    if not _well_formed(proof, size, players):
        raise BadProof("malformed", "the proof does not fit the hand's deck and players")
    if commitment_of(proof.seals, proof.index, proof.path) != proof.commitment:
        raise BadProof("other-deck", "the deck is not the one that the room committed to")
    _check_cards(proof, cards, slots_by_place(proof.commitment, proof.seeds, size))


def _well_formed(proof: Proof, size: int, players: int) -> bool:
    return (
        len(proof.seals) == size * HASH_BYTES
        and len(proof.path) <= MOST_LEVELS
        and 0 <= proof.index < 1 << len(proof.path)
        and all(len(node) == HASH_BYTES for node in proof.path)
        and len(proof.seeds) == players
        and all(len(seed) in (0, SEED_BYTES) for seed in proof.seeds)
        and all(len(salt) == SALT_BYTES for salt in proof.salts.values())
    )


def _check_cards(proof: Proof, cards: Iterable[tuple[int, str]], slots: list[int]) -> None:
    seen = set[str]()
    for place, card in cards:
        if place not in proof.salts or place >= len(slots):
            raise BadProof("unopened-card", f"{card} came without its salt")
        start = slots[place] * HASH_BYTES
        if seal(card, proof.salts[place]) != proof.seals[start : start + HASH_BYTES]:
            raise BadProof("wrong-card", f"{card} is not the card that the deck and the seeds put in its place")
        if card in seen:
            raise BadProof("repeated-card", f"the deck held {card} twice")
        seen.add(card)
