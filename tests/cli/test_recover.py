import subprocess

import httpx
import pytest

from tests.room_process import FULLRING, RoomProcess


def recover(data):
    return subprocess.run([FULLRING, "recover", "--data", data], capture_output=True, text=True, check=False)


@pytest.mark.rule("A1")
def test_an_owner_gets_back_in_beside_a_running_server(tmp_path):
    with RoomProcess(tmp_path / "data") as room, httpx.Client(base_url=room.url) as client:
        too_early = recover(room.data)
        assert (too_early.returncode, too_early.stderr.count("\n")) == (1, 1)
        client.headers["x-csrftoken"] = client.get("/api/session").cookies["csrftoken"]
        setup_token = room.setup_link.rpartition("/")[2]
        client.post("/api/setup", json={"token": setup_token, "nickname": "Olive", "password": "forgotten"})

        base, _, token = recover(room.data).stdout.splitlines()[0].split()[-1].rpartition("/sign-in/")
        assert base == room.url
        room.kill()
        room.start()  # the CSRF token and the link both outlive a restart
        client.post("/api/sign-in", json={"token": token, "password": "remembered"}).raise_for_status()
        logins = [
            client.post("/api/login", json={"nickname": "Olive", "password": p}) for p in ("forgotten", "remembered")
        ]
        assert [reply.status_code for reply in logins] == [401, 204]
    assert not any(secret in room.log.read_text() for secret in (setup_token, token, "remembered"))
