"""The vectors that the browser's checker shares, and what a check must refuse."""

import json
from collections import Counter
from pathlib import Path
from random import Random

import msgspec
import pytest

from fullring.cards import VARIANTS
from fullring.proof import BadProof, Proof, SealedDeck, bears_key, check, deck, read_key
from fullring.proof.seals import commitment_of, seal
from fullring.table.commands import turn_of

pytestmark = pytest.mark.rule("I4")

VECTORS = json.loads((Path(__file__).parent / "vectors.json").read_text())
each_vector = pytest.mark.parametrize("hand", VECTORS["hands"], ids=lambda hand: hand["name"])


def proof_of(hand):
    return msgspec.convert(hand["proof"], Proof, str_keys=True)


def fault(hand, proof, holes=None):
    try:
        check(proof, VARIANTS[hand["variant"]], holes or hand["holes"], hand["boards"])
    except BadProof as error:
        return error.fault
    return None


@each_vector
def test_a_vector_checks_and_its_secret_still_gives_it(hand):
    proof = proof_of(hand)
    kept = SealedDeck(bytes.fromhex(hand["secret"]), proof.seeds, len(proof.seals) // 24, proof.index, proof.path)
    assert (fault(hand, proof), kept.proof(proof.salts), turn_of(proof.commitment)) == (None, proof, hand["turn"])
    own = [bears_key(seed, read_key(VECTORS["key"]), proof.commitment) for seed in proof.seeds]
    assert own == [True] + [False] * (len(own) - 1)
    assert not bears_key(proof.seeds[0], read_key(VECTORS["key"]), proof.commitment[::-1])


@each_vector
def test_the_checker_in_the_docs_agrees(hand):
    page = (Path(__file__).parents[2] / "docs/checkable-deal.md").read_text("utf-8")
    code = {}
    exec(page.split("```python\n")[1].split("```")[0], code)
    card, other = hand["holes"][0][0], hand["holes"][-1][0]
    assert (code["is_dealt"](hand["proof"], 0, card), code["is_dealt"](hand["proof"], 0, other)) == (True, False)


@each_vector
def test_no_bit_of_a_proof_can_change(hand):
    luck = Random(1)

    def flipped(value):
        return (int.from_bytes(value) ^ 1 << luck.randrange(8 * len(value))).to_bytes(len(value))

    for _ in range(20):
        for field, expected in (("commitment", "other-deck"), ("seals", "other-deck")):
            proof = proof_of(hand)
            setattr(proof, field, flipped(getattr(proof, field)))
            assert fault(hand, proof) == expected
        for field, expected in (("path", "other-deck"), ("seeds", "wrong-card"), ("salts", "wrong-card")):
            if values := getattr(proof := proof_of(hand), field):
                values[0] = flipped(values[0])
                assert fault(hand, proof) == expected


@each_vector
def test_cards_need_their_own_places_and_salts(hand):
    assert fault(hand, proof_of(hand), hand["holes"][::-1]) == "wrong-card"
    assert fault(hand, proof_of(hand), [*hand["holes"], []]) == "malformed"
    proof = proof_of(hand)
    del proof.salts[0]
    assert fault(hand, proof) == "unopened-card"


def test_a_deck_of_aces_is_caught_when_two_are_shown():
    salt = bytes(16)
    seals = seal("As", salt) * 52
    proof = Proof(commitment_of(seals, 0, []), 0, [], seals, [b"", b""], {0: salt, 2: salt})
    assert fault({"variant": "holdem", "boards": [[]]}, proof, [["As", "As"], []]) == "repeated-card"


@pytest.mark.rule("H1")
@pytest.mark.parametrize("varying", ["secret", "seed"])
def test_the_room_or_one_seed_alone_makes_each_card_as_likely(varying):
    luck, fixed, hands = Random(2), bytes(18), 2600
    tops = Counter(
        (
            SealedDeck(luck.randbytes(24), [fixed]) if varying == "secret" else SealedDeck(fixed, [luck.randbytes(18)])
        ).top(1)[0]
        for _ in range(hands)
    )
    assert sum((tops[card] - hands / 52) ** 2 / (hands / 52) for card in range(52)) < 88  # chi-squared, p = 0.001


def test_a_pack_is_a_true_deck_with_a_salt_of_its_own_for_each_card():
    for variant in VARIANTS.values():
        cards, salts, _ = deck.pack(b"secret", len(variant.deck))
        assert sorted(cards) == list(variant.deck)
        assert len({salts[at : at + 16] for at in range(0, len(salts), 16)}) == len(cards)
