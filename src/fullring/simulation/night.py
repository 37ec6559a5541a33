"""A night of cash games with crashes and failed commits. Whatever does not add up raises `BrokenInvariant`."""

from random import Random
from typing import get_args

from msgspec import Struct, structs
from sqlalchemy import func, select

from fullring.cash.settings import CashSettings
from fullring.game import BrokenInvariant, GameId
from fullring.room.batch import Batch
from fullring.simulation.regular import Regular
from fullring.simulation.world import World
from fullring.store.schema import postings, records
from fullring.table.clock import Timing
from fullring.table.views import Felt, HandView, LimitName, VariantName

TICK_MS = 1000
WALLET = 2_000_000


class Tally(Struct):
    hands: int = 0
    commits: int = 0
    crashes: int = 0
    failed_commits: int = 0
    disconnects: int = 0
    repeats: int = 0


def random_table(whim: Random) -> CashSettings:
    variant, limit = whim.choice(get_args(VariantName)), whim.choice(get_args(LimitName))
    big_blind, seats, practice = whim.choice((2, 5, 50)), whim.randint(2, 9), whim.random() < 0.15
    ante = whim.choice((0, 0, 1))
    return CashSettings(
        name="Simulated",
        currency="practice" if practice else "chips",
        variant=variant,
        limit=limit,
        small_blind=big_blind // 2,
        big_blind=big_blind,
        ante=ante,
        antes=whim.choice(("each", "big-blind", "alone")) if ante else "each",
        straight_over_trips=whim.random() < 0.5,
        min_buy_in=5 * big_blind,
        max_buy_in=None if limit == "fixed-limit" else 100 * big_blind,
        seats=seats,
        bots=min(2, seats - 1) if practice else 0,
        newcomers_post=whim.random() < 0.5,
        muck=whim.random() < 0.5,
        timing=Timing(pause_ms=whim.choice((0, 400))),
    )


class Night:
    def __init__(self, seed: int, tables: int = 12, mishaps: float = 0.01) -> None:
        """`mishaps` is the share of commits at which the room is killed or the database fails."""
        self.world, self._whim, self._mishaps = World(seed), Random(f"night {seed}"), mishaps
        self.tally = Tally()
        self._regulars: list[Regular] = []
        self._chips: dict[GameId, tuple[int, int]] = {}
        """The number of each table's latest hand, and the chips in it."""
        for _ in range(tables):
            settings = random_table(self._whim)
            game = self.world.open(settings)
            for _ in range(min(settings.seats, self._whim.randint(2, 8))):
                # Some sit at two tables on one wallet, and a few wallets run dry.
                others = [regular.player for regular in self._regulars if regular.game != game]
                player = f"player{self.world.new_id()}"
                if others and self._whim.random() < 0.2:
                    player = self._whim.choice(others)
                self.world.credit(player, self._whim.choice((WALLET, WALLET, WALLET, settings.min_buy_in)))
                self._regulars.append(Regular(player, game, self.world, self._whim))

    def play(self, hands: int) -> Tally:
        while self.tally.hands < hands:
            for _ in range(50):
                self._tick()
            self._check_views()
            self.world.check_books(hands=False)
            played = self.world.database.read_now(lambda c: c.scalar(select(func.count()).select_from(records))) or 0
            self.tally.hands = played
        self.world.check_books()
        self._check_receipts()
        self.tally.disconnects = sum(regular.disconnects for regular in self._regulars)
        self.tally.repeats = sum(regular.repeats for regular in self._regulars)
        return self.tally

    def _tick(self) -> None:
        world = self.world
        world.now += TICK_MS
        waiting = self._whim.sample(self._regulars, len(self._regulars))
        while (batch := world.room.seal()) or waiting:
            for _ in range(min(len(waiting), 1 + len(self._regulars) // 2)):  # they act while the commit is under way
                waiting.pop().tick()
            if world.room.faults:
                raise BrokenInvariant("a game failed")
            if batch:
                self.tally.commits += 1
                if self._whim.random() < self._mishaps:
                    self._mishap(batch)
                    return
                world.room.committed(batch, world.write(batch))
        for game in world.room.listings:
            self._check_chips(game)

    def _mishap(self, batch: Batch) -> None:
        world, written = self.world, self._whim.random() < 0.5
        if written:  # the commit went through, and nobody heard
            world.write(batch)
        if self._whim.random() < 0.3:
            self.tally.failed_commits += 1
            world.room.failed(batch)
            return
        self.tally.crashes += 1
        world.now += self._whim.choice((0, 5000, 600_000))
        world.restart()
        for regular in self._regulars:
            view = regular.views.get(regular.game)
            if view and not written and _untimed(view[Felt].hand) != _untimed(self._hand(regular.game)):
                raise BrokenInvariant(f"{regular.game} did not resume as {regular.player} last saw it")
            regular.drop(self._whim.randrange(5000))
        world.check_books(hands=False)

    def _hand(self, game: GameId) -> HandView | None:
        machine = self.world.room.machine(game)
        return next(part.hand for part in machine.view(None) if isinstance(part, Felt)) if machine else None

    def _check_chips(self, game: GameId) -> None:
        if hand := self._hand(game):
            chips = sum(player.stack + player.bet for player in hand.players) + (0 if hand.over else sum(hand.pots))
            number, before = self._chips.get(game, (0, 0))
            if number == hand.number and chips != before:
                raise BrokenInvariant(f"hand {number} of {game} went from {before} chips to {chips}")
            self._chips[game] = hand.number, chips

    def _check_receipts(self) -> None:
        """A purchase was charged if it was acknowledged, and not if it was refused."""
        charged = set(self.world.database.read_now(lambda c: c.scalars(select(postings.c.key)).all()))
        for regular in self._regulars:
            for id in regular.purchases & set(regular.receipts):
                if (regular.receipts[id] is None) != (f"{regular.game}:{regular.player}:{id}" in charged):
                    raise BrokenInvariant(f"{regular.player} was told the wrong thing about purchase {id}")

    def _check_views(self) -> None:
        """Updates must have brought every client to what a fresh snapshot would show."""
        self.world.settle()
        for regular in self._regulars:
            machine, view = self.world.room.machine(regular.game), regular.views.get(regular.game)
            if machine and view and list(view.parts.values()) != machine.view(regular.player):
                raise BrokenInvariant(f"{regular.player}'s view of {regular.game} has drifted")


def _untimed(hand: HandView | None) -> HandView | None:
    if hand is None or hand.turn is None:
        return hand
    return structs.replace(hand, turn=structs.replace(hand.turn, started=0, deadline=0, on_bank=False))
