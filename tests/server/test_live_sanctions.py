"""Freezes, debts, bars and closing, where a tournament is played with real cards."""

import pytest

from fullring.accounts import new_id
from fullring.club import readers
from tests.server.players import faults, opened, outcome, player, wait
from tests.server.test_closing import close
from tests.server.test_seasons import RULES

pytestmark = pytest.mark.rule("I2")


class LiveEvent:
    """Ann, Bob and Cy have paid cash, and are entries 1 to 3."""

    async def start(self, hall):
        self.hall, self.id = hall, await opened(hall, "tournaments", live=True)
        self.players = [await player(hall, name) for name in ("Ann", "Bob", "Cy")]
        for it in self.players:
            assert await self.order("enter-player", player=it.id) is None
        started = await hall.owner.post(f"/api/tournaments/{self.id}/orders", json={"order": {"type": "start-now"}})
        assert outcome(started) is None
        await wait(hall)
        return self

    async def order(self, type, **terms):
        sent = {"id": new_id(), "order": {"type": type, **terms}}
        return outcome(await self.hall.owner.post(f"/api/tournaments/{self.id}/desk", json=sent))

    async def finish(self, *out):
        for entry in out:
            assert await self.order("knock-out", out=[[entry]]) is None
        await wait(self.hall, 1000)
        await self.hall.club.database.write(lambda connection: readers.catch_up(connection, self.hall.now))

    async def leaders(self):
        season = (await self.hall.owner.post("/api/seasons", json={"id": new_id(), "rules": RULES})).json()
        rows = (await self.hall.owner.get(f"/api/seasons/{season}")).json()["rows"]
        return [(it["nickname"], it["points"]) for it in rows]


@pytest.fixture
async def event(hall):
    return await LiveEvent().start(hall)


async def test_a_cash_prize_is_not_handed_to_someone_who_is_frozen_or_in_debt(hall, event):
    ann = event.players[0]
    await ann.sanction("freeze")
    await event.finish(3, 2)
    due = {
        "entry": 1,
        "amount": (await hall.owner.get(f"/api/tournaments/{event.id}/desk")).json()["payouts"][0]["due"],
    }
    assert await event.order("hand-over", **due) == "frozen-cash-out"
    await ann.sanction("take-back", amount=100_500)
    await ann.sanction("clear")
    assert await event.order("hand-over", **due) == "in-debt"
    await ann.adjust("credit", 500)
    await wait(hall)
    assert (await event.order("hand-over", **due), await faults(hall)) == (None, [])


async def test_a_barred_player_is_disqualified_once_their_stack_is_counted(hall, event):
    ann = event.players[0]
    assert await ann.sanction("bar") is None
    assert await ann.sanction("disqualify", tournament=event.id) == "stack-needed"
    assert await event.order("count-stacks", stacks=[{"entry": 1, "chips": 500}]) is None
    assert await ann.sanction("disqualify", tournament=event.id) is None
    await event.finish(3)
    assert ([name for name, _ in await event.leaders()], await faults(hall)) == (["Bob", "Cy"], [])


@pytest.mark.rule("F11")
async def test_a_disqualification_afterwards_takes_the_points_and_a_closed_account_keeps_them(hall, event):
    ann, bob, _ = event.players
    await event.finish(3, 2)
    assert await event.leaders() == [("Ann", 3), ("Bob", 2), ("Cy", 1)]
    (offered,) = (await hall.owner.get(f"/api/members/{ann.id}/sanctions")).json()["tournaments"]
    assert [await ann.sanction("disqualify", tournament=offered["id"]) for _ in range(2)] == [None, "not-entered"]
    assert [it["tournament"] for it in (await ann.care())["restraints"]["decisions"]] == ["Friday"]
    assert await close(bob, "Bob") is None
    assert await event.leaders() == [("Former player 1", 2), ("Cy", 1)]
