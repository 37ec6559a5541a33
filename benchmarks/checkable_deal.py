"""What proofs add to a hand: the room's CPU and bytes, with and without them, at tables of six who call to a showdown.

python benchmarks/checkable_deal.py [--tables 50] [--hands 10] [--rounds 3]
"""

import argparse
import secrets
from contextlib import ExitStack
from time import process_time
from unittest.mock import patch

from sqlalchemy import func, select

from fullring.cash.commands import Sit
from fullring.cash.game import CashGame
from fullring.cash.settings import CashSettings
from fullring.game import Command, GameId
from fullring.proof import SEED_BYTES
from fullring.simulation import World
from fullring.store.schema import games, records
from fullring.table.commands import Call, Seed, turn_of
from fullring.table.table import Table

PLAYERS = 6
FIGURES = ("µs of CPU a hand", "bytes to each player", "bytes in a record", "bytes in a checkpoint")


class Counter:
    """A connection that only counts."""

    def __init__(self, player: str) -> None:
        self.player = self.nickname = player
        self.bytes = 0

    def send(self, frame: bytes) -> None:
        self.bytes += len(frame)


def play_hand(world: World, tables: dict[GameId, list[Counter]]) -> float:
    """One at every table, with a commit for each round of commands. Returns the room's and database's CPU time."""
    spent, moves = 0.0, list[tuple[GameId, Command, Counter]]()
    dealers = {game: it.table for game in tables if isinstance(it := world.room.machine(game), CashGame)}
    for game, table in dealers.items():
        if shoe := table.saved().shoe:
            moves += [
                (game, Seed(turn_of(shoe.commitment), secrets.token_bytes(SEED_BYTES)), it) for it in tables[game]
            ]
    world.now += 10_000
    while True:
        start = process_time()
        for game, command, player in moves:
            world.room.submit(game, command, player, "0123456789ab")
        world.settle()
        spent += process_time() - start
        clocks = {game: table.dealer.state.turns.clock for game, table in dealers.items()}
        moves = [(game, Call(clock.turn), tables[game][clock.seat]) for game, clock in clocks.items() if clock]
        if not moves:
            return spent


def measure(count: int, hands: int, proofs: bool) -> list[float]:
    with ExitStack() as stack:
        if not proofs:
            stack.enter_context(patch.object(Table, "restock", lambda *_: None))
            stack.enter_context(patch.object(Table, "deal", lambda table, order, step: table.dealer.start(order, step)))
        world, tables = World(secrets.randbits(32)), dict[GameId, list[Counter]]()
        for _ in range(count):
            game = world.open(CashSettings("Table", seats=PLAYERS))
            tables[game] = [Counter(f"player{world.new_id():0>6}") for _ in range(PLAYERS)]
            for seat, player in enumerate(tables[game]):
                world.credit(player.player, 20_000)
                world.room.watch(game, player)
                world.room.submit(game, Sit(20_000, seat), player, world.new_id())
        world.settle()
        players = [player for seated in tables.values() for player in seated]
        before = sum(player.bytes for player in players)
        spent = sum(play_hand(world, tables) for _ in range(hands))
    sent = (sum(player.bytes for player in players) - before) / len(players) / hands
    sizes = select(func.avg(func.length(records.c.body))), select(func.avg(func.length(games.c.checkpoint)))
    stored = world.database.read_now(lambda connection: [float(connection.scalar(size) or 0) for size in sizes])
    return [1e6 * spent / count / hands, sent, *stored]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=50)
    parser.add_argument("--hands", type=int, default=10)
    parser.add_argument("--rounds", type=int, default=3)
    options = parser.parse_args()
    rounds = [[measure(options.tables, options.hands, on) for on in (False, True)] for _ in range(options.rounds)]
    without, proved = map(min, zip(*rounds, strict=True))
    for name, before, after in zip(FIGURES, without, proved, strict=True):
        print(f"{name}: {before:,.0f} without proofs, {after:,.0f} with ({after - before:+,.0f})")


if __name__ == "__main__":
    main()
