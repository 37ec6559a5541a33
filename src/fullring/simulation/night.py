"""A night of cash games with crashes and failed commits. Whatever does not add up raises `BrokenInvariant`."""

from collections import Counter
from fractions import Fraction
from random import Random

from msgspec import Struct, field, json, structs
from sqlalchemy import false, select

from fullring import ledger
from fullring.cash.settings import CashSettings
from fullring.game import BrokenInvariant, GameId
from fullring.history import HandRecord
from fullring.money import HOUSE
from fullring.room.batch import Batch
from fullring.simulation.regular import Regular
from fullring.simulation.tables import OTHER_CURRENCY, random_table
from fullring.simulation.witness import Witness
from fullring.simulation.world import World
from fullring.store.schema import postings, records
from fullring.table.views import Felt, HandView

TICK_MS = 1000
WALLET = 2_000_000


class Tally(Struct):
    hands: int = 0
    commits: int = 0
    crashes: int = 0
    failed_commits: int = 0
    disconnects: int = 0
    repeats: int = 0
    features: Counter[str] = field(default_factory=Counter)
    """In how many hands each was used."""


class Night:
    def __init__(self, seed: int, tables: int = 12, mishaps: float = 0.01) -> None:
        """`mishaps` is the share of commits at which the room is killed or the database fails."""
        self.world, self._whim, self._mishaps = World(seed), Random(f"night {seed}"), mishaps
        self.tally = Tally()
        self._regulars: list[Regular] = []
        self._chips: dict[GameId, tuple[int, int]] = {}
        """The number of each table's latest hand, and the chips in it."""
        self._witnesses: list[Witness] = []
        self._set_rate()
        for currency in ("chips", OTHER_CURRENCY):
            self.world.issue(HOUSE, WALLET, currency)
        for _ in range(tables):
            self._open(random_table(self._whim))

    def play(self, hands: int) -> Tally:
        while self.tally.hands < hands:
            for _ in range(50):
                self._tick()
            self._check_views()
            self._check_hands()
            self._set_rate()
            self.world.database.write_now(lambda connection: ledger.tend(connection, self.world.now))
            self._audit()
        self.world.check_books()
        self._check_receipts()
        self.tally.disconnects = sum(regular.disconnects for regular in self._regulars)
        self.tally.repeats = sum(regular.repeats for regular in self._regulars)
        return self.tally

    def _open(self, settings: CashSettings) -> None:
        world, whim = self.world, self._whim
        game, others, crowd = world.open(settings), [regular.player for regular in self._regulars], dict[str, Regular]()
        for _ in range(min(settings.seats + 1, whim.randint(2, 8))):
            # Some sit at two tables on one wallet, and a few wallets run dry.
            player = whim.choice(others) if others and whim.random() < 0.2 else f"player{world.new_id()}"
            for currency in ("chips", OTHER_CURRENCY):
                world.credit(player, whim.choice((WALLET, WALLET, WALLET, settings.min_buy_in)), currency)
            regular = crowd[player] = Regular(player, game, world, whim)
            values = (settings.small_blind, settings.big_blind, settings.small_blind + settings.big_blind)
            for value in values * 2 if settings.free_blinds else ():
                regular.tickets.append(world.give_ticket(player, "free-blind", value, settings.currency))
        self._regulars += crowd.values()
        self._witnesses.append(Witness(game, crowd.values(), settings.antes == "big-blind"))

    def _set_rate(self) -> None:
        rate, now = Fraction(self._whim.randint(8000, 12_000), 10_000), self.world.now
        self.world.database.write_now(lambda connection: ledger.set_rate(connection, OTHER_CURRENCY, rate, now))

    def _audit(self) -> None:
        """It reads every posting, so in a long night it is done less and less often."""
        if self._whim.random() * self.tally.hands < 1000:
            self.world.check_books(hands=False)

    def _check_hands(self) -> None:
        for witness in self._witnesses:
            # The hand on the felt may yet be shown, or have its rabbit hunted.
            on_felt, number = self._hand(witness.game), records.c.number
            new = select(records.c.body).where(records.c.game == witness.game, number > witness.last_hand)
            new = new.where(number < on_felt.number).order_by(number) if on_felt else new.where(false())
            for body in self.world.database.read_now(lambda connection: connection.scalars(new).all()):  # noqa: B023
                witness.check(hand := json.decode(body, type=HandRecord))
                self.tally.hands += 1
                self.tally.features.update(_features(hand))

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
        self._audit()

    def _hand(self, game: GameId) -> HandView | None:
        machine = self.world.room.machine(game)
        return next(part.hand for part in machine.view(None) if isinstance(part, Felt)) if machine else None

    def _check_chips(self, game: GameId) -> None:
        if hand := self._hand(game):
            chips = sum(player.stack + player.bet for player in hand.players) + (0 if hand.over else sum(hand.pots))
            sold = {sale.seat: sale.amount for sale in hand.cashed_out}
            chips += hand.rake - sum(sold.values()) + sum(win.amount for win in hand.wins if win.seat in sold)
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
            if machine and view and view.current() != {type(it): it for it in machine.view(regular.player)}:
                raise BrokenInvariant(f"{regular.player}'s view of {regular.game} has drifted")


def _features(hand: HandRecord) -> set[str]:
    used = {
        "rake": hand.rake,
        "bomb pot": hand.first_street,
        "two boards": len(hand.boards) > 1,
        "cash-out": any(player.cashed_out for player in hand.players),
        "7-2": any(player.side for player in hand.players),
    }
    return {name for name, on in used.items() if on} | {post.kind for post in hand.posts}


def _untimed(hand: HandView | None) -> HandView | None:
    if hand is None or hand.turn is None:
        return hand
    return structs.replace(hand, turn=structs.replace(hand.turn, started=0, deadline=0, on_bank=False))
