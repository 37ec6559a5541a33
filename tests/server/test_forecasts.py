import asyncio

import psutil
import pytest
from msgspec import structs, to_builtins

from fullring.game import Refusal
from fullring.protocol.api_tournaments import Draft
from fullring.server import forecasts
from fullring.server.forecasts import Forecasts
from fullring.tournament.templates import TEMPLATES

FREEZEOUT = TEMPLATES["freezeout"]


def simulators():
    return [child for child in psutil.Process().children() if forecasts.SIMULATOR[-1] in child.cmdline()]


async def asking(desk, players, host="host"):
    """A question, once its simulator runs."""
    before = simulators()
    question = asyncio.create_task(desk.of(Draft(FREEZEOUT, players), host))
    while not (new := [child for child in simulators() if child not in before]):
        await asyncio.sleep(0.01)
    return question, new[0]


async def test_a_draft_is_simulated_once_whatever_its_name(hall, monkeypatch):
    async def ask(name):
        draft = Draft(structs.replace(TEMPLATES["sit-and-go"], name=name), 6)
        return (await hall.owner.post("/api/tournaments/forecast", json=to_builtins(draft))).raise_for_status().json()

    first = await ask("Friday")
    assert 15 < first["minutes"] < 70
    assert abs(first["level"] - first["minutes"] / 5) <= 1.5
    monkeypatch.setattr(forecasts, "SIMULATOR", ())
    assert await ask("Saturday") == first


async def test_bad_settings_are_refused_as_the_outline_refuses_them(hall):
    draft = to_builtins(Draft(structs.replace(FREEZEOUT, rebuys=2), 20))
    outline, forecast = [await hall.owner.post(f"/api/tournaments/{it}", json=draft) for it in ("outline", "forecast")]
    assert (forecast.status_code, forecast.json()) == (400, outline.json())


async def test_a_newer_draft_ends_the_simulator_and_so_does_closing_while_another_host_waits():
    desk = Forecasts()
    first, superseded = await asking(desk, 20)
    second, running = await asking(desk, 21)
    third = asyncio.create_task(desk.of(Draft(FREEZEOUT, 22), "another host"))
    await asyncio.sleep(0.05)
    assert not superseded.is_running()
    assert simulators() == [running]
    await desk.close()
    assert not simulators()
    assert [refusal.code for refusal in await asyncio.gather(first, second, third, return_exceptions=True)] == [
        "stale"
    ] * 3


async def test_a_simulator_that_takes_too_long_is_ended(monkeypatch):
    monkeypatch.setattr(forecasts, "MOST_SECONDS", 0.2)
    with pytest.raises(Refusal, match="unavailable"):
        await Forecasts().of(Draft(FREEZEOUT, 20), "host")
    assert not simulators()
