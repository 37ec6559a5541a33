"""Checks the deals of exported hands (I4)."""

from collections.abc import Hashable

from msgspec import Struct

from fullring.cards import VARIANTS
from fullring.history.record import BadHand, HandRecord
from fullring.proof import BadProof, Proof, bears_key, cards_by_place, check


class Verified(Struct):
    cards: int
    """How many were checked."""
    seeded_by: list[str]
    unseeded: list[str]
    own_seed: str | None
    """The name of the player whose seed bears the key, if one was given."""
    decks: int
    """How many the commitment covered. More than two is a Speed pool's."""


class Verifier:
    """For all the hands of one run, since no deck may be dealt in two of them."""

    def __init__(self, key: bytes | None) -> None:
        self._key = key
        self._dealt: dict[tuple[bytes, int], int] = {}

    def verify(self, record: HandRecord) -> Verified:
        """Raises `BadProof` if the check fails, and `BadHand` if there is nothing to check."""
        proof, variant, holes = record.proof, VARIANTS[record.variant], [player.cards for player in record.players]
        if proof is None:
            raise BadHand("it has no proof: only a PHH export of a hand that was dealt online has one")
        check(proof, variant, holes, record.boards)
        cards = len(cards_by_place(variant, holes, record.boards))
        return self.accept(proof, record.started, [player.name for player in record.players], cards)

    def accept(self, proof: Proof, when: Hashable, names: list[str], cards: int) -> Verified:
        """The rest of the check, for a hand or a round whose cards fit its proof. `names` go with its seeds."""
        # One hand may come twice, as two players' copies do.
        hand = hash((when, *proof.seeds))
        if self._dealt.setdefault((proof.commitment, proof.index), hand) != hand:
            raise BadProof("other-deck", "its deck was also dealt in an earlier hand")
        seeds = list(zip(names, proof.seeds, strict=True))
        own = next((name for name, seed in seeds if self._key and bears_key(seed, self._key, proof.commitment)), None)
        if self._key and own is None:
            raise BadProof(
                "seed-left-out",
                "the cards fit the deck, but no seed of yours shuffled it: the room left it out or had none in time, "
                "or you played on another device",
            )
        return Verified(
            cards,
            [name for name, seed in seeds if seed],
            [name for name, seed in seeds if not seed],
            own,
            1 << len(proof.path),
        )
