import secrets
from random import Random

import pytest

from fullring.proof import SealedDeck, deck
from fullring.table.shoe import Shoe


@pytest.fixture(autouse=True)
def same_seeds_every_run(monkeypatch):
    monkeypatch.setattr(secrets, "token_bytes", Random(0).randbytes)


@pytest.fixture
def cheat(monkeypatch):
    """Runs a script of tests/dishonest.py, until the test ends."""
    for owner, name in ((SealedDeck, "top"), (Shoe, "draw"), (deck, "slots_by_place")):
        monkeypatch.setattr(owner, name, getattr(owner, name))
    return lambda script: exec(script, {})
