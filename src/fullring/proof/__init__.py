"""The checkable deal (I4): sealing a deck, the players' seeds, and the check. docs/checkable-deal.md specifies it."""

from fullring.proof.check import BadProof, Proof, cards_by_place, check, check_places
from fullring.proof.deck import SealedDeck
from fullring.proof.seeds import SEED_BYTES, bears_key, new_key, new_seed, read_key

__all__ = [
    "SEED_BYTES",
    "BadProof",
    "Proof",
    "SealedDeck",
    "bears_key",
    "cards_by_place",
    "check",
    "check_places",
    "new_key",
    "new_seed",
    "read_key",
]
