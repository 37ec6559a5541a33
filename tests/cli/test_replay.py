import json
import subprocess

from tests.history.test_phh import HAND
from tests.room_process import FULLRING


def replay(folder, *arguments):
    return subprocess.run(
        [FULLRING, "replay", *arguments], cwd=folder, capture_output=True, encoding="utf-8", check=False
    )


def test_each_hand_gets_a_line_and_errors_do_not_stop_the_rest(tmp_path):
    (tmp_path / "a.phhs").write_text(f"[1]\n{HAND.replace('4h', 'As')}[2]\n{HAND}", "utf-8")
    done = replay(tmp_path, "missing.phh", "a.phhs", "--json")
    assert [json.loads(line) for line in done.stdout.splitlines()] == [
        {"file": "missing.phh", "index": None, "error": "it cannot be read: No such file or directory"},
        {"file": "a.phhs", "index": 0, "error": "As appears twice"},
        {"file": "a.phhs", "index": 1, "net": ["-0.05", "-2.50", "2.55"], "agrees": True},
    ]
    assert (done.returncode, done.stderr.splitlines()[1]) == (1, "a.phhs, hand 1: As appears twice")


def test_people_get_names_that_cannot_forge_a_line(tmp_path):
    (tmp_path / "a.phh").write_text(HAND.replace('"Bo"', r'"B\n\u001bo"'), "utf-8")
    done = replay(tmp_path, "a.phh")
    assert (done.returncode, done.stdout) == (0, "a.phh, hand 1: Zoë -0.05, B  o -2.50, Cy +2.55\n")
