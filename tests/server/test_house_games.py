"""A seat at a house game, a kill in mid-round, and a player's past rounds."""

import asyncio
import secrets

import pytest
from msgspec import json, structs

from fullring.accounts.member import find_member
from fullring.archive.rounds import PAGE
from fullring.client import Refusal
from fullring.client.game import RemoteGame
from fullring.housegames.commands import Choose, LeaveStool, PlaceBets
from fullring.housegames.settings import DEFAULT_RULES
from fullring.housegames.stools import SHARED_SEATS
from fullring.housegames.views import HouseFelt, OwnBox
from fullring.protocol.api_house import PastRound, SaveRules
from fullring.protocol.api_people import Statement

pytestmark = pytest.mark.rule("G1")

HOLDEM, SWITCH = "casino-holdem", "texas-switch"


class Stool(RemoteGame):
    @property
    def felt(self):
        return self._view[HouseFelt]

    @property
    def own(self):
        return self._view[OwnBox]

    async def bet(self, ante=100):
        await self.do(PlaceBets(self.felt.next_round, ante, ante * (self.felt.game == SWITCH)))

    async def choose(self, *choices):
        for choice in choices:
            await self.until(lambda: self.own.decision)
            await self.do(Choose(self.own.decision.turn, choice))


async def seat(client, game=HOLDEM, **wish):
    return json.decode(await client.request("POST", "/house-games/play", {"game": game, **wish}))["game"]


async def watch(client, table):
    return await (await client._linked()).watch(Stool, table)


async def sit(client, game=HOLDEM, **wish):
    return await watch(client, await seat(client, game, **wish))


async def listed(client):
    return {table["id"] for table in json.decode(await client.request("GET", "/lobby"))["house_tables"]}


async def past(client):
    return json.decode(await client.request("GET", "/house-games/rounds"), type=list[PastRound])


async def statement(client, path="/me/statement"):
    lines = json.decode(await client.request("GET", path), type=Statement).lines
    return [(line.reason, line.amount) for line in reversed(lines)]


async def test_a_member_has_one_table_of_their_own_for_each_game_and_currency(party):
    ann, bob = await party.guest(), await party.guest()
    own = await seat(ann)
    assert await seat(ann) == own
    others = [seat(ann, SWITCH), seat(ann, currency="practice"), seat(bob)]
    assert len({own, *await asyncio.gather(*others)}) == 4
    with pytest.raises(Refusal, match="currency"):
        await seat(ann, currency="EUR")


@pytest.mark.parametrize("shared", [False, True])
async def test_play_pressed_twice_is_one_seat(party, shared):
    ann = await party.guest()
    assert len({*await asyncio.gather(*(seat(ann, currency="practice", shared=shared) for _ in range(3)))}) == 1


async def test_nobody_else_can_see_or_watch_a_table_of_ones_own(party):
    ann, bob = await party.guest(), await party.guest()
    own = await seat(ann)
    assert own in await listed(ann)
    for other in (bob, party.host):
        assert own not in await listed(other)
        with pytest.raises(Refusal, match="no-such-game"):
            await watch(other, own)


async def test_a_newcomer_joins_the_fullest_shared_table_that_has_a_seat(party):
    guests = [await party.guest() for _ in range(SHARED_SEATS + 4)]
    first = [await sit(guest, shared=True) for guest in guests[:SHARED_SEATS]]
    assert len({stool.id for stool in first}) == 1
    (second,) = {await seat(guest, shared=True) for guest in guests[SHARED_SEATS:-2]}
    assert second != first[0].id
    assert {first[0].id, second} <= await listed(party.host)

    await first[0].do(LeaveStool())
    assert await seat(guests[-2], shared=True) == first[0].id
    for stool in first[1:]:
        await stool.do(LeaveStool())
    assert await seat(guests[-1], shared=True) == second


async def test_a_crowd_that_comes_at_once_fills_one_table_and_then_the_next(party):
    guests = [await party.guest() for _ in range(SHARED_SEATS + 2)]
    tables = await asyncio.gather(*(seat(guest, SWITCH, shared=True) for guest in guests))
    assert sorted(map(tables.count, {*tables})) == [2, SHARED_SEATS]


@pytest.mark.rule("G2")
async def test_a_closed_game_finishes_its_round_and_takes_no_more_bets_or_players(party):
    ann, bob = await party.guest(), await party.guest()
    stool, rules = await sit(ann), DEFAULT_RULES[HOLDEM]
    await stool.bet()
    await party.host.request("PUT", f"/house-games/{HOLDEM}", SaveRules(structs.replace(rules, open=False)))
    try:
        assert await seat(ann) == stool.id
        await stool.choose("call")
        assert stool.felt.round.over
        for attempt in (stool.bet, lambda: seat(bob), lambda: seat(bob, shared=True)):
            with pytest.raises(Refusal, match="game-closed"):
                await attempt()
        assert await seat(bob, SWITCH)
    finally:
        await party.host.request("PUT", f"/house-games/{HOLDEM}", SaveRules(rules))
    await stool.bet()
    assert stool.own.decision


async def test_practice_chips_are_always_covered_and_leave_the_real_ones_alone(party):
    ann = await party.guest()
    before = await statement(ann), await statement(party.host, "/house/statement")
    stool = await sit(ann, currency="practice")
    await stool.bet(DEFAULT_RULES[HOLDEM].most)
    await stool.choose("call")
    assert [(it.currency, it.round) for it in await past(ann)] == [("practice", stool.felt.round)]
    assert (await statement(ann), await statement(party.host, "/house/statement")) == before


async def test_the_largest_ante_is_declined_while_the_house_cannot_cover_it(party):
    less = {"id": secrets.token_hex(8), "direction": "debit", "amount": 9_100_000, "reason": "Less risk"}
    await party.host.request("POST", "/house/adjustments", less)
    ann = await party.guest()
    stool, before = await sit(ann), await statement(ann)
    with pytest.raises(Refusal, match="house-cannot-cover") as refused:
        await stool.bet(10_000)
    assert (refused.value.params, await statement(ann)) == ({}, before)

    credit = {"id": secrets.token_hex(8), "direction": "credit", "amount": 500_000, "reason": "Cover"}
    await party.host.request("POST", "/house/adjustments", credit)
    await stool.bet(10_000)
    await stool.choose("fold")
    assert await statement(ann) == [*before, ("house-bet", -30_000), ("house-result", 20_000)]
    assert (await statement(party.host, "/house/statement"))[-2:] == [
        ("cover", -1_020_000),
        ("house-result", 1_030_000),
    ]


async def test_a_round_goes_on_with_the_same_cards_after_a_kill(party):
    ann = await party.guest()
    stool = await sit(ann, SWITCH)
    await stool.bet()
    await stool.choose("switch", "raise-2")
    own, round = stool.own, stool.felt.round
    assert (len(own.cards), len(own.discards), len(round.board), round.dealer) == (2, 2, 2, [])

    party.server.kill()
    await asyncio.to_thread(party.server.start)
    await stool.until(lambda: stool.own.decision.started != own.decision.started)
    assert (stool.own.cards, stool.own.discards, stool.felt.round) == (own.cards, own.discards, round)
    assert await seat(ann, SWITCH) == stool.id

    await stool.choose("bet", "bet")
    (kept,) = await past(ann)
    (box,) = kept.round.boxes
    assert (box.cards, kept.discards, kept.round.board[:2]) == (own.cards, own.discards, round.board)
    moved = sum(amount for reason, amount in await statement(ann) if reason.startswith("house-"))
    assert moved == sum(result.net for result in box.results)


async def test_a_shared_round_is_in_each_players_history_with_only_their_own_discards(party):
    ann, bob, cat = [await party.guest() for _ in range(3)]
    stools = [await sit(guest, SWITCH, shared=True, currency="practice") for guest in (ann, bob)]
    for stool in stools:
        await stool.bet()
    for choices in (("switch", "check"), ("check",), ("fold",)):
        assert await past(ann) == []
        for stool in stools:
            await stool.choose(*choices)
    for guest, stool, other in zip((ann, bob), stools, reversed(stools), strict=True):
        (kept,) = await past(guest)
        assert (kept.discards, len(kept.round.boxes), kept.round.dealer) == (stool.own.discards, 2, [])
        assert not any(json.encode(card) in json.encode(kept) for card in other.own.discards)
    assert await past(cat) == []


@pytest.mark.parametrize("a_moment", [1, 3])
async def test_pages_of_past_rounds_miss_none_even_of_those_that_ended_together(hall, a_moment):
    ann = await hall.guest("Ann")
    table = (await ann.post("/api/house-games/play", json={"game": HOLDEM})).json()["game"]
    member, count = await hall.club.database.read(lambda connection: find_member(connection, ann.id)), PAGE + 7
    for number in range(1, count + 1):
        hall.now += (number - 1) % a_moment == 0
        await hall.club.send(member, table, PlaceBets(number, 10))
        turn = hall.club.room.machine(table).view(ann.id)[1].decision.turn
        await hall.club.send(member, table, Choose(turn, "fold"))

    first = (await ann.get("/api/house-games/rounds")).json()
    second = (await ann.get("/api/house-games/rounds", params={"before": first[-1]["at"]})).json()
    assert PAGE <= len(first) < PAGE + a_moment
    assert [it["round"]["number"] for it in first + second] == [*range(count, 0, -1)]
