import csv
import io

import pytest
from sqlalchemy import update

from fullring.club.bookkeeper import Bookkeeper
from fullring.game.durations import DAY
from fullring.store.people import members
from tests.seasons.league import file_result, in_order

RULES = {"name": "Winter", "first_day": "2027-01-01", "last_day": "2027-01-15", "scoring": {"kind": "outlasted"}}


async def play(hall, players, game="t1"):
    await hall.club.database.write(lambda connection: file_result(connection, game, hall.now, in_order(players)))


@pytest.mark.rule("F11")
async def test_a_leaderboard_is_paged_searched_and_saved_with_names_as_they_are_now(hall):
    ann, ben = await hall.guest("Ann"), await hall.guest("Ben")
    await play(hall, [ann.id, *(f"p{n}" for n in range(60)), ben.id])
    assert (await hall.owner.post("/api/seasons/preview", json=RULES)).json()["tournaments"] == 1
    made = [await hall.owner.post("/api/seasons", json={"id": "1", "rules": RULES}) for _ in range(2)]
    assert made[1].json()["code"] == "repeated"
    path = f"/api/seasons/{made[0].json()}"

    board = (await ben.get(path)).json()
    assert (len(board["rows"]), board["total"], board["season"]["own"]["rank"]) == (50, 62, 62)
    assert (await ben.get(path, params={"offset": 50})).json()["rows"][-1]["nickname"] == "Ben"
    assert [it["rank"] for it in (await ann.get(path, params={"search": " BE"})).json()["rows"]] == [62]

    await hall.club.database.write(lambda c: c.execute(update(members).filter_by(id=ann.id).values(nickname="=1+1")))
    rows = list(csv.reader(io.StringIO((await ben.get(f"{path}/leaderboard.csv")).content.decode("utf-8-sig"))))
    assert (rows[1], len(rows)) == (["1", "'=1+1", "62.00", "1", "1"], 63)

    hall.now += DAY
    (season,) = (await ben.get("/api/seasons")).json()["seasons"]
    assert (season["state"], [it["nickname"] for it in season["leaders"]]) == ("over", ["=1+1"])
    await hall.owner.put(path, json=RULES | {"groups": ["Friday"]})
    assert [(await ben.get(it)).status_code for it in (path, f"{path}/leaderboard.csv", f"{path}/players/p1")] == [
        404
    ] * 3
    assert (await ben.get("/api/seasons")).json()["total"] == 0
    await hall.owner.delete(path)
    assert (await hall.owner.get(path)).status_code == 404


@pytest.mark.rule("F11", "A7")
async def test_a_reward_that_waits_is_paid_by_itself_and_its_player_is_told_again(hall):
    ann, owner = await hall.guest("Ann"), hall.owner
    terms = {"id": "1", "name": "Spring", "kind": "tournament", "value": 500, "budget": 500}
    campaign = (await owner.post("/api/campaigns", json=terms)).json()
    for _ in range(2):
        await owner.post(f"/api/campaigns/{campaign}/grants", json={"id": "1", "players": [ann.id]})
    await owner.post("/api/missions", json={"id": "1", "name": "Win", "goal": "wins", "campaign": campaign})
    await play(hall, [ann.id, "other"])
    (reward,) = (await ann.get("/api/me/rewards/new")).json()
    assert (reward["state"], (await owner.get("/api/promotions/shortfalls")).json()[0]["cause"]) == (
        "waiting",
        "budget",
    )
    await ann.post("/api/me/rewards/seen", json={"through": reward["id"]})
    assert (await ann.get("/api/me/rewards/new")).json() == []

    await owner.put(f"/api/campaigns/{campaign}", json={"budget": 5000, "games": ["Main"], "price": None, "open": True})
    await Bookkeeper(hall.club).round()
    assert [it["state"] for it in (await ann.get("/api/me/rewards/new")).json()] == ["given"]
    assert [it["games"] for it in (await ann.get("/api/me/tickets")).json()] == [["Main"]] * 2
