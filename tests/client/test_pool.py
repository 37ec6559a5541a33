import asyncio
import signal

import pytest

from fullring.client import PoolSettings, Refusal, TableClosed

pytestmark = pytest.mark.rule("C13")


async def test_each_entry_is_a_table_of_its_own_through_a_restart(party):
    pool = await party.host.open_pool(PoolSettings("Speed", seats=2, entries=2))
    guest = await party.guest()
    assert pool in [listing.id for listing in await guest.pools()]
    first = await guest.watch(pool)
    await first.sit(5000)
    second = await guest.watch(pool, 1)
    await second.sit(7000)
    rivals = [await party.seated(pool) for _ in range(2)]
    for table in (first, second, *rivals):
        await table.until(lambda: table.hand)  # noqa: B023
    assert [(table.hand.number, table.seats[table.seat.seat].stack) for table in (first, second)] == [
        (1, 5000),
        (2, 7000),
    ]

    party.server.kill(signal.SIGKILL)
    await asyncio.to_thread(party.server.start)
    small, big = sorted((second, rivals[1]), key=lambda table: not table.may_fast_fold)
    with pytest.raises(Refusal, match="no-bet-to-fold-to"):
        await big.fast_fold(2)
    await small.fast_fold(2)
    await big.until(lambda: big.may_fast_fold)
    await big.fast_fold(2)
    await second.until(lambda: second.hand and second.hand.number == 3)
    with pytest.raises(Refusal, match="stale"):
        await second.fast_fold(2)
    assert first.hand.number == 1


async def test_an_entry_that_the_game_lacks_is_refused(party):
    pool, table = await party.host.open_pool(PoolSettings("Speed", entries=2)), await party.open()
    entries = [await party.host.watch(pool, entry) for entry in (0, 1)]
    for game, entry, most in ((pool, 2, 2), (pool, -1, 2), (table, 1, 1)):
        with pytest.raises(Refusal, match=f"too-many-entries most={most}"):
            await party.host.watch(game, entry)
    with pytest.raises(Refusal, match="not-in-this-game"):
        await (await party.host.watch(table)).fast_fold(1)
    await party.host.request("DELETE", f"/tables/{pool}")
    for entry in entries:
        with pytest.raises(TableClosed):
            await entry.until(lambda: False)
