"""`fullring verify`, on hands that a room has dealt and exported."""

import json
import re
import subprocess

import pytest

from fullring.history import seen_by, write_phh, write_phhs, write_pokerstars
from fullring.protocol.inspector import Inspector
from tests import dishonest
from tests.proof.players import CheckedRoom, kept_hands, key_of
from tests.room_process import FULLRING

pytestmark = pytest.mark.rule("I4")

KEY = key_of("A").hex()


def played(monkeypatch, hands=1):
    """A's copies. The players seed and then look away, so that a cheat gets as far as the export."""
    room = CheckedRoom("ABC")
    monkeypatch.setattr(Inspector, "_follow", lambda *_: None)
    for _ in range(hands):
        room.sow("AB")
        room.deal()
        room.finish("call")
    return [seen_by(hand, "A") for hand in kept_hands(room.world)]


def verify(folder, *arguments, **files):
    for name, text in files.items():
        (folder / name).write_text(text, "utf-8")
    command = [FULLRING, "verify", *files, *arguments]
    return subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8", check=False)


def outcomes(done):
    return done.returncode, [line.get("fault", "verified") for line in map(json.loads, done.stdout.splitlines())]


def test_honest_hands_verify_and_name_whose_seeds_were_in(tmp_path, monkeypatch):
    text = "".join(write_phhs(played(monkeypatch, 2)))
    done = verify(tmp_path, "--key", f" {KEY[:16].upper()} {KEY[16:]}", hands="\ufeff" + text.replace("\n", "\r\n"))
    first, _, last = done.stdout.splitlines()
    assert re.fullmatch(
        r"hands, hand 1 \(.+ #1\): verified: \d+ cards, seeds from A, B; yours is A's; none from C", first
    )
    assert (done.returncode, last) == (0, "Verified: 2. Failed: 0. Without your seed: 0. Not checked: 0.")


@pytest.mark.parametrize(
    ("script", "fault"),
    [
        (dishonest.SWAPS_CARDS, "wrong-card"),
        (dishonest.IGNORES_SEEDS, "wrong-card"),
        (dishonest.DROPS_SEEDS, "seed-left-out"),
        (dishonest.CHANGES_DECK, "seed-left-out"),
    ],
    ids=["swaps cards", "ignores seeds", "drops seeds", "changes deck"],
)
def test_a_room_that_cheats_is_caught(tmp_path, monkeypatch, cheat, script, fault):
    cheat(script)
    (hand,) = played(monkeypatch)
    assert outcomes(verify(tmp_path, "--key", KEY, "--json", hand=write_phh(hand))) == (1, [fault])


def test_a_missing_seed_is_no_pass_but_is_not_called_a_failure(tmp_path, monkeypatch):
    done = verify(tmp_path, "--key", key_of("C").hex(), hands="".join(write_phhs(played(monkeypatch, 2))))
    assert (done.returncode, done.stdout) == (1, "Verified: 0. Failed: 0. Without your seed: 2. Not checked: 0.\n")


def test_a_deck_may_come_in_two_copies_of_a_hand_but_not_in_two_hands(tmp_path, monkeypatch):
    (hand,) = played(monkeypatch)
    copies = [write_phh(hand), write_phh(seen_by(hand, None))]
    hand.started += 60_000
    done = verify(tmp_path, "--json", a=copies[0], b=copies[1], c=write_phh(hand))
    assert outcomes(done) == (1, ["verified", "verified", "other-deck"])


def test_what_cannot_be_checked_says_why_and_is_never_a_pass(tmp_path, monkeypatch):
    (hand,) = played(monkeypatch)
    damaged = re.sub(r"_deal_seals = .*", "_deal_seals = 7", write_phh(hand))
    done = verify(tmp_path, "missing", text=write_pokerstars(hand), damaged=damaged)
    causes = ["it has no proof", "the proof of its deal is damaged", "it cannot be read"]
    assert [line.split(": ")[1:3] for line in done.stderr.splitlines()] == [["not checked", it] for it in causes]
    assert (done.returncode, done.stdout) == (1, "Verified: 0. Failed: 0. Not checked: 3.\n")
    assert "32 digits" in verify(tmp_path, "text", "--key", "abc").stderr
