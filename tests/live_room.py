"""Fixtures for a real server with an owner, and guests who come by invitation."""

from contextlib import AsyncExitStack

import pytest

from fullring.client import CashSettings, Client, Timing
from tests.room_process import RoomProcess

PASSWORD = "a long enough password"
QUICK = {"name": "Quick", "timing": Timing(pause_ms=0)}


@pytest.fixture(scope="module")
def live_server(tmp_path_factory):
    with RoomProcess(tmp_path_factory.mktemp("live") / "data") as server:
        server.guests = 0
        yield server
        assert server.audit().returncode == 0
        assert "Traceback" not in server.log.read_text()


class Party:
    def __init__(self, server, host, clients):
        self.server, self.host, self._clients = server, host, clients

    async def open(self, **settings):
        return await self.host.open_table(CashSettings(**QUICK | settings))

    async def guest(self):
        self.server.guests += 1
        guest = await self._clients.enter_async_context(Client(self.server.url))
        await guest.join(await self.host.invite(), f"Guest {self.server.guests}", accept_terms=True)
        return guest

    async def seated(self, game, buy_in=10_000):
        table = await (await self.guest()).watch(game)
        await table.sit(buy_in)
        return table


@pytest.fixture
async def party(live_server):
    server = live_server
    async with AsyncExitStack() as clients:
        host = await clients.enter_async_context(Client(server.url))
        if server.setup_link:
            await host.set_up(server.setup_link, "Host", PASSWORD)
            server.setup_link = None
        else:
            await host.log_in("Host", PASSWORD)
        yield Party(server, host, clients)
