import pytest

pytestmark = pytest.mark.rule("L13")


async def test_staff_enter_a_member_with_the_ticket_that_fits_and_a_refund_returns_it(hall):
    ann, settings = await hall.guest("Ann"), {"name": "Friday", "starts_at": hall.now + 60_000, "live": True}
    desk = f"/api/tournaments/{(await hall.owner.post('/api/tournaments', json=settings)).json()['game']}/desk"

    async def order(id, kind, **terms):
        reply = await hall.owner.post(desk, json={"id": id, "order": {"type": kind, **terms}})
        return reply.json()["code"] if reply.content else None

    async def give_ticket(value):
        ticket = {"id": str(value), "kind": "tournament", "value": value}
        await hall.owner.post(f"/api/members/{ann.id}/tickets", json=ticket)

    async def tickets():
        return sorted(ticket["value"] for ticket in (await ann.get("/api/me/tickets")).json())

    await give_ticket(500)
    assert await order("1", "enter-player", player=ann.id, pays="ticket") == "no-such-ticket"
    await give_ticket(1000)
    assert await order("2", "enter-player", player=ann.id, pays="ticket", nickname="Forged") is None
    assert await order("2", "enter-player", player=ann.id, pays="ticket") == "repeated"
    assert await order("3", "enter-player", player=ann.id) == "already-registered"
    [entry] = (await hall.owner.get(desk)).json()["entries"]
    assert (entry["nickname"], entry["cash"], await tickets()) == ("Ann", False, [500])
    assert await order("4", "refund-entry", entry=entry["id"]) is None
    assert await tickets() == [500, 1000]
