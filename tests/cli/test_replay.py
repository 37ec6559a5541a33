import json
import subprocess

import pytest

from tests.history.test_phh import HAND
from tests.history.test_pokerstars import HAND as STARS_HAND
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


@pytest.mark.parametrize("out", ["out.phh", "out.phhs", "OUT.TXT"])
def test_an_export_replays_as_its_source_did(tmp_path, out):
    (tmp_path / "in.txt").write_text(STARS_HAND.replace("4h", "Qs") + STARS_HAND, "utf-8")
    done = replay(tmp_path, "in.txt", "--export", out)
    assert (done.returncode, done.stdout.splitlines()[-1]) == (1, f"Exported to {out}: 1.")
    assert replay(tmp_path, out).stdout == f"{out}, hand 1: Zoë -40, Bo +18, Cy +19\n"


@pytest.mark.parametrize(
    ("out", "cause"),
    [
        ("in.txt", "one of the files to read"),
        ("old.txt", "exists already"),
        ("out.csv", "must end in"),
        ("none/out.txt", "cannot be written"),
        ("out.phh", "holds one hand"),
    ],
)
def test_a_refused_export_changes_no_file(tmp_path, out, cause):
    files = {"in.txt": STARS_HAND * 2, "old.txt": "keep"}
    for name, text in files.items():
        (tmp_path / name).write_text(text, "utf-8")
    done = replay(tmp_path, "in.txt", "--export", out)
    assert (done.returncode, cause in done.stderr, done.stderr.count("\n")) == (1, True, 1)
    assert {path.name: path.read_text("utf-8") for path in tmp_path.iterdir()} == files
