"""A tournament of random settings, with people, staff orders and mishaps. What is wrong raises `BrokenInvariant`."""

from collections import Counter
from fractions import Fraction
from random import Random

from structlog.processors import format_exc_info
from structlog.testing import capture_logs

from fullring import ledger
from fullring.club import KINDS
from fullring.game import BrokenInvariant, Command, PlayerId
from fullring.money import escrow, holds
from fullring.simulation import scrutiny
from fullring.simulation.entrant import Entrant
from fullring.simulation.rehearsal import GAME, HOUR, Rehearsal
from fullring.simulation.shaky import Injected, ShakyWorld
from fullring.simulation.tables import OTHER_CURRENCY
from fullring.simulation.tournaments import random_tournament
from fullring.table.recording import adds_up
from fullring.tournament import commands as c
from fullring.tournament.letters import Enter, Founder
from fullring.tournament.programme import ON_SHOW_MS
from fullring.tournament.result import Result

LONGEST_MS = 72 * HOUR


class Ordeal(Rehearsal):
    directs = scrutiny.WatchedDirector

    def __init__(self, seed: int, players: int, mishaps: float = 0.04) -> None:
        """`mishaps` is the share of commits that go wrong, and of ticks at which a game is made to raise."""
        whim = self._luck = Random(f"ordeal {seed}")
        world = self._shaky = ShakyWorld(seed, {**KINDS, self.directs.kind: self.directs})
        world.database.write_now(lambda it: ledger.set_rate(it, OTHER_CURRENCY, Fraction(9137, 10_000), world.now))
        people = (f"Bot {whim.randint(1, players)}" for _ in range(whim.choice((0, 0, 1, 3))))
        self._people = {player: Entrant(player, world, whim) for player in people}
        self._pay_otherwise: set[PlayerId] = set()
        self._meddling, self._removals = whim.choice((0, 0.02, 0.1)), False
        super().__init__(random_tournament(whim, players), players, seed, world)
        self._cancel_at = whim.randrange(HOUR // 3) if whim.random() < 0.2 else LONGEST_MS
        world.mishaps, self.on_hand = mishaps, _check_hand

    def endure(self) -> Counter[str]:
        """Returns a tally of what happened."""
        world, give_up_at = self._shaky, self.world.now + LONGEST_MS
        with capture_logs([format_exc_info]) as log:
            while world.room.listings or world.room.next_wake() is not None:
                self._tick()
                for line in log:
                    if Injected.__name__ not in line.get("exception", "").rstrip().rpartition("\n")[2]:
                        raise BrokenInvariant(f"{line['event']}: {line.get('exception', line)}")
                log.clear()
                if world.now > give_up_at:
                    raise BrokenInvariant(f"it does not end: {sorted(world.room.listings)} are still open")
        if world.faults != world.tally["injected"]:
            raise BrokenInvariant(f"{world.faults} faults, of which {world.tally['injected']} were injected")
        self.collect_hands()
        scrutiny.check_result(result := self.result())
        self._check_money(result)
        return world.tally + Counter({"hands": self.hands, result.ending: 1})

    def enter(self, player: PlayerId) -> None:
        settings, roll, pays_in, ticket = self.settings, self._luck.random(), None, None
        if roll < 0.1 and settings.buy_in and settings.currency != "practice":
            self._pay_otherwise.add(player)
            if roll < 0.05:
                ticket = self.world.give_ticket(player, "tournament", settings.buy_in + settings.fee, settings.currency)
            else:
                pays_in = "chips" if settings.currency == OTHER_CURRENCY else OTHER_CURRENCY
                self.world.credit(player, 2 * settings.buy_in, pays_in)  # not enough for many rebuys
        self.send(Enter(Founder(player, player, player not in self._people, pays_in), c.Register(ticket)), player)

    def _tick(self) -> None:
        world, whim, ms = self._shaky, self._luck, self._luck.choice((2000, 10_000, 30_000))
        if world.room.machine(GAME):
            if self.director.venue.over:
                ms = ON_SHOW_MS
            elif self.director.venue.running:
                self._meddle()
            else:
                ms = max(ms, (self.settings.starts_at or 0) - world.now - 10_000)
                for player in self.players[: self._on_time]:
                    if not self.director.knows(player):  # their entry was lost with its commit
                        self.enter(player)
        if whim.random() < world.mishaps:
            victim = world.room.machine(whim.choice((GAME, whim.choice([GAME, *world.room.listings]))))
            if victim:
                world.sabotage(victim)
        world.hurry(ms)
        if whim.random() < 0.1:
            world.check_books(hands=False)
            self.collect_hands()

    def _meddle(self) -> None:
        director, whim = self.director, self._luck
        scrutiny.check_seats(director, self.world.room)
        if not self._removals:
            scrutiny.check_chips(director)
        venue, cancel = director.venue, self.elapsed >= self._cancel_at
        orders: list[Command] = [c.CancelTournament(venue.state.revision)] if cancel else []
        if "paused" in venue.clock.stops:
            orders.append(c.PausePlay(False))
        elif whim.random() < self._meddling:
            orders.append(self._order())
        # Any of these may be the command that raises, after which there is no director to ask.
        for order in orders:
            if self.send(order, whim.choice(("host", "host", self.players[0]))):
                self._shaky.tally["orders"] += 1
                self._removals |= isinstance(order, c.Disqualify | c.RemoveNoShows)
        for person in self._people.values():
            person.tick()
        if self.world.room.machine(GAME):
            self.let_in()

    def _order(self) -> Command:
        venue, whim = self.director.venue, self._luck
        entry, table = whim.choice(list(venue.field)), whim.randint(1, venue.state.tables_opened)
        motion = self.director.shown.progress().motion
        return whim.choice(
            (
                c.PausePlay(True),
                c.SetLevel(max(1, venue.clock.state.level + whim.randint(-1, 2)), whim.choice((None, 5))),
                c.ExtendRegistration(whim.randint(1, 3)),
                c.MoveEntry(entry.id, table),
                c.MoveEntry(entry.id, table),
                c.Disqualify(entry.id),
                c.RemoveNoShows(),
                c.RefusePlayer(entry.player),
                c.SecondMotion(motion.id if motion else 0, whim.random() < 0.5),
            )
        )

    def _check_money(self, result: Result) -> None:
        world, currency, net = self.world, self.settings.currency, Counter[PlayerId]()
        world.check_books()
        if world.balance(escrow(GAME), currency) or world.balance(holds(GAME), currency):
            raise BrokenInvariant("money was left in the tournament's accounts")
        for finisher in result.finishers:
            net[finisher.player] += finisher.prize - finisher.paid
        for player in sorted(set(self.players) - self._pay_otherwise):
            if world.wallet(player, currency) != self.allowance + net[player]:
                raise BrokenInvariant(f"the wallet of {player} does not agree with their result")


def _check_hand(record: bytes) -> None:
    if not adds_up(record):
        raise BrokenInvariant(f"a hand does not replay to its result: {record.decode()}")
