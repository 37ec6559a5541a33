"""Runs the games. It does no I/O: a driver takes each batch from `seal`, writes it, and says how that went."""

from collections import defaultdict
from collections.abc import Callable

import structlog
from sqlalchemy import Connection

from fullring.game import (
    Chance,
    Command,
    GameId,
    Join,
    Listing,
    Machine,
    Move,
    PlayerId,
    Presence,
    Refusal,
    Rename,
    Resume,
    Step,
)
from fullring.protocol.socket import Closed, Snapshot, Stalled
from fullring.room.batch import Batch, Outcome
from fullring.room.hosted import Hosted
from fullring.room.journal import Answered
from fullring.room.mail import Mail, Viewer, receipt
from fullring.room.recovery import Kinds, Loaded, Recovered, claim, last_position
from fullring.room.timers import Timers

log = structlog.get_logger()

MOST_SEATS = 16
RELOAD_MS = 500
SWEEP_MS = 30_000
"""The journal keeps between one and two such spans."""


class Room:
    def __init__(self, kinds: Kinds, now: Callable[[], int], random_bits: Callable[[int], int]) -> None:
        self.now, self._kinds, self._chance = now, kinds, Chance(random_bits)
        self.listings: dict[GameId, Listing] = {}
        """As of the last commit."""
        self.seats = defaultdict[PlayerId, set[GameId]](set)
        self.faults = 0
        """How often a game has raised an exception."""
        self._games: dict[GameId, Hosted] = {}
        self._timers = Timers()
        self._batch = Batch(1, kinds)
        self._stalled: set[GameId] = set()
        self._reload_at = 0
        self._swept_at, self._swept_position = now(), 0

    def recover(self, connection: Connection) -> None:
        """Take up every open game. Call it once, before anything else."""
        self._swept_position = last_position(connection)
        self._batch = Batch(self._swept_position + 1, self._kinds)
        recovered = claim(connection, self._kinds)
        self.listings = {id: loaded.machine.listing() for id, loaded in recovered.games.items()}
        self._adopt(recovered)

    def machine(self, game: GameId) -> Machine | None:
        """For looking only, and it may be ahead of the last commit."""
        return hosted.machine if (hosted := self._games.get(game)) else None

    def open(self, machine: Machine) -> None:
        self._adopt(Recovered({machine.id: Loaded(machine, 0, 0, [], [])}))

    def watch(self, game: GameId, viewer: Viewer) -> None:
        hosted = self._games.get(game)
        if hosted is None:
            raise Refusal("no-such-game")
        if viewer.player in hosted.players and not hosted.online(viewer.player):
            self._run_own(hosted, Presence(viewer.player, online=True))
        hosted.watchers[viewer] = None
        self._snapshot(hosted, viewer)

    def unwatch(self, game: GameId, viewer: Viewer) -> None:
        hosted = self._games.get(game)
        if hosted and viewer in hosted.watchers:
            del hosted.watchers[viewer]
            if viewer.player in hosted.players and not hosted.online(viewer.player):
                self._run_own(hosted, Presence(viewer.player, online=False))

    def watchers(self, game: GameId) -> list[Viewer]:
        return list(hosted.watchers) if (hosted := self._games.get(game)) else []

    def rename(self, player: PlayerId, nickname: str) -> None:
        for game in list(self.seats.get(player, ())):
            self._run_own(self._games[game], Rename(player, nickname))

    def submit(self, game: GameId, command: Command, sender: Viewer, command_id: str) -> bool:
        """Returns whether the game took it. Either way the sender hears after the next commit."""
        hosted, player = self._games.get(game), sender.player
        key = None if isinstance(command, Move) else f"{player}:{command_id}"
        try:
            if hosted is None:
                raise Refusal("no-such-game")
            if key in hosted.recent:
                raise Refusal("repeated")
            if isinstance(command, Join) and self._seats_held(player, game) >= MOST_SEATS:
                raise Refusal("too-many-seats-held", most=MOST_SEATS)
            step = self._run(hosted, command, Step(self.now(), self._chance, player, sender.nickname), key)
        except Refusal as refusal:
            self._answer(sender, command_id, game, refusal)
            return False
        if key and step.requests:
            hosted.waiting[key] = sender, command_id
            if isinstance(command, Join):
                self.seats[player].add(game)  # it counts from now, though the wallet has yet to answer
        else:
            self._answer(sender, command_id, game, None)
        return True

    def confirm(self, game: GameId, sender: Viewer, command_id: str) -> None:
        """Acknowledge once all that has happened so far is committed."""
        self._answer(sender, command_id, game, None)

    def next_wake(self) -> int | None:
        """When `seal` next has something to do that no command has brought about."""
        times = [self._timers.earliest(), self._reload_at if self._stalled else None]
        return min((time for time in times if time is not None), default=None)

    def seal(self) -> Batch | None:
        """Fire what is due, and hand over all that awaits a commit. One batch is out at a time."""
        now, batch = self.now(), self._batch
        for hosted in self._timers.due(self._games, now):
            if hosted.machine and (alarm := hosted.machine.alarm()):
                if alarm[0] <= now:
                    self._run_own(hosted, alarm[1])
                else:
                    self._timers.set(hosted, alarm[0])
        if self._stalled:
            batch.loads = sorted(self._stalled) if now >= self._reload_at else []
        elif batch.needs_database and now >= self._swept_at + SWEEP_MS:
            self._sweep(now)
        if not (batch.needs_database or batch.mail):
            return None
        batch.now, self._batch = now, Batch(batch.position + 1, self._kinds)
        return batch

    def committed(self, batch: Batch, outcome: Outcome) -> bool:
        """Let the batch's messages go. Returns whether the lobby has changed."""
        changed = {id: listing for id, listing in batch.listings.items() if listing != self.listings.get(id)}
        for id, listing in changed.items():
            if listing:
                self.listings[id] = listing
            else:
                self.listings.pop(id, None)
        batch.mail.deliver()
        for answered in outcome.answers:
            self._hear(answered)
        if outcome.recovered is not None:
            self._adopt(outcome.recovered)
            for id in set(batch.loads) - set(outcome.recovered.games):
                self._batch.listings[id] = None
                self._remove(self._games[id])
        return bool(changed)

    def failed(self, batch: Batch) -> None:
        """Forget the batch, and the open one that was built on it. The database says what stands."""
        lost, self._batch = (batch, self._batch), Batch(self._batch.position + 1, self._kinds)
        mail, self._reload_at = Mail(), self.now() + RELOAD_MS
        for game in sorted(batch.touched | lost[1].touched):
            self._stall(self._games.setdefault(game, Hosted(game)), mail)
        for sender, command_id, game in batch.receipts + lost[1].receipts:
            mail.post(sender, receipt(command_id, game, Refusal("unavailable")))
        mail.deliver()

    def _seats_held(self, player: PlayerId, apart_from: GameId) -> int:
        return len(self.seats.get(player, set()) - {apart_from})

    def _run(self, hosted: Hosted, command: Command, step: Step, key: str | None = None) -> Step:
        machine = hosted.machine
        if machine is None:
            raise Refusal("unavailable")
        try:
            machine.apply(command, step)
            alarm = machine.alarm()
            saved = hosted.file(machine, command, key, step, self._chance.take_drawn(), self._batch)
        except Exception as error:
            self._chance.take_drawn()
            if isinstance(error, Refusal) and step.player:
                raise
            self.faults += 1
            log.exception("game failed", game=hosted.id, command=type(command).__name__)
            # A player's command is simply dropped. The game's own would come again, and fail again.
            hosted.void |= step.player is None
            self._stall(hosted, self._batch.mail)
            raise Refusal("unavailable") from error
        if alarm:
            self._timers.set(hosted, alarm[0])
        if saved:
            self._after_save(hosted, machine)
        return step

    def _run_own(self, hosted: Hosted, command: Command) -> bool:
        try:
            self._run(hosted, command, Step(self.now(), self._chance))
        except Refusal:
            return False
        return True

    def _after_save(self, hosted: Hosted, machine: Machine) -> None:
        if machine.finished():
            self._remove(hosted)
            return
        arrived = self._seat(hosted, set(machine.players()))
        for player in sorted(arrived):
            if not hosted.online(player):
                self._run_own(hosted, Presence(player, online=False))

    def _seat(self, hosted: Hosted, players: set[PlayerId]) -> set[PlayerId]:
        """Note who sits at a game, and return those who are new to it."""
        arrived = players - hosted.players
        for player in hosted.players - players:
            self.seats[player].discard(hosted.id)
        for player in arrived:
            self.seats[player].add(hosted.id)
        hosted.players = players
        return arrived

    def _hear(self, answered: Answered) -> None:
        hosted, answer = self._games.get(answered.game), answered.answer
        if hosted is None or hosted.machine is None:
            return  # it is heard when the game is loaded
        key, player = answered.command or "", answer.request.player
        if answer.refusal:
            hosted.recent.pop(key, None)
        if not self._run_own(hosted, answer):
            return
        self._batch.heard.append(answered.id)
        if answer.refusal and player not in hosted.players:
            self.seats[player].discard(hosted.id)
        if waiting := hosted.waiting.pop(key, None):
            self._answer(*waiting, hosted.id, Refusal.of(answer.refusal, answer.params) if answer.refusal else None)

    def _answer(self, sender: Viewer, command_id: str, game: GameId, refusal: Refusal | None) -> None:
        self._batch.mail.post(sender, receipt(command_id, game, refusal))
        self._batch.receipts.append((sender, command_id, game))

    def _snapshot(self, hosted: Hosted, viewer: Viewer) -> None:
        self._batch.touched.add(hosted.id)
        if hosted.machine is None:
            self._batch.mail.post(viewer, Stalled(hosted.id))
        else:
            parts = hosted.machine.view(viewer.player)
            self._batch.mail.post(viewer, Snapshot(hosted.id, hosted.seq, self.now(), parts))  # type: ignore[arg-type]

    def _stall(self, hosted: Hosted, mail: Mail) -> None:
        hosted.machine, self._reload_at = None, self.now() + RELOAD_MS
        self._stalled.add(hosted.id)
        for viewer in hosted.watchers:
            mail.post(viewer, Stalled(hosted.id))
        for sender, command_id in hosted.waiting.values():
            mail.post(sender, receipt(command_id, hosted.id, Refusal("unavailable")))
        hosted.waiting.clear()

    def _adopt(self, recovered: Recovered) -> None:
        for id, cause in recovered.unreadable.items():
            log.error("game cannot be loaded, and is left as it is", game=id, cause=cause)
        for id, loaded in recovered.games.items():
            hosted = self._games.setdefault(id, Hosted(id))
            self._stalled.discard(id)
            hosted.take(loaded)
            self._seat(hosted, set(loaded.machine.players()))
            for viewer in hosted.watchers:
                self._snapshot(hosted, viewer)
            if self._run_own(hosted, Resume(sorted(filter(hosted.online, hosted.players)), hosted.void)):
                hosted.void = False
            for answered in loaded.answers:
                self._hear(answered)

    def _remove(self, hosted: Hosted) -> None:
        self._seat(hosted, set())
        self._stalled.discard(hosted.id)
        self._batch.touched.add(hosted.id)
        for viewer in hosted.watchers:
            self._batch.mail.post(viewer, Closed(hosted.id))
        del self._games[hosted.id]

    def _sweep(self, now: int) -> None:
        """Drop the journal up to the last sweep, once the few games that still lean on that part are saved."""
        for hosted in self._games.values():
            if hosted.machine and hosted.tail is not None and hosted.tail <= self._swept_position:
                hosted.save(hosted.machine, hosted.machine.checkpoint(), self._batch)
        self._batch.trim_through = self._swept_position
        self._swept_at, self._swept_position = now, self._batch.position - 1
