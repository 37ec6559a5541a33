"""House bots play a tournament in the real room, in simulated time."""

from collections.abc import Callable
from random import Random

from msgspec import json, structs
from sqlalchemy import Connection, delete, select

from fullring import ledger
from fullring.game import BrokenInvariant, Command, PlayerId
from fullring.money import HOUSE, MINT, Posting, wallet
from fullring.simulation.patron import Patron
from fullring.simulation.world import START, World
from fullring.store.schema import records
from fullring.tournament.checks import check
from fullring.tournament.clock import MINUTE
from fullring.tournament.commands import CancelTournament
from fullring.tournament.director import Director
from fullring.tournament.letters import Enter, Founder
from fullring.tournament.result import Result
from fullring.tournament.settings import TournamentSettings

GAME = "simulated"
HOUR = 60 * MINUTE
TICK_MS = MINUTE
BOT_MS = 4200
"""It gives a full table about 70 hands an hour, as online."""
LATE_SHARE, LEAST_ON_TIME = 0.2, 8


def for_bots(settings: TournamentSettings, players: int) -> TournamentSettings:
    """Once, for this field, at a human pace. Raises `Refusal` if the settings do not work for so many."""
    fitted = structs.replace(
        settings,
        min_players=min(settings.min_players, players),
        max_players=players,
        starts_at=START + HOUR + (settings.starts_at or 0) % HOUR if settings.start == "scheduled" else None,
        repeat=None,
        reopens=False,
        timing=structs.replace(settings.timing, bot_ms=settings.timing.bot_ms or BOT_MS),
    )
    check(fitted)
    return fitted


class Rehearsal:
    directs = Director

    def __init__(self, settings: TournamentSettings, players: int, seed: int, world: World | None = None) -> None:
        """`settings` come from `for_bots`."""
        self.world, self.settings, self._whim = world or World(seed), settings, Random(f"rehearsal {seed}")
        self.players = [f"Bot {number}" for number in range(1, players + 1)]
        self.hands = self._gone = 0
        self.on_hand: Callable[[bytes], object] | None = None
        """It gets each hand's record, which the database then drops."""
        self.world.database.write_now(self._fund)
        self.world.host(self.directs.new(GAME, settings))
        may_be_late = players - max(settings.smallest_field, LEAST_ON_TIME) if settings.late_registration else 0
        late = sum(self._whim.random() < LATE_SHARE for _ in range(may_be_late))
        self._on_time = players - late
        self._late = sorted(((self._whim.random() / 2, bot) for bot in self.players[self._on_time :]), reverse=True)
        """With the share of late registration that each misses."""
        for player in self.players[: self._on_time]:
            self.enter(player)

    @property
    def director(self) -> Director:
        director = self.world.room.machine(GAME)
        if not isinstance(director, Director):
            raise BrokenInvariant("the director has failed")
        return director

    @property
    def elapsed(self) -> int:
        """Since the start, breaks included."""
        state = self.director.venue.state
        return 0 if state.started is None else (state.ended or self.world.now) - state.started

    def play(self, cancel_at: int | None = None, on_tick: Callable[[], object] = lambda: None) -> Result:
        """`cancel_at` is in milliseconds from the start."""
        while not (venue := self.director.venue).over:
            if cancel_at is not None and venue.running and self.elapsed >= cancel_at:
                self.send(CancelTournament(venue.state.revision))
            self.play_on(TICK_MS if cancel_at is None else min(TICK_MS, max(1, cancel_at - self.elapsed)))
            on_tick()
        return self.result()

    def play_on(self, ms: int = TICK_MS) -> None:
        venue, world = self.director.venue, self.world
        if venue.running:
            self.let_in()
        world.hurry(ms if venue.state.started else max(1, (self.settings.starts_at or 0) - world.now))
        if world.room.faults:
            raise BrokenInvariant("a game has failed")
        self.collect_hands()

    def let_in(self) -> None:
        """Those who come late, and those who have gone out and may enter again."""
        venue, field, shown = self.director.venue, self.director.venue.field, self.director.shown
        if (closes := venue.clock.state.registration_ends) is None:
            return
        thinning = 2 * field.left <= self._on_time  # it might be over before they come
        while self._late and (thinning or self._late[-1][0] * closes <= venue.clock.played(self.world.now)):
            self.enter(self._late.pop()[1])
        before, self._gone = self._gone, field.entrants - field.left
        for player in [field[id].player for gone in range(before, self._gone) for id in field.exits.get(gone, ())]:
            if shown.entries(player).may_register:
                self.enter(player)

    def enter(self, player: PlayerId) -> None:
        self.send(Enter(Founder(player, player, bot=True)), player)

    def send(self, command: Command, sender: PlayerId = "host") -> bool:
        return self.world.room.submit(GAME, command, Patron(sender), self.world.new_id())

    def collect_hands(self) -> None:
        def take(connection: Connection) -> list[bytes]:
            hands = records.c.game != GAME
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
        return (1 + settings.re_entries) * entry + settings.rebuys * settings.buy_in

    def _fund(self, connection: Connection) -> None:
        """The house has enough for its guarantee and any cancellation."""
        settings, funds = self.settings, dict.fromkeys(map(wallet, self.players), self.allowance)
        funds[HOUSE] = 2 * settings.guarantee + sum(funds.values())
        credits = [Posting(MINT, to, amount, settings.currency, "credit") for to, amount in funds.items() if amount]
        ledger.post(connection, credits, self.world.now)
