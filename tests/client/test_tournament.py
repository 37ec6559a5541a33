import asyncio

import pytest

from fullring.client import Timing, TournamentSettings


@pytest.mark.rule("T9")
async def test_clients_follow_their_moves_to_a_winner(party):
    settings = TournamentSettings("Quick", start="when-full", max_players=5, seats=2, timing=Timing(pause_ms=0))
    game = await party.host.open_tournament(settings)
    assert game in [listing.id for listing in await party.host.tournaments()]

    async def shove(guest):
        tournament, tables = await guest.tournament(game), set()
        async for table, turn in tournament.turns(await tournament.register()):
            tables.add(table.id)
            await (table.raise_to(turn.max_raise_to) if turn.max_raise_to else table.call())
        await tournament.until(lambda: tournament.progress.ended)
        return tournament.entries[0], tables

    async with asyncio.timeout(30):
        results = await asyncio.gather(*[shove(await party.guest()) for _ in range(5)])
    assert (sum(entry.prize for entry, _ in results), min(entry.place for entry, _ in results)) == (5000, 1)
    assert max(len(tables) for _, tables in results) > 1
