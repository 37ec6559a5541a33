import asyncio

import pytest

from fullring.game.durations import DAY


async def me(client):
    return (await client.get("/api/session")).json()["me"]


@pytest.mark.rule("A2")
async def test_a_guest_adds_a_password_and_a_new_one_ends_other_sessions(hall):
    phone, laptop = await hall.guest("Ann"), await hall.visitor()
    assert (await laptop.post("/api/login", json={"nickname": "Ann", "password": ""})).status_code == 401
    await phone.put("/api/me/password", json={"password": "caf\u00e9 au lait"})
    await laptop.post("/api/login", json={"nickname": " ANN ", "password": "cafe\u0301 au lait "})
    assert (await me(laptop))["id"] == phone.id

    refused = await laptop.put("/api/me/password", json={"password": "another one", "current": "wrong"})
    assert refused.json() == {"code": "wrong-password", "params": {}, "field": "current"}
    await laptop.put("/api/me/password", json={"password": "another one", "current": "café au lait"})
    assert (await me(phone), (await me(laptop))["id"]) == (None, phone.id)


async def test_logging_out_ends_the_session_and_not_just_the_cookie(hall):
    copy = await hall.visitor()
    copy.cookies.update(hall.owner.cookies)
    assert await me(copy)
    await hall.owner.post("/api/logout")
    assert (await me(copy), hall.gate.cookie_name in hall.owner.cookies) == (None, False)


@pytest.mark.rule("A2")
async def test_a_regular_is_never_signed_out(hall):
    ann = await hall.guest("Ann")
    for _ in range(3):
        hall.now += 300 * DAY
        assert hall.gate.cookie_name in (await ann.get("/api/session")).cookies
    assert (bool(await me(ann)), await me(hall.owner)) == (True, None)


@pytest.mark.rule("A2")
@pytest.mark.parametrize(("purpose", "stays"), [("sign-in", True), ("password", False)])
async def test_one_time_links(hall, purpose, stays):
    old, first, second = await hall.guest("Ann"), await hall.visitor(), await hall.visitor()
    link = (await hall.owner.post(f"/api/members/{old.id}/links", json={"purpose": purpose})).json()
    form = {"token": link["url"].rpartition("/")[2], "password": "a new password"}
    await asyncio.gather(first.post("/api/sign-in", json=form), second.post("/api/sign-in", json=form))
    (winner,) = filter(None, [await me(first), await me(second)])
    assert (winner["id"], winner["link_used_at"], winner["has_password"]) == (old.id, hall.now, not stays)
    assert bool(await me(old)) == stays


@pytest.mark.rule("A2", "C1")
async def test_an_invitation_leads_to_its_table_and_into_its_groups(hall):
    game = (await hall.owner.post("/api/tables", json={"name": "Friday", "groups": ["Regulars"]})).json()["game"]
    member, newcomer = await hall.guest("Ann"), await hall.guest("Bob", game=game)
    assert (await member.get("/api/lobby")).json()["tables"] == []
    link = (await hall.owner.post("/api/invitations", json={"game": game})).json()
    assert (link["url"], link["guests"]) == (f"http://127.0.0.1:8000/join/{link['token']}", 1)
    joined = (await member.post("/api/join", json={"token": link["token"]})).json()
    assert joined == {"player": member.id, "game": game, "waiting": False, "tournament": False}
    for client in (member, newcomer):
        assert [table["id"] for table in (await client.get("/api/lobby")).json()["tables"]] == [game]
    await hall.owner.delete(f"/api/tables/{game}")
    assert (await member.post("/api/join", json={"token": link["token"]})).json()["game"] is None


@pytest.mark.rule("A5", "A6")
async def test_a_credit_sent_five_times_at_once_is_booked_once(hall):
    ann = await hall.guest("Ann")
    order = {"id": "k1", "direction": "credit", "amount": 250, "reason": "Prize"}
    replies = await asyncio.gather(
        *(hall.owner.post(f"/api/members/{ann.id}/adjustments", json=order) for _ in range(5))
    )
    assert sorted(reply.status_code for reply in replies) == [204, 409, 409, 409, 409]
    lines = (await ann.get("/api/me/statement")).json()["lines"]
    assert [(line["amount"], line["note"], line["author"]) for line in lines] == [
        (250, "Prize", "Olive"),
        (100_000, "", None),
    ]


@pytest.mark.rule("I6")
async def test_a_mute_is_the_players_own(hall):
    ann, bob = await hall.guest("Ann"), await hall.guest("Bob")
    for _ in range(2):
        await ann.put(f"/api/me/mutes/{bob.id}")
    assert ((await me(ann))["muted"], (await me(bob))["muted"]) == ([bob.id], [])
    await ann.delete(f"/api/me/mutes/{bob.id}")
    assert (await me(ann))["muted"] == []


async def test_sixty_guests_join_from_one_address_at_once(hall):
    guests = await asyncio.gather(*(hall.guest(f"Guest {number}") for number in range(60)))
    assert {(await me(guest))["wallets"]["chips"] for guest in guests} == {100_000}
    assert [link["guests"] for link in (await hall.owner.get("/api/invitations")).json()] == [60]
