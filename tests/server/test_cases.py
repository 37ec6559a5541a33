from itertools import count

import pytest
from sqlalchemy import select

from fullring.game.durations import DAY
from fullring.server.socket import Sockets
from fullring.store.cases import whereabouts
from tests.integrity.scenes import check_down, dump, file_hands

pytestmark = pytest.mark.rule("I2")

_ids = map(str, count())


async def send(client, path, **body):
    return await client.post(f"/api/{path}", json={"id": next(_ids)} | body)


async def listed(client, **query):
    return (await client.get("/api/cases", params=query)).json()["cases"]


async def play(hall, *players, times=1, scene=dump):
    hands = [scene(*(player.id for player in players), hall.now + n) for n in range(times)]
    await hall.club.database.write(lambda connection: file_hands(connection, hands, hall.now))
    return [{"game": "friday", "number": hand.number} for hand in hands]


@pytest.fixture
async def people(hall):
    hall.owner.id = (await hall.owner.get("/api/session")).json()["me"]["id"]
    return [await hall.guest(name) for name in ("Ann", "Bob", "Cat")]


async def test_reports_gather_in_one_case_with_their_hands_and_the_player_hears_nothing(hall, people):
    ann, bob, cat = people
    own = ("session", "me", "me/care")
    first, *later = await play(hall, ann, bob, cat, times=2)
    before = [(await bob.get(f"/api/{path}")).raise_for_status().text for path in own]
    for _ in range(2):
        reply = await send(cat, "reports", id="same", player=bob.id, reason=" <b>Odd</b>\r\nfold ", hand=first)
        assert reply.json() == {"heard": True}
    (await send(ann, "reports", player=bob.id, reason="Rude")).raise_for_status()

    (case,) = await listed(hall.owner)
    file = (await hall.owner.get(f"/api/cases/{case['id']}")).json()
    assert [(it["author"], it["text"]) for it in file["log"]] == [("Ann", "Rude"), ("Cat", "<b>Odd</b> fold")]
    assert [(it["number"], it["big_blinds"]) for it in file["hands"]] == [
        (it["number"], [30.5]) for it in (*later, first)
    ]
    assert [(await bob.get(f"/api/{path}")).text for path in own] == before


async def test_bad_reports_are_refused_and_reports_are_limited(hall, people):
    ann, bob, cat = people
    (hand,) = await play(hall, ann, bob, cat)
    for client, body, code in [
        (ann, {"player": ann.id}, "report-self"),
        (ann, {"player": "nobody"}, "no-such-member"),
        (ann, {"player": bob.id, "reason": " "}, "text-length"),
        (ann, {"player": bob.id, "reason": "x" * 1001}, "malformed"),
        (ann, {"player": hall.owner.id, "hand": hand}, "not-in-hand"),
        (hall.owner, {"player": bob.id, "hand": hand}, "not-found"),
    ]:
        assert (await send(client, "reports", **{"reason": "Odd"} | body)).json()["code"] == code
    assert await listed(hall.owner) == []
    replies = [await send(ann, "reports", player=bob.id, reason="Odd") for _ in range(6)]
    assert [reply.json().get("code") for reply in replies] == [*[None] * 5, "too-many-reports"]
    hall.now += DAY
    (await send(ann, "reports", player=bob.id, reason="Odd")).raise_for_status()


async def test_a_case_about_the_only_owner_waits_for_other_staff(hall, people):
    ann, bob, _ = people
    (hand,) = await play(hall, hall.owner, ann, bob)
    assert (await send(ann, "reports", player=hall.owner.id, reason="Odd")).json() == {"heard": False}
    assert (await send(hall.owner, "cases", players=[hall.owner.id], text="Me")).json()["code"] == "case-about-self"
    floor = await hall.guest("Flo", "floor")
    (case,) = await listed(floor)
    about_ann = (await send(floor, "cases", players=[ann.id], text="Check")).json()
    pair = (await send(floor, "cases", players=[ann.id, hall.owner.id], text="Both")).json()
    assert [it["id"] for it in await listed(hall.owner)] == [about_ann]
    assert (await hall.owner.get(f"/api/cases/{about_ann}")).json()["others"] == []
    for path in (f"cases/{case['id']}", f"cases/{pair}"):
        replies = [
            await hall.owner.get(f"/api/{path}"),
            await hall.owner.get(f"/api/{path}/other-hands"),
            await send(hall.owner, f"{path}/notes", text="x"),
            await send(hall.owner, f"{path}/decisions", status="dismissed", reason="x"),
            await hall.owner.post(f"/api/{path}/hands", json=hand),
            await hall.owner.post(f"/api/{path}/looks", json={"hand": hand, "tell_players": True}),
        ]
        assert {reply.status_code for reply in replies} == {404}
        (await send(floor, f"{path}/decisions", status="upheld", reason="Proven")).raise_for_status()
    await send(floor, f"cases/{about_ann}/decisions", status="dismissed", reason="Cleared")
    for path in ("staff-log", "staff-log.csv"):
        log = (await hall.owner.get(f"/api/{path}")).text
        assert [word in log for word in ("Cleared", "Both", "Proven", str(pair))] == [True, False, False, False]


async def test_a_decision_on_a_partner_does_not_tell_staff_of_their_own_case(hall, people):
    ann, floor = people[0], await hall.guest("Flo", "floor")
    pair = (await send(floor, "cases", players=[ann.id, hall.owner.id], text="Both")).json()
    path = f"members/{ann.id}/sanctions"
    (await send(floor, path, kind="ask-documents", reason="Plays with Olive", case=pair)).raise_for_status()
    (await send(floor, path, kind="freeze", reason="Another matter")).raise_for_status()
    for reader, page, shown in [
        (floor, path, [True, True, True]),
        (hall.owner, path, [False, False, True]),
        (hall.owner, "staff-log", [False, False, True]),
    ]:
        text = (await reader.get(f"/api/{page}")).text
        assert [word in text for word in (str(pair), "Plays with Olive", "Another matter")] == shown


async def test_a_case_is_noted_closed_and_reopened_with_author_and_reason(hall, people):
    owner = hall.owner
    path = f"cases/{(await send(owner, 'cases', players=[people[0].id], text='Wins a lot')).json()}"
    for _ in range(2):
        (await send(owner, f"{path}/notes", id="note", text="Asked her")).raise_for_status()
        (await send(owner, f"{path}/decisions", id="end", status="dismissed", reason="Lucky")).raise_for_status()
    assert (await send(owner, f"{path}/decisions", status="upheld", reason="x")).json()["code"] == "case-closed"
    assert (await listed(owner), len(await listed(owner, closed=True))) == ([], 1)
    (await send(owner, f"{path}/decisions", status="open", reason="Again")).raise_for_status()
    log = (await owner.get(f"/api/{path}")).json()["log"]
    assert {it["author"] for it in log} == {"Olive"}
    assert [(it["event"], it["text"]) for it in log] == [
        ("reopened", "Again"),
        ("dismissed", "Lucky"),
        ("note", "Asked her"),
        ("opened", "Wins a lot"),
    ]


@pytest.mark.rule("I5")
async def test_staff_see_cards_only_for_an_open_case_and_those_who_played_only_with_the_players_told(hall, people):
    (ann, bob, cat), owner, floor = people, hall.owner, await hall.guest("Flo", "floor")
    (hand,), (unrelated,) = await play(hall, ann, bob, owner, scene=check_down), await play(hall, bob, cat, owner)
    path = f"cases/{(await send(owner, 'cases', players=[ann.id], text='Odd')).json()}"

    def look(client, at=hand, **more):
        return client.post(f"/api/{path}/looks", json={"hand": at} | more)

    async def told():
        return [(await it.get("/api/session")).json()["me"]["cards_seen_at"] is not None for it in people]

    assert (await look(floor)).status_code == 404
    for absent in (unrelated, hand | {"number": 10**9}):
        assert (await floor.post(f"/api/{path}/hands", json=absent)).status_code == 404
    offered = await floor.get(f"/api/{path}/other-hands", params={"largest": True})
    assert [it["number"] for it in offered.json()] == [hand["number"]]
    (await floor.post(f"/api/{path}/hands", json=hand)).raise_for_status()
    assert '"7c"' not in offered.text + (await floor.get(f"/api/{path}")).text

    assert (await look(floor)).json()["exposed"] == {"0": ["Kh", "Ks"], "1": ["9h", "9c"], "2": ["7c", "3d"]}
    assert (await look(owner)).json()["code"] == "players-must-be-told"
    assert await told() == [False] * 3
    assert len((await look(owner, tell_players=True)).json()["exposed"]) == 3
    assert await told() == [True, True, False]
    entry = (await bob.get("/api/me")).json()["log"][0]
    assert (entry["event"], entry["author"], entry["detail"]) == ("cards-seen", "Olive", f"Friday #{hand['number']}")
    log = (await floor.get(f"/api/{path}")).json()["log"]
    assert [(it["event"], it["author"]) for it in log[:2]] == [("look-told", "Olive"), ("look", "Flo")]
    await send(floor, f"{path}/decisions", status="dismissed", reason="Fine")
    assert (await look(floor)).json()["code"] == "case-closed"


@pytest.mark.rule("I1")
async def test_a_socket_leaves_marks_and_a_browser_keeps_its_own_between_accounts(hall, people):
    ann, bob, _ = people
    sockets = Sockets(hall.club, hall.gate)

    async def connect(client, address):
        await sockets.door("/ws", {"cookie": "; ".join(map("=".join, client.cookies.items()))}, address)

    await connect(ann, "2001:db8::1")
    await connect(bob, "2001:db8::2")
    (await ann.post("/api/logout")).raise_for_status()
    (await ann.post("/api/login", json={"nickname": "Olive", "password": hall.password})).raise_for_status()
    await connect(ann, "127.0.0.1")
    await sockets.lookout.round()
    rows = await hall.club.database.read(lambda connection: connection.execute(select(whereabouts)).all())
    sharing = {(row.kind, frozenset(it.player for it in rows if it.mark == row.mark)) for row in rows}
    assert sharing == {
        ("shared-address", frozenset({ann.id, bob.id})),
        ("shared-device", frozenset({ann.id, hall.owner.id})),
        ("shared-device", frozenset({bob.id})),
    }
