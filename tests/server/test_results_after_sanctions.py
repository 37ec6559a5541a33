"""Nobody is told to pay a cheat what has been taken back."""

import pytest

from tests.server.players import opened, player, wait
from tests.server.test_books import lose, payments

pytestmark = pytest.mark.rule("A6", "I2")


async def tonight(hall):
    night = (await hall.owner.get("/api/nights")).json()[0]
    return {"since": night["since"], "until": night["until"]}


async def test_winnings_taken_back_change_who_pays_whom(hall):
    ann, bob = await player(hall, "Ann"), await player(hall, "Bob")
    await lose(hall, hall.now, ann, bob, 3000)
    await bob.sanction("take-back", amount=2000, repay=[{"player": ann.id, "amount": 2000}])
    assert await payments(hall, **await tonight(hall)) == [("Ann", "Bob", 1000)]


async def test_a_debt_counts_once_and_squaring_the_wallets_repays_it(hall):
    ann, bob = await player(hall, "Ann"), await player(hall, "Bob")
    await bob.sanction("take-back", amount=130_000, repay=[{"player": ann.id, "amount": 120_000}])
    await bob.sanction("forgive-debt", amount=10_000)
    night = await tonight(hall)
    assert await payments(hall, **night) == [("Bob", "Ann", 120_000)]
    (await hall.owner.post("/api/settlements", json={"id": "1", "in_wallets": True, **night})).raise_for_status()
    await wait(hall)
    assert (await ann.wallet(), await bob.wallet(), await payments(hall, **night)) == (100_000, 100_000, [])


async def test_a_forfeited_buy_in_is_lost_to_the_house(hall):
    ann = await player(hall, "Ann")
    await ann.do(await opened(hall, "tournaments"), "register")
    await ann.sanction("forfeit", amount=1000)
    await wait(hall)
    assert await payments(hall, **await tonight(hall)) == [("Ann", "", 1000)]
