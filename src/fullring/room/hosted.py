"""One game in memory, with what the runtime keeps beside it."""

from fullring.game import Command, GameId, Machine, PlayerId, Step
from fullring.room.batch import Batch
from fullring.room.journal import Asked, Checkpoint, Entry
from fullring.room.mail import Output, Viewer, encode
from fullring.room.recovery import Loaded

RECENT_COMMANDS = 64
"""How many ids a game remembers. The ledger remembers those that moved money for good."""


class Hosted:
    def __init__(self, game: GameId) -> None:
        self.id = game
        self.machine: Machine | None = None
        """None while it is being loaded again."""
        self.step = self.seq = 0
        self.recent: dict[str, None] = {}
        self.players: set[PlayerId] = set()
        self.watchers: dict[Viewer, None] = {}
        self.waiting: dict[str, tuple[Viewer, str]] = {}
        """Commands that are acknowledged when their request is answered."""
        self.wake: int | None = None
        """The time under which it stands in the room's timers."""
        self.tail: int | None = None
        """The position of its first journal entry since the checkpoint."""
        self.void = False
        """Whether to give up the open hand once loaded."""

    def take(self, loaded: Loaded) -> None:
        self.machine, self.step, self.seq = loaded.machine, loaded.step, loaded.seq
        self.recent = dict.fromkeys(loaded.recent)
        self.void |= not loaded.replayed

    def online(self, player: PlayerId) -> bool:
        return any(viewer.player == player for viewer in self.watchers)

    def file(
        self, machine: Machine, command: Command, key: str | None, step: Step, drawn: list[int], batch: Batch
    ) -> bool:
        """Put a step's effects into the batch, and say whether it saved a checkpoint.

        All that can fail comes first, so that a fault leaves nothing of the step in the batch.
        """
        output = Output(step)
        if step.journal_only and not (key or step.postings or step.records or step.requests):
            self._advance(step, output, batch)
            batch.entries.append(Entry(self.id, self.step, step.now, step.player, command, drawn, output.digest()))
            if self.tail is None:
                self.tail = batch.position
            return False
        state, listing = machine.checkpoint(), None if machine.finished() else machine.listing()
        bodies = [encode(record.body) for record in step.records]
        self._advance(step, output, batch)
        if key:
            self.recent[key] = None
            if len(self.recent) > RECENT_COMMANDS:
                del self.recent[next(iter(self.recent))]
        self.save(machine, state, batch)
        batch.listings[self.id] = listing
        batch.postings += step.postings
        batch.asked += [Asked(f"{self.id}:{self.step}:{n}", self.id, key, r) for n, r in enumerate(step.requests)]
        for record, body in zip(step.records, bodies, strict=True):
            row = {"game": self.id, "number": record.number, "at": step.now, "version": record.version, "body": body}
            batch.records[self.id, record.number] = row
        return True

    def save(self, machine: Machine, state: bytes, batch: Batch) -> None:
        recent = encode(list(self.recent))
        batch.checkpoints[self.id] = Checkpoint(
            self.id, machine.kind, not machine.finished(), machine.version, self.step, self.seq, recent, state
        )
        batch.touched.add(self.id)
        self.tail = None

    def _advance(self, step: Step, output: Output, batch: Batch) -> None:
        self.step += 1
        self.seq += output.public is not None
        batch.touched.add(self.id)
        batch.mail.post_update(self.watchers, self.id, self.seq, step.now, output)
