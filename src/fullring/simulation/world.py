"""A room whose clock, luck and crashes are in the caller's hands."""

from itertools import count
from random import Random

from fullring import ledger
from fullring.cash.game import CashGame
from fullring.cash.settings import CashSettings
from fullring.club import KINDS, readers
from fullring.game import BrokenInvariant, GameId, Machine, PlayerId
from fullring.game.durations import DAY
from fullring.money import MINT, Posting, wallet
from fullring.protocol.api_money import TicketKind
from fullring.room import Kinds, Room, audit
from fullring.room.batch import Batch, Outcome
from fullring.simulation.patron import Patron
from fullring.store import Database

START = 1_800_000_000_000


class World:
    def __init__(self, seed: int, kinds: Kinds = KINDS) -> None:
        self.now, self.luck = START, Random(seed)
        self.database, self.kinds = Database.in_memory(), kinds
        self._ids = count(1)
        self.restart()

    def restart(self) -> None:
        """Lose all that is in memory, watchers included, as a kill does."""
        self.room = self.database.write_now(
            lambda connection: Room(connection, self.kinds, lambda: self.now, self.luck.getrandbits)
        )

    def new_id(self) -> str:
        return str(next(self._ids))

    def open(self, settings: CashSettings, listed: bool = True) -> GameId:
        return self.host(CashGame.new(f"game{self.new_id()}", settings, listed))

    def host(self, machine: Machine) -> GameId:
        self.room.open(machine, Patron("host"), machine.id)
        self.settle()
        return machine.id

    def credit(self, player: PlayerId, amount: int, currency: str = "chips") -> None:
        self.issue(wallet(player), amount, currency)

    def issue(self, account: str, amount: int, currency: str = "chips") -> None:
        posting = Posting(MINT, account, amount, currency, "credit")
        self.database.write_now(lambda connection: ledger.transfer(connection, posting, self.now, self.new_id()))

    def give_ticket(self, player: PlayerId, kind: TicketKind, value: int, currency: str = "chips") -> int:
        ticket = (player, kind, value, currency, self.now + 30 * DAY, self.now, self.new_id())
        return self.database.write_now(lambda connection: ledger.issue_ticket(connection, *ticket))

    def wallet(self, player: PlayerId, currency: str = "chips") -> int:
        return self.balance(wallet(player), currency)

    def balance(self, account: str, currency: str = "chips") -> int:
        return self.database.read_now(lambda connection: ledger.balances(connection, account)).get(currency, 0)

    def write(self, batch: Batch) -> Outcome:
        return self.database.write_now(batch.write) if batch.needs_database else Outcome()

    def settle(self) -> None:
        """Commit until nothing more is due."""
        while batch := self.room.seal():
            self.room.committed(batch, self.write(batch))

    def wait(self, ms: int) -> None:
        """Let time pass, with each deadline met on the dot."""
        until = self.now + ms
        self.settle()
        while (wake := self.room.next_wake()) is not None and wake <= until:
            self.now = max(self.now, wake)
            self.settle()
        self.now = until

    def hurry(self, ms: int) -> None:
        """Like `wait`, but it commits only when a game needs an answer, and at the end."""
        until = self.now + ms
        self.settle()
        while (wake := self.room.next_wake()) is not None and wake <= until:
            self.now = max(self.now, wake)
            if self.room.ring_alarms():
                self.settle()
        self.now = max(self.now, until)
        self.settle()

    def read_records(self) -> None:
        self.database.write_now(lambda connection: readers.catch_up(connection, self.now))

    def check_books(self, hands: bool = True) -> None:
        faults = self.database.read_now(lambda connection: audit(connection, self.kinds, hands)).faults
        if faults:
            raise BrokenInvariant(" ".join(faults))
