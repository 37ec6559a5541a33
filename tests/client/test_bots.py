import asyncio
import json
import os
import re
import sys
from contextlib import asynccontextmanager
from pathlib import Path
from subprocess import PIPE

import pytest

from fullring.cash.commands import Wait
from fullring.client import Client, PoolSettings, Refusal, TournamentSettings
from fullring.housegames.commands import TakeStool
from tests.client.test_playing import check_down

pytestmark = pytest.mark.rule("I3")

ROOT = Path(__file__).parents[2]


async def ask(client, *request):
    return json.loads(await client.request(*request))


@asynccontextmanager
async def new_bot(party, nickname):
    made = await ask(party.host, "POST", "/bots", {"nickname": nickname})
    async with Client(party.server.url, token=f" {made['token']}\n") as bot:
        bot.id = made["player"]
        yield bot


async def run(*command, **environment):
    process = await asyncio.create_subprocess_exec(*command, stdout=PIPE, env=os.environ | environment)
    printed, _ = await process.communicate()
    assert process.returncode == 0
    return printed.decode()


async def test_the_example_bot_plays_and_is_marked(party):
    example = ROOT / "examples/bot.py"
    assert example.read_text() in (ROOT / "docs/client.md").read_text()
    await party.open()
    game, made = await party.open(api_bots=True), await ask(party.host, "POST", "/bots", {"nickname": "Example"})
    table = await party.seated(game)
    person = asyncio.create_task(check_down(table, 100))
    async with asyncio.timeout(60):
        bot = asyncio.create_task(run(sys.executable, example, party.server.url, "3", FULLRING_TOKEN=made["token"]))
        await table.until(lambda: len(table.seats) == 2)
        assert {seat.nickname: seat.bot for seat in table.seats if seat.bot} == {"Example": True}
        assert re.match(r"([2-9TJQKA][cdhs] ){2}\S+ \d+\n", await bot)
        await table.until(lambda: len(table.seats) == 1)
    person.cancel()
    await party.host.request("DELETE", f"/tables/{game}")


async def test_a_bot_sits_only_where_the_host_allows(party):
    async def enters(bot, allowed):
        table = await bot.watch(await party.open(api_bots=allowed))
        pool = await bot.watch(await party.host.open_pool(PoolSettings("Pool", api_bots=allowed)))
        settings = TournamentSettings("Sit & Go", start="when-full", max_players=6, api_bots=allowed)
        event = await bot.tournament(await party.host.open_tournament(settings))
        tries = await asyncio.gather(table.sit(4000), pool.sit(4000), event.register(), return_exceptions=True)
        return [it.code if isinstance(it, Exception) else "in" for it in tries], table, event

    async with new_bot(party, "Choosy") as bot:
        codes, table, _ = await enters(bot, False)
        assert codes == ["no-api-bots"] * 3
        with pytest.raises(Refusal, match="no-api-bots"):
            await table.do(Wait(True))
        codes, _, event = await enters(bot, True)
        assert codes == ["in"] * 3
        (row,) = (await ask(party.host, "GET", f"/tournaments/{event.id}/standings"))["rows"]
        assert (row["nickname"], row["bot"]) == ("Choosy", True)
        assert (await bot.practice()).settings.api_bots


async def test_a_bot_gets_no_seat_at_a_house_game_or_a_live_table(party):
    async with new_bot(party, "Gambler") as bot:
        wish = {"game": "casino-holdem", "currency": "practice", "shared": True}
        table = await bot.watch((await ask(party.host, "POST", "/house-games/play", wish))["game"])
        with pytest.raises(Refusal, match="no-api-bots"):
            await table.do(TakeStool())
        seat = {"type": "seat-guest", "game": 1, "guest": {"player": bot.id}, "chips": 4000}
        with pytest.raises(Refusal, match="no-api-bots"):
            await party.host.request("POST", "/floor/orders", {"id": "a", "order": seat})


async def test_a_token_sees_only_its_own_seats_cards_and_is_cut_off_when_revoked(party):
    game, made = await party.open(api_bots=True), await ask(party.host, "POST", "/tokens", {"name": "Watcher"})
    async with new_bot(party, "Peeker") as bot, Client(party.server.url, made["token"]) as script:
        host, robot, watcher = [await client.watch(game) for client in (party.host, bot, script)]
        await host.sit(4000)
        await robot.sit(4000)
        for table in (host, robot, watcher):
            await table.until(lambda table=table: table.hand)
        assert (len(host.hole.cards), len(robot.hole.cards), watcher.hole.cards, watcher.seat) == (2, 2, [], None)
        for client, table in ((bot, robot), (script, watcher)):
            seen = repr((table._view.parts, table.events)) + (await client.request("GET", f"/games/{game}")).decode()
            assert not re.search(f"['\"]({'|'.join(host.hole.cards)})['\"]", seen)

        await party.host.request("DELETE", f"/tokens/{made['id']}")
        await party.host.request("POST", f"/bots/{bot.id}/token")
        for table in (watcher, robot):
            with pytest.raises(Refusal, match="signed-out"):
                await asyncio.wait_for(table.until(lambda: False), 30)
        await host.say("Still here")


async def test_the_examples_of_the_api_page_run(party):
    scopes = ["see-members", "move-chips", "run-tables", "run-room"]
    token = (await ask(party.host, "POST", "/tokens", {"name": "Examples", "scopes": scopes}))["token"]
    async with Client(party.server.url) as ann:
        await ann.join(await party.host.invite(), "Ann", accept_terms=True)
        printed = []
        for language, code in re.findall(r"```(sh|python)\n(.*?)```", (ROOT / "docs/api.md").read_text(), re.DOTALL):
            command = ("sh", "-ec") if language == "sh" else (sys.executable, "-c")
            printed.append(await run(*command, code, ROOM=party.server.url, FULLRING_TOKEN=token, no_proxy="*"))
        assert (await ann.me()).wallets["chips"] == 105_000
    members, opened, credited, sheet = printed
    assert [it["nickname"] for it in json.loads(members)["members"]] == ["Ann"]
    assert json.loads(opened)["game"] in {it.id for it in await party.host.lobby() if it.name == "Friday"}
    assert credited == "Credited Ann\nAlready credited Ann\n"
    assert "Host,Examples,Credited a wallet,Ann,,League prize" in sheet
