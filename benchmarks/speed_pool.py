"""Times a Speed pool from a fold to the next hand's cards, on a database file with real commits.

python benchmarks/speed_pool.py [PLAYERS [THINK_SECONDS [SECONDS]]]

The players live in this process and decode all that they are sent; there are no sockets. A table needs six, so the
wait has two parts: until five others have come free, which is up to the players, and the room's own work after that.
"""

import asyncio
import sys
import tempfile
import time
from itertools import count
from pathlib import Path
from random import Random
from statistics import mean, median, quantiles

from fullring import ledger
from fullring.cash.commands import AutoTopUp, Sit
from fullring.cash.house_rules import Rake
from fullring.cash.views import Place
from fullring.club import Club
from fullring.game import Command
from fullring.money import MINT, Posting, wallet
from fullring.protocol.socket import Ack, Snapshot, Update, decode_frame
from fullring.protocol.view import GameView
from fullring.room import audit
from fullring.simulation import Patron
from fullring.speed.commands import FastFold
from fullring.speed.game import SpeedPool
from fullring.speed.settings import PoolSettings
from fullring.speed.views import InPool
from fullring.store import Database
from fullring.table.commands import Call, Fold, RaiseTo
from fullring.table.views import Dealt, Felt

POOL, WARM_UP = "pool", 8
ids, whim = count(), Random(1)


class Timings:
    def __init__(self) -> None:
        self.waits: list[float] = []
        self.commits: list[float] = []
        self.table_sizes: list[int] = []


class Player:
    """Folds three hands in four as soon as it has looked at them, and plays the rest."""

    def __init__(self, name: str, club: Club, think: float, timings: Timings) -> None:
        self.player = self.nickname = name
        self._club, self._think, self._timings = club, think, timings
        self._plays, self._answered = False, 0
        self._fold_id, self._folded_at = "", 0.0

    def send(self, frame: bytes) -> None:
        for message in decode_frame(frame):
            if isinstance(message, Snapshot):
                self._view = GameView(message)
            elif isinstance(message, Ack) and message.id == self._fold_id:
                self._timings.commits.append(time.perf_counter() - self._sent_at)
            elif isinstance(message, Update):
                if any(isinstance(event, Dealt) for event in self._view.apply(message)):
                    self._dealt_in()
                self._consider()

    def do(self, command: Command) -> None:
        command_id, now = str(next(ids)), time.perf_counter()
        if self._club.room.submit(POOL, command, self, command_id) and isinstance(command, Fold | FastFold):
            self._fold_id, self._sent_at, self._folded_at = command_id, now, now
        self._club.pump.nudge()

    def _dealt_in(self) -> None:
        if self._folded_at:
            self._timings.waits.append(time.perf_counter() - self._folded_at)
        self._timings.table_sizes.append(len(self._view[Felt].hand.players))
        self._plays, self._folded_at = whim.random() < 0.25, 0.0

    def _consider(self) -> None:
        hand, fast_fold, roll = self._view[Felt].hand, self._view[InPool].fast_fold, whim.random()
        if not (hand and (turn := hand.turn)):
            return
        if fast_fold and not self._plays:
            command = FastFold(fast_fold)
        elif turn.seat != self._view[Place].seat.seat:
            return
        elif roll < 0.35 and turn.min_raise_to and self._plays:
            command = RaiseTo(turn.id, turn.min_raise_to)
        else:
            command = Fold(turn.id) if turn.to_call and roll > 0.6 else Call(turn.id)
        if command.turn != self._answered:
            self._answered = command.turn
            asyncio.get_running_loop().call_later(whim.uniform(0, 2 * self._think), self.do, command)


def milliseconds(times: list[float]) -> str:
    return f"median {median(times) * 1000:.0f} ms, p99 {quantiles(times, n=100)[-1] * 1000:.0f} ms"


async def measure(database: Database, size: int, think: float, seconds: float) -> None:
    club, timings = Club(database), Timings()
    players = [Player(f"player{n}", club, think, timings) for n in range(size)]
    credits = [Posting(MINT, wallet(player.player), 10**9, "chips", "credit") for player in players]
    database.write_now(lambda connection: ledger.post(connection, credits, club.now()))
    pump = asyncio.create_task(club.pump.run())
    club.room.open(SpeedPool.new(POOL, PoolSettings("Benchmark", rake=Rake())), Patron("host"), POOL)
    for player in players:
        club.room.watch(POOL, player)
        player.do(Sit(20_000))
        player.do(AutoTopUp(10_000))
        await asyncio.sleep(0.005)
    await asyncio.sleep(WARM_UP)
    timings.__init__()
    cpu = time.process_time()
    await asyncio.sleep(seconds)
    cpu, hands = time.process_time() - cpu, sum(1 / players for players in timings.table_sizes)
    pump.cancel()
    print(
        f"{size} players who think for {think} s: {hands / seconds:.0f} hands a second, {cpu / seconds:.0%} of a core"
    )
    print(f"  {len(timings.waits)} folds, {mean(timings.table_sizes):.2f} players a table")
    print(f"  fold to next hand: {milliseconds(timings.waits)}")
    print(f"  fold to its commit, which deals any table that it fills: {milliseconds(timings.commits)}")
    faults = (await database.read(lambda connection: audit(connection, {SpeedPool.kind: SpeedPool}))).faults
    if faults or club.room.faults:
        sys.exit(f"The pool went wrong: {faults}")


if __name__ == "__main__":
    size, think, seconds = [*map(float, sys.argv[1:]), *(500, 1, 20)[len(sys.argv) - 1 :]]
    with tempfile.TemporaryDirectory() as folder:
        database = Database.open(Path(folder))
        asyncio.run(measure(database, int(size), think, seconds))
        database.close()
