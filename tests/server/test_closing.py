"""A member's own data: taking a copy, and closing the account."""

import asyncio
import io
import json
from functools import partial
from zipfile import ZipFile

import pytest
from sqlalchemy import insert, select

from fullring.accounts.erasure import Erasure
from fullring.accounts.holdings import HELD
from fullring.club import readers
from fullring.club.closures import Closures
from fullring.game.durations import MINUTE
from fullring.protocol.socket import CLOSE_SIGNED_OUT
from fullring.store.schema import metadata, postings, sheets
from tests.server.players import act, dealt, faults, floor_order, live_game, open_case, opened, outcome, player, wait

pytestmark = pytest.mark.rule("A4")

TRAVELLER = {"name": "Zenobia Quill", "born": "1990-01-02", "nationality": "Palmyrene"}
QUALIFIER = {"target_name": "Spring Open", "value": 2000, "package": {"organiser": "The casino"}}
PERSONAL = ("zenobia", "xanthe", "quill", "palmyrene", "1990-01-02")


async def close(who, nickname, **form):
    form = {"nickname": nickname, "gives_up": {"chips": await who.wallet()}} | form
    return outcome(await who.http.post("/api/me/closure", json=form))


async def a_long_evening(hall):
    """Under two nicknames she plays every kind of game, and works as staff. Returns where others can look."""
    zen, bob, live = await player(hall, "Xanthe", "floor"), await player(hall, "Bob"), await live_game(hall)
    tables = []
    for kind in ("tables", "pools"):
        tables.append(game := await dealt(hall, zen, bob, kind=kind))
        await zen.ask("say", game, text="Good luck")
        await act(game, [zen, bob])
        await zen.do(game, "leave")
        await wait(hall, 40_000)
        await zen.http.put("/api/me/nickname", json={"nickname": "Zenobia"})
    event = await opened(hall, "tournaments", start="when-full", max_players=2, satellite=QUALIFIER)
    for it, traveller in (
        (zen, TRAVELLER),
        (bob, TRAVELLER | {"name": "Bob", "born": "1980-01-01", "nationality": "Dane"}),
    ):
        assert await it.do(event, "register", traveller=traveller) is None
    assert (
        outcome(
            await zen.http.post(f"/api/tournaments/{event}/orders", json={"order": {"type": "pause-play", "on": True}})
        )
        is None
    )
    await hall.owner.post(f"/api/tournaments/{event}/orders", json={"order": {"type": "pause-play", "on": False}})
    case = await open_case(hall, zen, bob, text="Zenobia wins too often")
    assert await bob.sanction("disqualify", tournament=event, case=case, reason="He passed chips to Zenobia") is None
    assert await zen.sanction("ask-documents", reason="Is Zenobia your real name?") is None
    house = (await zen.http.post("/api/house-games/play", json={"game": "casino-holdem", "shared": True})).json()[
        "game"
    ]
    assert await zen.do(house, "place-bets", round=1, ante=100) is None
    await wait(hall)
    await zen.do(house, "leave-stool")
    assert await floor_order(hall, "seat-guest", game=live, guest=zen.guest, chips=10_000) is None
    assert await floor_order(hall, "note-conduct", guest=zen.guest, kind="note", text="Zenobia lent chips") is None
    assert await floor_order(hall, "stand-up", guest=zen.guest, seen=1, counted=10_000) is None
    await zen.adjust("credit", 500, "Cash from Ms Quill")
    await hall.owner.post(f"/api/members/{zen.id}/tickets", json={"id": "t", "kind": "tournament", "value": 700})
    for by, about, reason in ((zen, bob, "Slow rolls"), (bob, zen, "Odd folds")):
        await by.http.post("/api/reports", json={"id": "r", "player": about.id, "reason": reason})
    await zen.limit(50_000)
    await bob.http.put(f"/api/me/mutes/{zen.id}")
    for _ in range(3):
        await wait(hall, MINUTE)
    await hall.club.database.write(lambda connection: readers.catch_up(connection, hall.now))
    pages = [
        "lobby",
        "me",
        "members",
        "desk",
        "hands",
        "hands/export",
        "floor/log",
        "tournaments/past",
        "house/statement",
    ]
    pages += [f"tournaments/{event}{page}" for page in ("", "/standings", "/winners.csv")] + [
        "me/care",
        f"cases/{case}",
    ]
    return zen, bob, [*tables, "floor"], pages


async def all_that_others_see(hall, bob, games, pages):
    olive = await player(hall)
    for game in games:
        olive.watch(game)
    await wait(hall, 1000)
    replies = [await http.get(f"/api/{page}") for page in pages for http in (hall.owner, bob.http)]
    assert all(reply.status_code in (200, 403) for reply in replies)
    return ("".join(reply.text for reply in replies) + json.dumps(olive.heard)).lower()


def all_that_is_stored(connection):
    return {name: str(connection.execute(select(it)).all()).lower() for name, it in metadata.tables.items()}


def entries_but_for_notes(connection):
    return connection.execute(select(*(it for it in postings.c if it.name != "note")).order_by("id")).all()


async def erased(hall, closures):
    """Games that are put down come back only as the clock moves."""
    hall.club.spawn(closures.erase())
    while await hall.club.database.read(lambda it: it.execute(select(metadata.tables["erasures"])).first()):
        await wait(hall, 100)
        await asyncio.sleep(0.02)


async def test_a_closed_account_leaves_its_name_nowhere(hall):
    zen, bob, games, pages = await a_long_evening(hall)
    before = await all_that_others_see(hall, bob, games, pages)
    assert [word for word in PERSONAL if word not in before] == []
    booked = await hall.club.database.read(entries_but_for_notes)
    assert await close(zen, "zenobia") is None
    assert (await hall.club.database.read(entries_but_for_notes))[: len(booked)] == booked
    assert (zen.closed, (await zen.http.get("/api/session")).json()["me"]) == (CLOSE_SIGNED_OUT, None)
    async with asyncio.timeout(60):
        await erased(hall, Closures(hall.club))  # a new one, as after a restart
    after = await all_that_others_see(hall, bob, games, pages)
    assert ([word for word in PERSONAL if word in after], "former player 1" in after) == ([], True)
    stored = await hall.club.database.read(all_that_is_stored)
    assert [(table, word) for table, text in stored.items() for word in PERSONAL if word in text] == []
    assert await faults(hall) == []
    assert (
        outcome(await hall.owner.post(f"/api/members/{zen.id}/links", json={"purpose": "sign-in"})) == "no-such-member"
    )
    assert (await hall.owner.get("/api/desk")).json()["applicants"] == []
    assert await hall.guest("Zenobia")


async def test_the_download_has_all_of_a_members_own_and_nothing_secret(hall):
    zen, *_ = await a_long_evening(hall)
    with ZipFile(io.BytesIO((await zen.http.get("/api/me/export")).content)) as archive:
        files = {name: archive.read(name).decode() for name in archive.namelist()}
        assert min(it.date_time[0] for it in archive.infolist()) > 1980
    lines = {name: [json.loads(it) for it in text.splitlines()] for name, text in files.items() if name.endswith("l")}
    account = json.loads(files["account.json"])
    assert (account["member"]["nickname"], account["limits"][0]["most"]) == ("Zenobia", 50_000)
    assert "Xanthe" in [it["detail"] for it in account["log"]]
    assert sum(it["amount"] for it in lines["statement-chips.jsonl"]) == await zen.wallet()
    assert [it["text"] for it in lines["chat.jsonl"]] == ["Good luck"] * 2
    assert [(it["traveller"], it["result"]["place"]) for it in lines["tournaments.jsonl"]] == [(TRAVELLER, 1)]
    assert (len(lines["house-games.jsonl"]), len(lines["live-floor.jsonl"])) == (1, 3)
    assert (files["hands.phhs"].count("variant =") >= 2, "????" in files["hands.phhs"]) == (True, True)
    assert [(it["about"], it["reason"]) for it in lines["reports.jsonl"]] == [("Bob", "Slow rolls")]
    assert ("Olive", "Cash from Ms Quill") in [
        (it["author"]["nickname"], it["reason"]) for it in lines["staff-log.jsonl"]
    ]
    secret = ("_hash", "Dane", "He passed", "Odd folds", "too often")
    assert [word for word in secret if word in "".join(files.values())] == []


async def test_an_erasure_spares_a_live_hand_and_passes_over_a_damaged_game(hall):
    ann, bob, cy = [await player(hall, name) for name in ("Ann", "Bob", "Cy")]
    game = await dealt(hall, bob, cy)
    await act(game, [bob, cy], "call")
    damaged = insert(sheets).values(game="lost", pile="entry", number=1, body=b'{"nickname":"Ann')
    await hall.club.database.write(lambda connection: connection.execute(damaged).close())
    assert await close(ann, "Ann") is None
    assert hall.club.room.amend(game, partial(Erasure(ann.id, ["Ann"], "Former player 1").in_game, game))
    async with asyncio.timeout(60):
        await erased(hall, hall.club.closures)
    await wait(hall, 1000)
    await act(game, [bob, cy])
    assert (bob.events("voided"), len(bob.events("won")), await faults(hall)) == ([], 1, [])


def test_each_table_about_members_is_in_the_download_or_known_not_to_be():
    about = {name for name, table in metadata.tables.items() if {"member", "player"} & set(table.columns.keys())}
    as_files = {"chat", "record_players", "hand_players", "mutes", "play_limits", "restraints", "decisions"}
    derived = {"hand_totals", "competitors", "erasures"}
    investigations = {"whereabouts", "dossiers", "case_findings"}
    assert about - {it.table.name for it in HELD.values()} == as_files | derived | investigations


async def test_what_stands_in_the_way_of_closing(hall):
    olive, ann = await player(hall), await player(hall, "Ann")
    assert await close(olive, "Olive", password="a guess") == "wrong-password"
    assert await close(olive, "Olive", password=hall.password) == "last-owner"
    assert await close(ann, "Anne") == "not-your-nickname"
    assert await close(ann, "Ann", gives_up={}) == "balance-changed"
    game, event, live = await opened(hall), await opened(hall, "tournaments"), await live_game(hall)
    await ann.do(game, "sit", buy_in=10_000)
    await ann.do(event, "register")
    await floor_order(hall, "seat-guest", game=live, guest=ann.guest, chips=10_000)
    assert await close(ann, "Ann") == "still-playing"
    await ann.do(game, "leave")
    assert await close(ann, "Ann") == "still-playing-live"
    await floor_order(hall, "stand-up", guest=ann.guest, seen=1, counted=10_000)
    assert await close(ann, "Ann") == "still-entered"
    await ann.do(event, "unregister", entry=1)
    await ann.step_back("excluded", 365)

    async def house():
        return (await hall.owner.get("/api/house")).json()[0]["balance"]

    had = await house()
    await hall.owner.post(f"/api/members/{ann.id}/tickets", json={"id": "t", "kind": "tournament", "value": 700})
    assert await close(ann, "Ann") is None
    assert (await house() - had, await faults(hall)) == (100_000, [])


@pytest.mark.parametrize("nickname", ["fold", "As", "chips", "Former", "1"])
def test_erasing_a_nickname_changes_no_card_action_or_namesake(nickname):
    def hand(name, note):
        players = [{"id": "gone", "name": name, "cards": ["As"]}, {"id": "other", "name": nickname}]
        log = [{"by": name, "guest": {"player": "gone"}, "text": note}, {"guest": None, "text": f"Not {nickname}"}]
        return {"players": players, "actions": [[0, 1, "fold"]], "currency": "chips", "log": log}

    erasure = Erasure("gone", [nickname], "Former player 1")
    once = erasure.in_json(hand(nickname, f"Told {nickname}, twice"))
    assert once == erasure.in_json(once) == hand("Former player 1", "Told Former player 1, twice")
