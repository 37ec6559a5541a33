import pytest

from fullring.game import Refusal
from fullring.server.gate import Gate
from fullring.server.reach import Reach
from fullring.store import Database

PUBLIC = "https://poker.example.org"


@pytest.fixture
def gate():
    with Database.in_memory() as database:
        yield Gate(database, Reach("127.0.0.1", 8000, PUBLIC, ("127.0.0.1", "10.0.0.0/8")))


@pytest.mark.parametrize(
    ("host", "origin"),
    [
        *(
            (host, f"http://{host}")
            for host in ("192.168.1.5:8000", "[::1]:8000", "laptop", "Mac.local", "room.test:1")
        ),
        ("poker.example.org", PUBLIC),
        ("localhost:8000", PUBLIC),  # a tunnel that rewrites Host
        ("localhost:8000", None),
    ],
)
async def test_real_users_get_in(gate, host, origin):
    visitor = await gate.admit({"host": host} | ({"origin": origin} if origin else {}), "192.168.1.9")
    assert (visitor.member, visitor.session, visitor.address) == (None, None, "192.168.1.9")


@pytest.mark.parametrize(
    ("host", "origin", "code"),
    [
        ("localhost:8000", "https://other.example", "foreign-origin"),
        ("localhost:8000", "http://localhost:8001", "foreign-origin"),
        ("localhost:8000", "null", "foreign-origin"),
        ("localhost:8000", f"{PUBLIC}.other.example", "foreign-origin"),
        ("rebound.example:8000", "http://rebound.example:8000", "unknown-host"),
        ("127.0.0.1.rebound.example.", "http://127.0.0.1.rebound.example.", "unknown-host"),
    ],
)
async def test_other_sites_do_not(gate, host, origin, code):
    with pytest.raises(Refusal, match=code):
        await gate.admit({"host": host, "origin": origin}, "127.0.0.1")


@pytest.mark.parametrize(
    ("peer", "forwarded", "address"),
    [
        ("192.168.1.9", "203.0.113.1", "192.168.1.9"),
        ("127.0.0.1", "203.0.113.1", "203.0.113.1"),
        ("::ffff:127.0.0.1", "198.51.100.1, 203.0.113.1, 10.0.0.2", "203.0.113.1"),
        ("127.0.0.1", "203.0.113.1, nonsense", "127.0.0.1"),
    ],
)
async def test_only_a_named_proxy_is_believed(gate, peer, forwarded, address):
    assert (await gate.admit({"host": "localhost", "x-forwarded-for": forwarded}, peer)).address == address


def test_each_room_has_a_cookie_of_its_own_whatever_its_port():
    with Database.in_memory() as first, Database.in_memory() as second:
        names = [
            Gate(room, Reach("127.0.0.1", port)).cookie_name for room, port in ((first, 1), (first, 2), (second, 1))
        ]
    assert names[0] == names[1] != names[2]
