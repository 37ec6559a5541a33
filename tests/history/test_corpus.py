"""Real hands, which are other people's data and so are read where they lie."""

import json
from decimal import Decimal
from pathlib import Path

import pytest

from fullring.history import read_file, replay
from fullring.history.amounts import to_decimal

CORPUS = Path(__file__).parents[3] / "shared/corpus"
UNSCORED = {"half-chip", "five-cent-split"}

pytestmark = pytest.mark.skipif(not CORPUS.is_dir(), reason="the corpus of real hands is not here")


def rows(name, field, folder):
    lines = map(json.loads, (CORPUS / name).read_text("utf-8").splitlines())
    return {(row["file"], row["index"]): row[field] for row in lines if row["file"].startswith(folder)}


@pytest.mark.parametrize("folder", ["phh", "pokerstars"])
def test_every_scored_hand_comes_out_as_it_did(folder):
    expected, tags, got = rows("expected.jsonl", "net", folder), rows("tags.jsonl", "tags", folder), {}
    for file in {file for file, _ in expected}:
        for index, hand in enumerate(read_file(CORPUS / file)):
            assert not isinstance(hand, Exception), (file, index, hand)
            played = replay(hand)
            if UNSCORED.isdisjoint(tags.get((file, index), ())):
                assert played.agrees is not False, (file, index)
                order = hand.listed_order or range(len(played.net))
                got[file, index] = [to_decimal(played.net[position], hand.decimals) for position in order]
    scored = {key: net for key, net in expected.items() if UNSCORED.isdisjoint(tags.get(key, ()))}
    assert got == {key: list(map(Decimal, net)) for key, net in scored.items()}
