"""A tournament of random settings, with people, staff orders and mishaps. What is wrong raises `BrokenInvariant`."""

from collections import Counter
from fractions import Fraction
from random import Random

from msgspec import structs
from structlog.processors import format_exc_info
from structlog.testing import capture_logs

from fullring import ledger
from fullring.club import KINDS
from fullring.game import BrokenInvariant, Command, PlayerId
from fullring.game.durations import HOUR
from fullring.money import HOUSE
from fullring.protocol.api_money import TicketKind
from fullring.room.recovery import closed_game
from fullring.simulation import reckoning, scrutiny
from fullring.simulation.entrant import Entrant
from fullring.simulation.patron import Patron
from fullring.simulation.rehearsal import GAME, Rehearsal, consent
from fullring.simulation.shaky import Injected, ShakyWorld
from fullring.simulation.tables import OTHER_CURRENCY
from fullring.simulation.tournaments import random_tournament
from fullring.table.recording import adds_up
from fullring.tournament import commands as c
from fullring.tournament.director import Director
from fullring.tournament.letters import Enter, Founder
from fullring.tournament.programme import ON_SHOW_MS
from fullring.tournament.settings import TournamentSettings

LONGEST_MS = 120 * HOUR
TARGET = "target"


class Ordeal(Rehearsal):
    def __init__(
        self, seed: int, players: int, mishaps: float = 0.04, settings: TournamentSettings | None = None
    ) -> None:
        """`mishaps` is the share of commits that go wrong, and of ticks at which a game is made to raise."""

        class Watched(scrutiny.WatchedDirector):
            forfeits = {}

        whim = self._luck = Random(f"ordeal {seed}")
        self.directs, self._forfeits = Watched, Watched.forfeits
        world = self._shaky = ShakyWorld(seed, {**KINDS, Watched.kind: Watched})
        world.database.write_now(lambda it: ledger.set_rate(it, OTHER_CURRENCY, Fraction(9137, 10_000), world.now))
        people = (f"Bot {whim.randint(1, players)}" for _ in range(whim.choice((0, 0, 1, 3))))
        self._people = {player: Entrant(player, world, whim) for player in people}
        self._pay_abroad, self._gifts = set[PlayerId](), Counter[PlayerId]()
        self._meddling, self._removals = whim.choice((0, 0.02, 0.1)), False
        self._previews: list[reckoning.Promise] = []
        super().__init__(self._aim(settings or random_tournament(whim, players)), players, seed, world)
        self._ticks_to_cancel = round(80 ** whim.random()) if whim.random() < 0.3 else LONGEST_MS
        self._cancels_at_night, self._target_lasts = whim.random() < 0.15, whim.random() < 0.8
        world.mishaps, self.on_hand = mishaps, _check_hand

    def endure(self) -> Counter[str]:
        """Returns a tally of what happened."""
        world, give_up_at = self._shaky, self.world.now + LONGEST_MS
        with capture_logs([format_exc_info]) as log:
            while world.room.listings or (world.room.next_wake() or give_up_at) < give_up_at:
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
        return world.tally + Counter([*self._check_end(), *["hands"] * self.hands])

    def enter(self, player: PlayerId, day: int) -> None:
        settings, roll, pays_in, ticket = self.settings, self._luck.random(), None, None
        if roll < 0.1 and (price := settings.buy_in + settings.fee) and settings.currency != "practice":
            if roll < 0.05:
                self.world.issue(HOUSE, price, settings.currency)
                kind: TicketKind = "twister" if settings.twister else "tournament"
                ticket = self.world.give_ticket(player, kind, price, settings.currency)
                self._gifts[player] += price
            else:
                self._pay_abroad.add(player)
                pays_in = "chips" if settings.currency == OTHER_CURRENCY else OTHER_CURRENCY
                self.world.credit(player, 2 * settings.buy_in, pays_in)  # not enough for many rebuys
        form = c.Register(ticket, day=day, traveller=consent(player), boosts=roll < 0.95)
        self.send(Enter(Founder(player, player, player not in self._people, pays_in), form), player)

    def _aim(self, settings: TournamentSettings) -> TournamentSettings:
        """Most satellites get a real target, which is cancelled before it starts."""
        satellite, whim, world = settings.satellite, self._luck, self._shaky
        if satellite is None or satellite.package or whim.random() < 0.25:
            return settings
        target = TournamentSettings(
            name=satellite.target_name,
            currency=settings.currency,
            buy_in=satellite.value,
            starts_at=world.now + 2 * LONGEST_MS,
            seats_only=whim.random() < 0.5,
        )
        world.host(self.directs.new(TARGET, target))
        aimed = structs.replace(satellite, target=TARGET, direct_seat=whim.random() < 0.7)
        return structs.replace(settings, satellite=aimed)

    def _tick(self) -> None:
        world, whim, ms = self._shaky, self._luck, self._luck.choice((2000, 10_000, 30_000))
        if world.room.machine(GAME):
            director = self.director
            if director.venue.over:
                ms = ON_SHOW_MS
            elif director.venue.running:
                self._meddle()
            else:
                ms = max(ms, (director.listing().next_start or 0) - world.now - 10_000)
                self._before_play(director)
        if isinstance(target := world.room.machine(TARGET), Director) and not target.venue.over:
            self._tend_target(target)
        if whim.random() < world.mishaps:
            victim = world.room.machine(whim.choice((GAME, whim.choice([GAME, *world.room.listings]))))
            if victim:
                world.sabotage(victim)
        world.hurry(ms)
        if whim.random() < 0.1:
            world.check_books(hands=False)
            self.collect_hands()

    def _before_play(self, director: Director) -> None:
        started, whim = director.venue.state.started, self._luck
        if not started:
            for player, days in self._turnout.bookings.items():
                if not director.knows(player):  # their entry was lost with its commit
                    self.enter(player, days[0])
        elif self._cancels_at_night and whim.random() < 0.3:
            self._ticks_to_cancel = 0
        if self.world.room.machine(GAME):
            meddles = started and whim.random() < 3 * self._meddling
            self._give([whim.choice((c.StartNow(), self._order()))] if meddles else [])

    def _tend_target(self, target: Director) -> None:
        room = self.world.room
        if GAME not in room.listings and self._target_lasts:
            self._target_lasts = False
            self._shaky.tally["direct seats"] += reckoning.check_direct_seats(self._closed(), target)
        if not self._target_lasts and self._luck.random() < 0.2:
            room.submit(TARGET, c.CancelTournament(target.venue.state.revision), Patron("host"), self.world.new_id())

    def _meddle(self) -> None:
        director, whim = self.director, self._luck
        scrutiny.check_seats(director, self.world.room)
        scrutiny.check_bounties(director)
        if not self._removals:
            scrutiny.check_chips(director, self._forfeits)
        if "paused" in director.venue.clock.stops:
            self._give([c.PausePlay(False)])
        else:
            self._give([self._order()] if whim.random() < self._meddling else [])
        for person in self._people.values():
            person.tick()
        if self.world.room.machine(GAME):
            self.let_in()

    def _give(self, orders: list[Command]) -> None:
        """With the cancellation first, once that is due."""
        self._ticks_to_cancel -= 1
        if self._ticks_to_cancel < 0:
            self._previews.append(reckoning.promise(self.director))
            orders.insert(0, c.CancelTournament(self.director.venue.state.revision))
        # Any of these may be the command that raises, after which there is no director to ask.
        for order in orders:
            if self.send(order, self._luck.choice(("host", "host", self.players[0]))):
                self._shaky.tally["orders"] += 1
                self._removals |= isinstance(order, c.Disqualify | c.RemoveNoShows)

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

    def _closed(self) -> Director:
        director = self.world.database.read_now(lambda connection: closed_game(connection, Director, GAME))
        if not isinstance(director, Director):
            raise BrokenInvariant("the director was not kept")
        return director

    def _check_end(self) -> list[str]:
        """Returns what there was to check."""
        world, result, director = self.world, self.result(), self._closed()
        entries = list(director.venue.field)
        world.check_books()
        scrutiny.check_result(result, sum(entry.unplaced for entry in entries))
        reckoning.check_postings(world, director, result)
        had = {player: self.allowance + self._gifts[player] for player in self.players}
        reckoning.check_wallets(world, result, {it: had[it] for it in had if it not in self._pay_abroad})
        if result.ending == "by-staff":
            reckoning.check_promise(result, self._previews)
        settings, draw = self.settings, director.shown.progress().twister
        package = settings.satellite and settings.satellite.package
        seen = {
            settings.bounty.kind if settings.bounty else "": any(entry.bounties for entry in entries),
            settings.flights.carry if settings.flights else "": director.venue.state.day > 0,
            "merges": any(entry.merged for entry in entries),
            "packages" if package else "tickets": any(entry.ticket_won for entry in entries),
            "twisters": bool(draw),
            "boosts": bool(draw and draw.multipliers[1:]),
        }
        return [result.ending, *(name for name, happened in seen.items() if happened and name)]


def _check_hand(record: bytes) -> None:
    if not adds_up(record):
        raise BrokenInvariant(f"a hand does not replay to its result: {record.decode()}")
