import pytest

pytestmark = pytest.mark.rule("C13", "C1")


async def test_a_pool_is_listed_for_its_groups_takes_invitations_and_orders_and_closes(hall):
    async def pools(client):
        return (await client.get("/api/lobby")).json()["pools"]

    ann = await hall.guest("Ann")
    game = (await hall.owner.post("/api/pools", json={"name": " Fast  lane", "groups": ["Regulars"]})).json()["game"]
    assert ([pool["name"] for pool in await pools(hall.owner)], await pools(ann)) == (["Fast lane"], [])
    assert (await hall.owner.post("/api/invitations", json={"game": game})).status_code == 201

    orders = f"/api/tables/{game}/orders"
    await hall.owner.post(orders, json={"order": {"type": "pause-table", "on": True}})
    refused = await hall.owner.post(orders, json={"order": {"type": "call-bomb-pot"}})
    assert (refused.json()["code"], (await pools(hall.owner))[0]["paused"]) == ("not-in-this-game", True)
    await hall.owner.delete(f"/api/tables/{game}")
    assert await pools(hall.owner) == []


@pytest.mark.parametrize(
    "wrong", [{"bots": 5}, {"entries": 17}, {"seats": 1}, {"big_blind": -2}, {"currency": "XXZ"}, {"name": " "}]
)
async def test_wrong_settings_are_refused_by_field(hall, wrong):
    refused = await hall.owner.post("/api/pools", json={"name": "Fast"} | wrong)
    assert [refused.json()["field"]] == list(wrong)
    assert (await hall.owner.get("/api/lobby")).json()["pools"] == []
