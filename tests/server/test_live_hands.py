"""A live hand, from the dealer's entries to a PHH file that replays."""

import json
import tomllib

import pytest
from typer.testing import CliRunner

from fullring.cli import app
from tests.server.test_floor import open_game, order, walk_in

ALL_IN = [
    ("deal-hand", {"big_blind": 2}),
    ("enter-move", {"move": "raise", "total": 20_000}),
    ("enter-move", {"move": "call"}),
    ("enter-move", {"move": "call"}),
    ("enter-board", {"cards": ["2c", "7d", "9h", "Js", "3s"]}),
    ("enter-show", {"seat": 1, "cards": ["As", "Ah"]}),
    ("enter-show", {"seat": 2, "cards": ["Ks", "Kh"]}),
    ("enter-show", {"seat": 0, "cards": []}),
]
AWARD = [("award-pot", {"pot": 1, "seats": [0], "reason": "Mucked by the dealer"})]


@pytest.mark.rule("L12")
@pytest.mark.parametrize(
    ("entries", "won"),
    [(ALL_IN, {"Ann": -200, "Bob": 195, "Cy": 0}), (ALL_IN + AWARD, {"Ann": 0, "Bob": 195, "Cy": -200})],
)
async def test_a_paid_hand_downloads_and_replays(hall, tmp_path, entries, won):
    game = await open_game(hall, rake={"cap": 500})
    for seat, (name, chips) in enumerate({"Ann": 20_000, "Bob": 10_000, "Cy": 20_000}.items()):
        guest = await walk_in(hall, name)
        assert await order(hall.owner, "seat-guest", game=game, guest=guest, chips=chips, table=1, seat=seat) is None
    dealer = await hall.guest("Dee", "dealer")
    for seen, (type, terms) in enumerate(entries):
        assert (await dealer.get("/api/floor/hands/1/phh")).status_code == (404 if seen < len(ALL_IN) else 200)
        assert await order(hall.owner, type, table=1, seen=seen, **terms) is None

    reply = await dealer.get("/api/floor/hands/1/phh")
    assert reply.headers["content-disposition"] == 'attachment; filename="hand-1.phh"'
    (file := tmp_path / "hand-1.phh").write_bytes(reply.content)
    played = json.loads(CliRunner().invoke(app, ["replay", "--json", str(file)]).stdout)
    assert played["agrees"] is True
    nets = dict(zip(tomllib.loads(reply.text)["players"], map(float, played["net"]), strict=True))
    assert nets == won
