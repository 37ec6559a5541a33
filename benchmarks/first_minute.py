"""Times a new room from its start to its set-up link, and from "Play against bots" to the first turn.

python benchmarks/first_minute.py      # with the package installed
"""

import asyncio
import shutil
import subprocess
import sysconfig
import tempfile
import time
from statistics import median

from fullring.client import Client

ROUNDS = 10


async def first_turn(link: str) -> float:
    async with Client(link) as host:
        await host.set_up(link, "Host", "a long enough password")
        start = time.perf_counter()
        table = await host.practice()
        await table.until(lambda: table.turn)
        return time.perf_counter() - start


def one_room() -> tuple[float, float]:
    with tempfile.TemporaryDirectory() as data:
        command = [shutil.which("fullring", path=sysconfig.get_path("scripts")) or "fullring", "serve"]
        start = time.perf_counter()
        with subprocess.Popen([*command, "--data", data, "--port", "0"], stdout=subprocess.PIPE, text=True) as server:
            try:
                link = next(line for line in server.stdout or () if line.startswith("Set up")).split()[-1]
                return time.perf_counter() - start, asyncio.run(first_turn(link))
            finally:
                server.kill()


if __name__ == "__main__":
    for name, times in zip(
        ("ready", "first turn"), zip(*(one_room() for _ in range(ROUNDS)), strict=True), strict=True
    ):
        print(f"{name:12} median {median(times):.2f} s, worst {max(times):.2f} s")
