"""The socket's guards, met with raw frames."""

import asyncio
import json
import socket
from contextlib import asynccontextmanager, suppress

import pytest
from picows.websockets import ConnectionClosed, InvalidStatus, connect

from fullring.client import Refusal, TableClosed
from fullring.club.line import BURST
from fullring.table.commands import Seed


def cookie(client):
    return "; ".join(f"{name}={value}" for name, value in client._http.cookies.items())


@asynccontextmanager
async def raw(client, path="/ws", **options):
    url, headers = f"ws://{client._http.base_url.netloc.decode()}{path}", {"Cookie": cookie(client)}
    async with asyncio.timeout(30), connect(url, additional_headers=headers, compression=None, **options) as ws:
        yield ws


async def ask(ws, message, *kinds):
    await ws.send(message if isinstance(message, str | bytes | list) else json.dumps(message))
    while True:
        for answer in json.loads(await ws.recv()):
            if answer["type"] in (kinds or ("ack", "refused")):
                return answer


async def close_code(ws):
    with pytest.raises(ConnectionClosed):  # noqa: PT012
        while True:
            await ws.recv()
    return ws.close_code


def do(game, command, command_id="1"):
    return {"type": "do", "id": command_id, "game": game, "command": command}


async def test_bad_messages_get_a_code_and_change_nothing(party):
    game, guest = await party.open(), await party.guest()
    async with raw(guest) as ws:
        assert (await ask(ws, do(game, {"type": "sit", "buy_in": 5000})))["code"] == "not-watching"
        before = await ask(ws, {"type": "watch", "game": game}, "snapshot")
        malformed = [
            "",
            "not json",
            b"\xff\xfe",
            b'{"type":"watch","game":"\xff"}',
            "[" * 4000,
            '{"type":"say","id":"1","game":"x","text":"\\ud800"}',
            {"type": "shutdown"},
            do(game, {"type": "sit", "buy_in": -5}),
            do(game, {"type": "sit", "buy_in": 50.5}),
            do(game, {"type": "sit", "buy_in": 10**30}),
            do(game, {"type": "sit", "buy_in": 5000, "player": "someone"}),
            do(game, {"type": "close-table"}),
            do(game, {"type": "time-up", "turn": 1}),
            do(game, {"type": "answer", "request": {"player": "me", "amount": 1, "currency": "chips", "note": ""}}),
        ]
        assert [(await ask(ws, message))["code"] for message in malformed] == ["malformed"] * len(malformed)
        assert (await ask(ws, do(game, {"type": "sit", "buy_in": 0}, "mine")))["id"] == "mine"
        assert (await ask(ws, do(game, {"type": "leave"})))["code"] == "not-seated"
        assert (await ask(ws, do(game, {"type": "call", "turn": 10**30})))["code"] == "stale"
        after = await ask(ws, {"type": "watch", "game": game}, "snapshot")
        assert after["parts"] == before["parts"]
        assert (await ask(ws, do(game, {"type": "sit", "buy_in": 5000})))["type"] == "ack"
        assert (await ask(ws, do(game, {"type": "sit", "buy_in": 5000})))["code"] == "repeated"


async def test_fragments_are_joined_and_count_towards_the_size_limit(party):
    async with raw(party.host) as ws:
        assert await ask(ws, ['{"type"', ':"pi', 'ng"}'], "pong")
        assert (await ask(ws, [" " * 3000, " " * 3000]))["code"] == "too-large"
        assert await close_code(ws) == 1009
    async with raw(party.host) as ws:
        await ws.send(" " * 70_000)
        assert await close_code(ws) in (1009, 1006)


async def test_a_flood_is_refused_and_then_dropped(party):
    async with raw(await party.guest(), max_queue=None) as ws:
        for _ in range(130):
            await ws.send('{"type":"ping"}')
        assert (await ask(ws, {"type": "ping"}))["code"] == "too-fast"
        for _ in range(130):
            await ws.send('{"type":"ping"}')
        assert await close_code(ws) in (4429, 1006)


@pytest.mark.rule("A1")
async def test_another_sites_page_and_other_paths_are_turned_away(party):
    for path, options, status in (("/ws", {"origin": "http://elsewhere.test"}, 403), ("/other", {}, 404)):
        with pytest.raises(InvalidStatus) as refused:
            async with raw(party.host, path, **options):
                pass
        assert refused.value.response.status_code == status


@pytest.mark.rule("A1")
async def test_logging_out_closes_the_socket_and_keeps_it_out(party):
    guest = await party.guest()
    cookies = dict(guest._http.cookies)
    async with raw(guest) as ws:
        await guest.request("POST", "/logout")
        assert await close_code(ws) == 4401
    guest._http.cookies = cookies
    async with raw(guest) as ws:
        assert await close_code(ws) == 4401


@pytest.mark.rule("I4")
async def test_late_seeds_are_free_only_while_the_game_moves_on(party):
    game = await party.open()
    tables = [await party.seated(game, 20_000) for _ in range(2)]
    late = Seed(1, bytes(18))

    async def play(table):
        async for _ in table.turns():
            with pytest.raises(Refusal, match="seed-too-late"):
                await table.do(late)
            if table.hand.number > 6 * BURST:
                return
            await table.fold()

    players = [asyncio.create_task(play(table)) for table in tables]
    (last,), (waiting,) = await asyncio.wait(players, return_when=asyncio.FIRST_COMPLETED)
    waiting.cancel()
    last.result()
    refusals = await asyncio.gather(*(tables[0].do(late) for _ in range(BURST + 60)), return_exceptions=True)
    assert {refusal.code for refusal in refusals} == {"seed-too-late", "too-fast"}


async def test_a_client_that_stops_reading_is_dropped_and_its_table_plays_on(party):
    game, idler = await party.open(), await party.guest()
    rail = await party.host.watch(game)

    async def fold(table):
        async for _ in table.turns():
            await table.fold()

    with socket.socket() as deaf:
        deaf.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
        deaf.connect(("127.0.0.1", party.server.port))
        deaf.sendall(
            "GET /ws HTTP/1.1\r\nHost: localhost\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
            f"Cookie: {cookie(idler)}\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: {'A' * 22}==\r\n\r\n".encode()
        )
        assert deaf.recv(12) == b"HTTP/1.1 101"

        def send(message):
            data = json.dumps(message).encode()
            deaf.sendall(bytes([0x81, 0x80 | len(data), 0, 0, 0, 0]) + data)

        send({"type": "watch", "game": game})
        send(do(game, {"type": "sit", "buy_in": 5000}))
        await rail.until(lambda: rail.seats)
        send(do(game, {"type": "sit-out", "when": "now"}, "2"))
        players = [asyncio.create_task(fold(await party.seated(game, 20_000))) for _ in range(2)]
        async with asyncio.timeout(120):
            while rail.seats[0].online:
                with suppress(ConnectionError):
                    send({"type": "ping"})  # so that it is not dropped for being idle
                await asyncio.sleep(0.2)
            number = rail.hand.number
            await rail.until(lambda: rail.hand.number > number)
    await party.host.request("DELETE", f"/tables/{game}")
    await asyncio.gather(*players)


@pytest.mark.rule("C1")
async def test_a_table_for_a_group_admits_only_its_members(party):
    game, guest = await party.open(groups=["Friday"]), await party.guest()
    assert game not in [listing.id for listing in await guest.lobby()]
    with pytest.raises(Refusal, match="no-such-game"):
        await guest.watch(game)
    member = f"/members/{(await guest.me()).id}"
    await party.host.request("PATCH", member, {"groups": ["friday"]})
    assert game in [listing.id for listing in await guest.lobby()]
    table = await guest.watch(game)
    await party.host.request("PATCH", member, {"groups": []})
    with pytest.raises(TableClosed):
        await table.until(lambda: False)


@pytest.mark.rule("A3")
async def test_a_new_nickname_reaches_the_table(party):
    table = await party.seated(await party.open())
    await party.host.request("PATCH", f"/members/{table.seats[0].player}", {"nickname": "Renamed"})
    async with asyncio.timeout(10):
        await table.until(lambda: table.seats[0].nickname == "Renamed")
    assert (await party.host.lobby())[-1].nicknames == ["Renamed"]
