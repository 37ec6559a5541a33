import asyncio
from contextlib import AsyncExitStack

import pytest

from fullring.client import BadProof, Client
from tests.dishonest import SWAPS_CARDS
from tests.live_room import PASSWORD, Party
from tests.room_process import FULLRING, RoomProcess

pytestmark = pytest.mark.rule("I4")


async def call_down(table, hands):
    async for _ in table.turns():
        if table.hand.number > hands:
            return
        await table.call()


async def test_a_client_seeds_and_checks_by_default_and_its_export_verifies(party, tmp_path):
    game = await party.open()
    tables = [await party.host.watch(game), await party.seated(game)]
    await tables[0].sit(10_000)
    playing = [asyncio.create_task(call_down(table, 3)) for table in tables]
    await asyncio.wait(playing, return_when=asyncio.FIRST_COMPLETED)
    for task in playing:
        task.cancel()
    assert [[verdict.seed for verdict in table.verdicts[1:3]] for table in tables] == [["used", "used"]] * 2
    (tmp_path / "a.phh").write_bytes(await party.host.request("GET", f"/hands/{game}/2/export?format=phh"))
    done = await asyncio.create_subprocess_exec(FULLRING, "verify", "--key", party.host.seed_key, tmp_path / "a.phh")
    assert await done.wait() == 0


async def test_a_client_stops_at_a_room_that_cheats_unless_told_not_to_check(tmp_path):
    async with AsyncExitStack() as clients:
        server = clients.enter_context(RoomProcess(tmp_path / "room", first=SWAPS_CARDS))
        host, server.guests = await clients.enter_async_context(Client(server.url, check_deals=False)), 0
        await host.set_up(server.setup_link, "Host", PASSWORD)
        party = Party(server, host, clients)
        game = await party.open()
        wary, trusting = await party.seated(game), await host.watch(game)
        await trusting.sit(10_000)
        await trusting.until(lambda: trusting.hole.cards)
        with pytest.raises(BadProof, match=r"hand 1: .. is not the card"):
            await wary.until(lambda: wary.hole.cards)
