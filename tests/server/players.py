"""Members with a line to the hall's club, whose time the test moves."""

import asyncio
import json
from collections import defaultdict

from fullring.accounts import Member, find_member, new_id
from fullring.club import KINDS
from fullring.game.durations import MINUTE
from fullring.room import audit


def outcome(reply):
    """The refusal's code, or None."""
    assert reply.status_code < 500, reply.text
    return None if reply.is_success else reply.json()["code"]


def _of_first_entry(event):
    return event["events"] * (event["entry"] == 0) if event["type"] == "at-entry" else [event]


class Player:
    def __init__(self, hall, http, member):
        self.hall, self.http, self.id, self.heard, self.closed = hall, http, member.id, [], None
        self.guest = {"player": member.id}
        self._receipts = defaultdict(asyncio.get_running_loop().create_future)
        self.line = hall.club.connect(member, "session", self)

    def send(self, frame):
        for message in json.loads(frame):
            self.heard.append(message)
            if message["type"] in ("ack", "refused") and message["id"]:
                self._receipts[message["id"]].set_result(message.get("code"))

    def close(self, code):
        self.closed = code

    def watch(self, game):
        self.line.receive(json.dumps({"type": "watch", "game": game}).encode())

    async def ask(self, type, game, **rest):
        id = new_id()
        self.watch(game)
        self.line.receive(json.dumps({"type": type, "id": id, "game": game, **rest}).encode())
        self.hall.club.pump.nudge()
        return await asyncio.wait_for(self._receipts[id], 30)

    async def do(self, game, type, **terms):
        return await self.ask("do", game, command={"type": type, **terms})

    def events(self, type):
        found = (it for message in self.heard for key in ("public", "private", "parts") for it in message.get(key, ()))
        return [it for outer in found for it in _of_first_entry(outer) if it["type"] == type]

    @property
    def seats(self):
        return self.hall.club.room.seats.get(self.id, set())

    async def wallet(self, currency="chips"):
        return (await self.hall.owner.get(f"/api/members/{self.id}")).json()["wallets"][currency]

    async def care(self):
        return (await self.http.get("/api/me/care")).json()

    async def stops(self):
        return [stop["kind"] for stop in (await self.care())["restraints"]["stops"]]

    async def limit(self, most, measure="chips", period="day"):
        return outcome(await self.http.put("/api/me/limits", json={"measure": measure, "period": period, "most": most}))

    async def step_back(self, kind="on-break", days=7):
        return outcome(await self.http.post("/api/me/break", json={"kind": kind, "days": days}))

    async def sanction(self, kind, by=None, **terms):
        order = {"id": new_id(), "kind": kind, "reason": "Chip dumping"} | terms
        return outcome(await (by or self.hall.owner).post(f"/api/members/{self.id}/sanctions", json=order))

    async def adjust(self, direction, amount, reason="Settled"):
        order = {"id": new_id(), "direction": direction, "amount": amount, "reason": reason}
        return outcome(await self.hall.owner.post(f"/api/members/{self.id}/adjustments", json=order))


async def player(hall, nickname=None, role=None):
    """With no nickname, the owner."""
    http = await hall.guest(nickname, role) if nickname else hall.owner
    id = (await http.get("/api/session")).json()["me"]["id"]
    return Player(hall, http, await hall.club.database.read(lambda connection: find_member(connection, id)))


async def wait(hall, ms=0):
    """Move the clock, and return once all that follows has been committed."""
    hall.now += ms
    for _ in range(2):
        await hall.club.steward.round()
        for _ in range(4):
            await hall.club.vouch(Member("test", "Test"), "")


async def opened(hall, kind="tables", **settings):
    if kind == "tournaments" and "start" not in settings:
        settings = {"starts_at": hall.now + 10 * MINUTE} | settings
    hall.now += 3000  # staff may open only so many a minute
    reply = await hall.owner.post(f"/api/{kind}", json={"name": "Friday"} | settings)
    return reply.raise_for_status().json()["game"]


async def dealt(hall, *players, kind="tables", **settings):
    game = await opened(hall, kind, seats=len(players), **settings)
    for it in players:
        assert await it.do(game, "sit", buy_in=10_000) is None
    await wait(hall, 1000)
    return game


async def act(game, players, type="fold", **terms):
    """Whoever has the turn moves."""
    for it in players:
        if await it.do(game, type, turn=it.events("felt")[-1]["hand"]["turn"]["id"], **terms) is None:
            return it
    raise AssertionError("nobody has the turn")


async def floor_order(hall, type, **terms):
    return outcome(await hall.owner.post("/api/floor/orders", json={"id": new_id(), "order": {"type": type, **terms}}))


async def live_game(hall):
    assert await floor_order(hall, "open-game", settings={"name": "Live"}) is None
    assert await floor_order(hall, "open-live-table", game=1) is None
    return 1


async def open_case(hall, *players, text="Odd hands"):
    reply = await hall.owner.post(
        "/api/cases", json={"id": new_id(), "players": [it.id for it in players], "text": text}
    )
    return reply.raise_for_status().json()


async def faults(hall):
    found = await hall.club.database.read(lambda connection: audit(connection, KINDS))
    return found.faults + ["a game failed"] * hall.club.room.faults
