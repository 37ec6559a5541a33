"""House bots play a tournament in the real room, in simulated time."""

from collections.abc import Callable
from datetime import date
from random import Random

from msgspec import Struct, json, structs
from sqlalchemy import Connection, delete, select

from fullring import ledger
from fullring.game import BrokenInvariant, Command, PlayerId
from fullring.game.durations import HOUR, MINUTE
from fullring.money import HOUSE, MINT, Posting, wallet
from fullring.simulation.patron import Patron
from fullring.simulation.turnout import Turnout, day_ones
from fullring.simulation.world import START, World
from fullring.store.schema import records
from fullring.tournament.checks import check
from fullring.tournament.commands import CancelTournament, Register, Traveller
from fullring.tournament.director import Director
from fullring.tournament.formats import pool_kind
from fullring.tournament.formats.twister import MOST_BOOSTS
from fullring.tournament.letters import Enter, Founder
from fullring.tournament.result import Result
from fullring.tournament.settings import MOST_PLAYERS, TournamentSettings

GAME = "simulated"
TICK_MS = MINUTE
BOT_MS = 4200
"""It gives a full table about 70 hands an hour, as online."""


def for_bots(settings: TournamentSettings, players: int) -> TournamentSettings:
    """Once and alone, for this field, at a human pace. Raises `Refusal` if the settings do not work for so many."""
    fitted = structs.replace(
        settings,
        min_players=min(settings.min_players, players),
        max_players=min(MOST_PLAYERS, players * settings.entries_at_once),
        starts_at=START + HOUR + (settings.starts_at or 0) % HOUR if settings.start == "scheduled" else None,
        repeat=None,
        reopens=False,
        seats_only=False,
        live=False,
        satellite=settings.satellite and structs.replace(settings.satellite, target=None, direct_seat=False),
        timing=structs.replace(settings.timing, bot_ms=settings.timing.bot_ms or BOT_MS),
    )
    check(fitted)
    return fitted


def consent(player: PlayerId) -> Traveller:
    """Made up. Only a live qualifier keeps it."""
    return Traveller(player, date(1990, 1, 1), "Nowhere")


class DayEnd(Struct):
    elapsed: int
    bagged: int


class Rehearsal:
    directs = Director

    def __init__(self, settings: TournamentSettings, players: int, seed: int, world: World | None = None) -> None:
        """`settings` come from `for_bots`."""
        self.world, self.settings = world or World(seed), settings
        self.players = [f"Bot {number}" for number in range(1, players + 1)]
        self.hands = self._nights = 0
        self.day_ends: dict[int, DayEnd] = {}
        """Of each day that was played and adjourned."""
        self.on_hand: Callable[[bytes], object] | None = None
        """It gets each hand's record, which the database then drops."""
        self._gone: set[int] = set()
        self.world.database.write_now(self._fund)
        self.world.host(self.directs.new(GAME, settings))
        self._turnout = Turnout(settings, self.players, Random(f"rehearsal {seed}"))
        for nth in range(max(map(len, self._turnout.bookings.values()))):
            self.world.settle()  # a wallet is asked for one entry at a time
            for player, days in self._turnout.bookings.items():
                if nth < len(days):
                    self.enter(player, days[nth])

    @property
    def director(self) -> Director:
        director = self.world.room.machine(GAME)
        if not isinstance(director, Director):
            raise BrokenInvariant("the director has failed")
        return director

    @property
    def elapsed(self) -> int:
        """Since the start, with the breaks but not the nights. A day lasts to the end of its last tick."""
        state = self.director.venue.state
        return 0 if state.started is None else (state.ended or self.world.now) - state.started - self._nights

    def play(self, cancel_at: int | None = None, on_tick: Callable[[], object] = lambda: None) -> Result:
        """`cancel_at` counts as `elapsed` does."""
        while not (venue := self.director.venue).over:
            if cancel_at is not None and venue.state.started and self.elapsed >= cancel_at:
                self.send(CancelTournament(venue.state.revision))
                self._pass(0)
            else:
                self.play_on(TICK_MS if cancel_at is None else min(TICK_MS, cancel_at - self.elapsed))
            on_tick()
        return self.result()

    def play_on(self, ms: int = TICK_MS) -> None:
        """Between days, it goes straight to the next."""
        state, running = self.director.venue.state, self.director.venue.running
        if running:
            day = state.day
            self.let_in()
            self._pass(ms)
            if state.day != day:
                self.day_ends[day] = DayEnd(
                    self.elapsed, sum(it.in_it and it.day <= day for it in self.director.venue.field)
                )
        else:
            night = max(0, (self.director.listing().next_start or 0) - self.world.now)
            self._nights += night * (state.started is not None)
            self._pass(night)

    def let_in(self) -> None:
        """Those who come late, and those who have gone out and may enter again."""
        venue, field, shown = self.director.venue, self.director.venue.field, self.director.shown
        if (closes := venue.clock.state.registration_ends) is None or not venue.state.day < day_ones(self.settings):
            return
        day, late = venue.state.day, self._turnout.late[venue.state.day]
        thinning = 2 * field.left <= self._turnout.on_time[day]  # it might be over before they come
        while late and (thinning or late[-1][0] * closes <= venue.clock.played(self.world.now)):
            self.enter(late.pop()[1], day)
        for entry in [entry for entry in field if entry.status == "out" and entry.id not in self._gone]:
            self._gone.add(entry.id)
            if entry.day == day and not entry.merged and day in shown.entries(entry.player).open_days:
                self.enter(entry.player, day)

    def enter(self, player: PlayerId, day: int) -> None:
        self.send(Enter(Founder(player, player, bot=True), Register(day=day, traveller=consent(player))), player)

    def send(self, command: Command, sender: PlayerId = "host") -> bool:
        return self.world.room.submit(GAME, command, Patron(sender), self.world.new_id())

    def collect_hands(self) -> None:
        def take(connection: Connection) -> list[bytes]:
            hands = records.c.game.startswith(f"{GAME}-")
            in_order = select(records.c.body).where(hands).order_by(records.c.at, records.c.game, records.c.number)
            if bodies := list(connection.scalars(in_order)):
                connection.execute(delete(records).where(hands))
            return bodies

        for body in self.world.database.write_now(take):
            self.hands += 1
            if self.on_hand:
                self.on_hand(body)

    def result(self) -> Result:
        kept = select(records.c.body).where(records.c.game == GAME)
        return json.decode(self.world.database.read_now(lambda c: c.scalars(kept).one()), type=Result)

    @property
    def allowance(self) -> int:
        """A player's wallet, which pays for all that is on sale."""
        settings = self.settings
        entry = settings.buy_in + settings.fee + (settings.add_on.price if settings.add_on else 0)
        each_day = (settings.entries_at_once + settings.re_entries) * entry + settings.rebuys * settings.buy_in
        return day_ones(settings) * each_day + MOST_BOOSTS * settings.buy_in

    def _pass(self, ms: int) -> None:
        self.world.hurry(ms)
        if self.world.room.faults:
            raise BrokenInvariant("a game has failed")
        self.collect_hands()

    def _fund(self, connection: Connection) -> None:
        """The house has enough for its guarantee and any cancellation."""
        settings, funds = self.settings, dict.fromkeys(map(wallet, self.players), self.allowance)
        funds[HOUSE] = 2 * pool_kind(settings).backing_for(settings) + sum(funds.values())
        credits = [Posting(MINT, to, amount, settings.currency, "credit") for to, amount in funds.items() if amount]
        ledger.post(connection, credits, self.world.now)
