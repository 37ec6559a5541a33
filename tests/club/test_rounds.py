import asyncio

from fullring.club import rounds


async def test_a_duty_that_fails_is_tried_again_and_stops_nothing(monkeypatch):
    monkeypatch.setattr(rounds, "RETRY_SECONDS", 0)
    faults, done = [KeyError("odd"), OSError("full")], asyncio.Event()

    async def duty():
        if faults:
            raise faults.pop()
        done.set()

    async with asyncio.TaskGroup() as tasks:
        task = tasks.create_task(rounds.make_rounds(duty, 0, "failed"))
        await done.wait()
        assert task.cancel()
