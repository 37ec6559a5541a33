import pytest

MINUTE = 60_000


async def schedule(hall, **settings):
    return await hall.owner.post(
        "/api/tournaments", json={"name": " Friday  night", "starts_at": hall.now + MINUTE} | settings
    )


@pytest.mark.rule("T1")
async def test_a_tournament_shows_its_terms_before_anyone_registers(hall):
    ann = await hall.guest("Ann")
    prizes = {"kind": "percent", "percent": [50, 30, 20]}
    game = (await schedule(hall, min_players=4, prizes=prizes)).json()["game"]
    details = (await ann.get(f"/api/tournaments/{game}")).json()
    assert (details["billing"]["settings"]["name"], details["prizes"]) == ("Friday night", [2000, 1200, 800])
    assert [level["big_blind"] for level in details["levels"][:4]] == [100, 150, 250, 500]
    assert [row["id"] for row in (await ann.get("/api/lobby")).json()["tournaments"]] == [game]


@pytest.mark.parametrize(
    ("settings", "code", "field"),
    [
        ({"starts_at": 1}, "start-in-the-past", "starts_at"),
        ({"starts_at": None}, "start-needed", "starts_at"),
        ({"starts_at": 2**42}, "start-too-far", "starts_at"),
        ({"guarantee": 10**11}, "house-short", "guarantee"),
        ({"currency": "EUR"}, "no-such-currency", "currency"),
    ],
)
async def test_what_only_the_room_can_know_is_refused_with_its_field(hall, settings, code, field):
    refusal = (await schedule(hall, **settings)).json()
    assert (refusal["code"], refusal["field"]) == (code, field)


async def test_a_groups_tournament_is_hidden_from_others_also_once_it_is_closed(hall):
    ann = await hall.guest("Ann")
    game = (await schedule(hall, groups=["Regulars"])).json()["game"]
    assert (await ann.get(f"/api/tournaments/{game}/standings")).json()["code"] == "no-such-game"
    for _ in range(2):  # cancelled with too few, and then closed
        hall.now += 11 * MINUTE
        await hall.owner.get(f"/api/tournaments/{game}")
    assert (await hall.owner.get("/api/lobby")).json()["tournaments"] == []
    assert (await hall.owner.get(f"/api/tournaments/{game}")).json()["progress"]["ending"] == "too-few"
    assert [row["id"] for row in (await hall.owner.get("/api/tournaments/past")).json()] == [game]
    assert (await ann.get(f"/api/tournaments/{game}")).json()["code"] == "no-such-game"
    assert (await ann.get("/api/tournaments/past")).json() == []


async def test_an_outline_keeps_bounties_apart_and_lists_a_twisters_draws(hall):
    async def outline(players, **settings):
        draft = {"settings": {"name": "-"} | settings, "players": players}
        return (await hall.owner.post("/api/tournaments/outline", json=draft)).json()

    knockout = await outline(4, bounty={"percent": 25})
    assert [knockout[key] for key in ("prizes", "bounty_pool", "backing", "draws")] == [[3000], 1000, 0, []]
    twister = await outline(3, start="when-full", seats=3, max_players=3, buy_in=100, twister={"boost": True})
    assert (twister["draws"][0], twister["draws"][-1]) == ([200], [80_000, 10_000, 10_000])
    assert twister["backing"] == (4 + 200 + 200 + 1000) * 100
