import pytest

from fullring import ledger
from fullring.accounts import Member
from fullring.club import KINDS
from fullring.club.bookkeeper import Bookkeeper
from fullring.game import ClaimJackpot
from fullring.game.durations import DAY
from fullring.protocol.socket import decode_frame
from fullring.room import audit

FLOAT = 100_000_00


async def get(client, path, **params):
    return (await client.get(f"/api/{path}", params=params)).raise_for_status().json()


async def rates(client):
    return {each["code"]: each["rate"] for each in (await get(client, "session"))["currencies"]}


async def house(hall):
    assert hall.club.database.read_now(lambda connection: audit(connection, KINDS)).faults == []
    return {account["currency"]: account["balance"] for account in await get(hall.owner, "house")}


def refusal(reply):
    return reply.json()["code"], reply.json()["field"]


class Listener:
    """A member's socket, which notes the topics that it is told have changed."""

    def __init__(self, hall, player):
        self.topics = set()
        hall.club.connect(Member(player, "Ann"), "session", self)

    def send(self, frame):
        self.topics |= {message.topic for message in decode_frame(frame)}

    def close(self, code):
        raise AssertionError(code)


@pytest.mark.rule("C14")
async def test_a_rate_is_read_as_people_type_it(hall):
    typed = {"1.08": "1.08", " 1, 08 ": "1.08", ".5": "0.5", "0,125": "0.125", "1 200": "1200", "1.085": "1.085"}
    for text, rate in (typed | {2: "2", 1.1: "1.1", 1e-5: "0.00001", "": None, None: None}).items():
        (await hall.owner.put("/api/currencies/ eur", json={"rate": text})).raise_for_status()
        assert await rates(hall.owner) == {"chips": "1", "practice": None, "EUR": rate}
    assert await house(hall) == {"chips": FLOAT, "EUR": FLOAT}


@pytest.mark.rule("C14")
async def test_a_bad_rate_or_code_is_refused_beside_its_field(hall):
    bad = dict.fromkeys(
        ["-1", ".", "1e3", "1/3", "1 08", "1.2.3", "nan", "0.12345678901", -2, 1e300], "rate-unreadable"
    )
    for text, code in (
        bad | {"1,085": "rate-ambiguous", "0": "rate-out-of-range", 100_001: "rate-out-of-range"}
    ).items():
        assert refusal(await hall.owner.put("/api/currencies/EUR", json={"rate": text})) == (code, "rate")
    for name, code in {"Chips": "rate-fixed", "practice": "rate-fixed", "EURO": "currency-code"}.items():
        assert refusal(await hall.owner.put(f"/api/currencies/{name}", json={"rate": "1"})) == (code, "code")
    assert await rates(hall.owner) == {"chips": "1", "practice": None}


@pytest.mark.rule("C14", "A6")
async def test_tables_and_the_cashier_work_in_the_currencies_that_the_room_has(hall):
    ann, table = await hall.guest("Ann"), {"name": "Yen", "currency": "JPY"}
    credit = {"id": "1", "direction": "credit", "amount": 500, "reason": "Cash", "currency": "JPY"}
    requests = [("/api/tables", table), (f"/api/members/{ann.id}/adjustments", credit)]
    for path, body in requests:
        assert refusal(await hall.owner.post(path, json=body)) == ("no-such-currency", "currency")
    await hall.owner.put("/api/currencies/JPY", json={"rate": "0.0067"})
    for path, body in requests:
        (await hall.owner.post(path, json=body)).raise_for_status()
    assert (await get(ann, "session"))["me"]["wallets"] == {"chips": 100_000, "practice": 0, "JPY": 500}
    for client, path in ((ann, "me/statement"), (hall.owner, f"members/{ann.id}/statement")):
        assert [line["amount"] for line in (await get(client, path, currency="JPY"))["lines"]] == [500]
    assert await house(hall) == {"chips": FLOAT, "JPY": 100_000_000}


@pytest.mark.rule("A6")
async def test_the_owner_changes_the_float_once_and_never_below_zero(hall):
    debit = {"id": "1", "direction": "debit", "amount": FLOAT - 1, "reason": "Less risk"}
    replies = [await hall.owner.post("/api/house/adjustments", json=debit | {"id": id}) for id in "112"]
    assert [reply.json()["code"] for reply in replies[1:]] == ["repeated", "house-short"]
    lines = (await get(hall.owner, "house/statement"))["lines"]
    assert [(line["reason"], line["author"]) for line in lines] == [("debit", "Olive"), ("float", None)]
    assert await house(hall) == {"chips": 1}


@pytest.mark.rule("A7")
async def test_tickets_are_issued_all_or_none_and_expire_by_the_clock(hall):
    ann, order = await hall.guest("Ann"), {"id": "1", "kind": "free-blind", "value": 200, "count": 3, "days": 2}
    path = f"/api/members/{ann.id}/tickets"
    assert (await hall.owner.post(path, json=order | {"value": FLOAT // 2})).json()["code"] == "house-short"
    assert (await hall.owner.post(path, json=order | {"currency": "practice"})).json()["code"] == "practice-ticket"
    assert [(await hall.owner.post(path, json=order)).status_code for _ in range(2)] == [204, 409]
    assert [(each["value"], each["expires_at"]) for each in await get(ann, "me/tickets")] == [
        (200, hall.now + 2 * DAY)
    ] * 3
    assert (await get(hall.owner, "me/tickets"), await house(hall)) == ([], {"chips": FLOAT - 600})
    hall.now += 2 * DAY
    socket = Listener(hall, ann.id)
    await Bookkeeper(hall.club).round()
    assert (await get(ann, "me/tickets"), await house(hall), "session" in socket.topics) == ([], {"chips": FLOAT}, True)


@pytest.mark.rule("C19", "C20")
async def test_a_hit_is_announced_reviewed_and_paid(hall):
    ann, bob, floor = await hall.guest("Ann"), await hall.guest("Bob", "floor"), await hall.guest("Flo", "floor")
    await hall.owner.put("/api/jackpot/terms", json={"cap": 900, "review_seconds": 60})
    await hall.owner.post("/api/jackpot/seeds", json={"id": "1", "amount": 1800})
    bookkeeper, socket = Bookkeeper(hall.club), Listener(hall, bob.id)
    await bookkeeper.round()
    assert socket.topics == set()

    claim = ClaimJackpot("Friday", 7, [ann.id], [bob.id], [])
    await hall.club.database.write(lambda connection: ledger.fulfil(connection, "game", claim, "key", hall.now))
    await bookkeeper.round()
    assert socket.topics == {"jackpot"}
    assert await get(bob, "jackpot") == {
        "posted": 900,
        "hits": [{"id": 1, "at": hall.now, "amount": 900, "beaten": ["Ann"]}],
        "owed": [{"hit": 1, "amount": 300, "due_at": hall.now + 60_000}],
    }

    path, hold = "/api/jackpot/hits/1/rulings", {"ruling": "hold", "reason": " ID  check", "player": ann.id}
    assert refusal(await floor.post(path, json=hold | {"reason": " "})) == ("text-length", "reason")
    assert refusal(await bob.post(path, json=hold)) == ("own-hit", None)
    await floor.post(path, json=hold)
    hall.now += 60_000
    await bookkeeper.round()
    assert ((await get(bob, "session"))["me"]["wallets"]["chips"], socket.topics) == (100_300, {"jackpot", "session"})
    assert (await get(ann, "jackpot"))["owed"] == [{"hit": 1, "amount": 600, "due_at": None}]
    (hit,) = (await get(floor, "jackpot/book"))["hits"]
    assert [(share["nickname"], share["state"]) for share in hit["shares"]] == [("Ann", "held"), ("Bob", "paid")]
    assert [(r["nickname"], r["reason"], r["author"]) for r in hit["rulings"]] == [("Ann", "ID check", "Flo")]
    assert await house(hall) == {"chips": FLOAT - 1800}
