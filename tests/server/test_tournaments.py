import csv
import io
from datetime import date

import pytest
from msgspec import json

from fullring.game import Refusal
from fullring.ledger.books import post
from fullring.money import HOUSE, Posting, wallet
from fullring.tournament.commands import Register, Traveller
from fullring.tournament.settings import Package, Satellite, TournamentSettings

MINUTE = 60_000
TWISTER = {"start": "when-full", "starts_at": None, "seats": 3, "max_players": 3, "buy_in": 100, "twister": {}}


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


@pytest.mark.rule("F5")
@pytest.mark.parametrize(
    ("target", "own", "code", "field"),
    [
        ({}, {"satellite": {"target": "nothing"}}, "no-such-target", "satellite.target"),
        ({}, {"satellite": {}}, "no-such-target", "satellite.target"),
        (TWISTER, {}, "target-takes-no-ticket", "satellite.target"),
        ({"buy_in": 0, "guarantee": 5000}, {}, "target-takes-no-ticket", "satellite.target"),
        ({}, {"currency": "practice"}, "target-currency", "currency"),
        ({"starts_at": 1_800_000_000_000 + MINUTE}, {}, "target-starts-first", "starts_at"),
    ],
)
async def test_a_satellite_needs_a_target_that_can_take_its_tickets(hall, target, own, code, field):
    game = (await schedule(hall, **{"buy_in": 5000, "starts_at": hall.now + 60 * MINUTE} | target)).json()["game"]
    refusal = (await schedule(hall, **{"satellite": {"target": game}} | own)).json()
    assert (refusal["code"], refusal["field"]) == (code, field)


@pytest.mark.rule("F5")
async def test_a_satellites_draft_takes_its_tickets_from_the_target_until_that_is_over(hall):
    game = (await schedule(hall, buy_in=1800, fee=200)).json()["game"]
    draft = {"settings": {"name": "-", "satellite": {"target": game}}, "players": 5}
    assert (await hall.owner.post("/api/tournaments/outline", json=draft)).json()["prizes"] == [2000, 2000, 1000]
    hall.now += 2 * MINUTE
    await hall.owner.get(f"/api/tournaments/{game}")
    for question in ("outline", "forecast"):
        assert (await hall.owner.post(f"/api/tournaments/{question}", json=draft)).json()["code"] == "target-closed"


def cells(sheet):
    return list(csv.reader(io.StringIO(sheet.decode("utf-8-sig"), newline="")))


@pytest.mark.rule("F5")
async def test_staff_export_the_three_details_of_a_live_qualifiers_winner_and_nobody_elses(party):
    package = Satellite(target_name="Spring Open", value=2000, package=Package("The casino"))
    game = await party.host.open_tournament(
        TournamentSettings("Live", start="when-full", max_players=2, satellite=package)
    )
    for name in ('Zoë "Z" Øst, Jr', "Ben Lee"):
        guest = await party.guest()
        view = await guest.tournament(game)
        await view.do(Register(traveller=Traveller(name, date(1990, 1, 2), "Norwegian")))
    path = f"/tournaments/{game}"
    assert cells(await party.host.request("GET", f"{path}/winners.csv"))[1:] == []
    await view.until(lambda: view.progress.phase == "running")
    await party.host.request("POST", f"{path}/orders", {"order": {"type": "disqualify", "entry": view.entries[0].id}})
    await view.until(lambda: view.progress.phase == "finished")
    sheet = await party.host.request("GET", f"{path}/winners.csv")
    assert sheet.startswith(b"\xef\xbb\xbf")
    assert cells(sheet) == [["Name", "Date of birth", "Nationality"], ['Zoë "Z" Øst, Jr', "1990-01-02", "Norwegian"]]
    assert b"Norwegian" not in await guest.request("GET", path) + await guest.request("GET", f"{path}/standings")
    with pytest.raises(Refusal, match="forbidden"):
        await guest.request("GET", f"{path}/winners.csv")


@pytest.mark.rule("F10")
async def test_a_players_twister_totals_are_their_own_and_net_of_refunds(hall):
    ann = await hall.guest("Ann")
    own = wallet(ann.id)
    moves = [(own, HOUSE, 100, "boost")] * 3 + [(HOUSE, own, 100, "boost-refund"), (own, HOUSE, 100, "buy-in")]
    moves += [(HOUSE, own, 600, "twister-prize"), (HOUSE, own, 400, "twister-prize"), (HOUSE, own, 50, "prize")]
    postings = [Posting(source, target, amount, "chips", reason) for source, target, amount, reason in moves]
    await hall.club.database.write(lambda connection: post(connection, postings, hall.now))
    assert (await ann.get("/api/me/twister")).json() == {"winnings": 1000, "boosts": 200}
    assert (await hall.owner.get("/api/me/twister")).json() == {"winnings": 0, "boosts": 0}


@pytest.mark.rule("A7")
@pytest.mark.parametrize(
    ("kind", "settings"), [("tournament", {"max_players": 6, "buy_in": 100}), ("twister", TWISTER)]
)
async def test_a_ticket_from_staff_pays_for_an_entry(party, kind, settings):
    typed = {"name": "Quick", "start": "when-full"} | settings
    game = json.decode(await party.host.request("POST", "/tournaments", typed))["game"]
    guest = await party.guest()
    before = await guest.me()
    await party.host.request(
        "POST", f"/members/{before.id}/tickets", {"id": f"a-{kind}-ticket", "kind": kind, "value": 100}
    )
    (ticket,) = json.decode(await guest.request("GET", "/me/tickets"))
    await (await guest.tournament(game)).register(ticket["id"])
    assert ((await guest.me()).wallets, await guest.request("GET", "/me/tickets")) == (before.wallets, b"[]")


@pytest.mark.rule("F5")
async def test_a_flighted_satellites_last_day_must_come_before_its_target(hall):
    async def feed(minutes):
        target = (await schedule(hall, starts_at=hall.now + minutes * MINUTE)).json()["game"]
        return (await schedule(hall, buy_in=100, satellite={"target": target}, flights={})).json()

    assert (await feed(2000))["code"] == "target-starts-first"
    assert "game" in await feed(3000)


async def test_an_invitation_tells_of_its_tournament_until_that_is_over(hall):
    game, start = (await schedule(hall, fee=100)).json()["game"], hall.now + MINUTE
    token = (await hall.owner.post("/api/invitations", json={"game": game})).json()["url"].rsplit("/", 1)[1]

    async def told():
        return (await hall.owner.post("/api/join/preview", json={"token": token})).json()["tournament"]

    terms = {"buy_in": 1000, "fee": 100, "currency": "chips"}
    assert await told() == {"name": "Friday night", "starts_at": start, "running": False} | terms
    hall.now += 2 * MINUTE
    await hall.owner.get(f"/api/tournaments/{game}")
    assert await told() is None


async def test_a_twisters_standings_share_ranks_and_only_its_players_find_it_among_past_results(party):
    async def get(client, path):
        return json.decode(await client.request("GET", f"/tournaments/{path}"))

    game = json.decode(await party.host.request("POST", "/tournaments", {"name": "Spin"} | TWISTER))["game"]
    for _ in range(3):
        guest = await party.guest()
        view = await guest.tournament(game)
        await view.register()
    await view.until(lambda: view.progress.phase == "running")
    first, beyond = await get(guest, f"{game}/standings"), await get(guest, f"{game}/standings?offset=50")
    assert [(row["place"], row["tied"]) for row in first["rows"]] == [(1, True)] * 3
    assert (first["own"], [row["entry"] for row in beyond["own"]]) == ([], [view.entries[0].id])
    details, settlement = await get(party.host, game), await get(party.host, f"{game}/settlement")
    assert (details["may_change_field"], settlement["rule"], settlement["needs_agreement"]) == (False, "X3", False)
    cancel = {"type": "cancel-tournament", "revision": settlement["revision"]}
    await party.host.request("POST", f"/tournaments/{game}/orders", {"order": cancel})
    assert [game in {row["id"] for row in await get(who, "past")} for who in (guest, party.host)] == [True, False]
