import json
import sqlite3
import subprocess
from contextlib import closing

import httpx
import pytest

from tests.room_process import FULLRING, RoomProcess


def refusal(*arguments):
    done = subprocess.run([FULLRING, *map(str, arguments)], capture_output=True, text=True, timeout=60, check=False)
    assert done.returncode
    assert (done.stdout, done.stderr.count("\n")) == ("", 1), done.stderr
    return done.stderr


def test_a_running_room_keeps_its_port_and_its_folder(tmp_path):
    with RoomProcess(tmp_path / "data") as room:
        assert room.setup_link.startswith(f"{room.url}/setup/")
        assert f"Port {room.port} is in use" in refusal("serve", "--data", tmp_path / "other", "--port", room.port)
        assert "Another Fullring server" in refusal("serve", "--data", room.data, "--port", 0)
        audit = subprocess.run([FULLRING, "audit", "--data", room.data, "--json"], capture_output=True, check=True)
        assert json.loads(audit.stdout)["faults"] == []
        assert httpx.get(f"{room.url}/api/session").json()["needs_setup"]
    with closing(sqlite3.connect(room.data / "room.sqlite3")) as database, database:
        database.execute("UPDATE alembic_version SET version_num = '9999'")
    assert "newer Fullring" in refusal("serve", "--data", room.data, "--port", 0)


def test_the_public_url_decides_the_link(tmp_path):
    with RoomProcess(tmp_path / "data", "--public-url", "Poker.Example.org/") as room:
        assert room.setup_link.startswith("https://poker.example.org/setup/")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["serve", "--data", "{}/file/data"], "Cannot write to the data folder"),
        (["serve", "--port", "70000"], "--port"),
        (["serve", "--public-url", "ftp://poker.test"], "not a web address"),
        (["serve", "--lan", "--host", "127.0.0.1"], "not both"),
        (["audit", "--data", "{}"], "There is no room in"),
        (["recover", "--data", "{}"], "There is no room in"),
        (["deal"], "deal"),
    ],
)
def test_bad_input_gets_one_line(tmp_path, arguments, cause):
    (tmp_path / "file").touch()
    assert cause in refusal(*(argument.format(tmp_path) for argument in arguments))
