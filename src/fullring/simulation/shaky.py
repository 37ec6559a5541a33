"""A world in which the room is killed, commits fail and games raise, all at random."""

from collections import Counter
from collections.abc import Mapping
from random import Random

from fullring.game import BrokenInvariant, Command, GameId, Machine, Step
from fullring.room import Kinds
from fullring.room.batch import Batch
from fullring.room.recovery import load
from fullring.simulation.scrutiny import check_restored, check_resumed, moment
from fullring.simulation.world import World


class Injected(Exception):
    pass


class ShakyWorld(World):
    def __init__(self, seed: int, kinds: Kinds) -> None:
        super().__init__(seed, kinds)
        self._whim, self._earlier_faults = Random(f"shaky {seed}"), 0
        self.mishaps = 0.0
        """The share of commits that go wrong."""
        self.tally = Counter[str]()

    @property
    def faults(self) -> int:
        return self._earlier_faults + self.room.faults

    def settle(self) -> None:
        while batch := self.room.seal():
            self.tally["stored letters"] += len(batch.letters)
            if self._whim.random() < self.mishaps:
                self._mishap(batch)
            else:
                self.room.committed(batch, self.write(batch))

    def sabotage(self, machine: Machine) -> None:
        """One of its next few commands raises, before or after it has done its work."""
        apply, spared, late = machine.apply, self._whim.randrange(12), self._whim.random() < 0.5

        def failing(command: Command, step: Step) -> None:
            nonlocal spared
            if (spared := spared - 1) >= 0:
                return apply(command, step)
            if late:
                apply(command, step)
            self.tally["injected"] += 1
            raise Injected

        machine.apply = failing  # type: ignore[method-assign]

    def _mishap(self, batch: Batch) -> None:
        whim = self._whim
        if whim.random() < 0.5:  # the commit went through, and nobody heard
            self.write(batch)
            for game, stored in self._stored().items():
                if live := self.room.machine(game):
                    check_restored(live, stored)
        if whim.random() < 0.4:
            self.tally["failed commits"] += 1
            self.now += whim.choice((0, 3000))
            self.room.ring_alarms()  # play went on while the commit was under way
            self.room.failed(batch)
            return
        self.tally["kills"] += 1
        self._earlier_faults += self.room.faults
        before = {game: moment(machine) for game, machine in self._stored().items()}
        self.now += whim.choice((0, 5000, 600_000))
        self.restart()
        for game, was in before.items():
            check_resumed(game, was, self.room.machine(game))

    def _stored(self) -> Mapping[GameId, Machine]:
        recovered = self.database.read_now(lambda connection: load(connection, self.kinds))
        if recovered.unreadable:
            raise BrokenInvariant(f"games cannot be loaded: {recovered.unreadable}")
        # A letter that waits was written before the restart, and may change its game as soon as that is loaded.
        return {game: loaded.machine for game, loaded in recovered.games.items() if not loaded.letters}
