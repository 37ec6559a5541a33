"""A Speed pool in a simulated room. Entry "A" is player A's first, and "A1" their second."""

from fullring.cash.commands import PauseTable, Sit
from fullring.cash.views import Place
from fullring.protocol.socket import Closed, Snapshot, Stalled, Update
from fullring.protocol.view import GameView
from fullring.simulation import Patron, World
from fullring.speed.commands import FastFold
from fullring.speed.game import SpeedPool
from fullring.speed.settings import PoolSettings
from fullring.speed.views import AtEntry, InPool
from fullring.table.commands import Call, Fold, RaiseTo
from fullring.table.views import Felt, Seating

WALLET = 10_000
STAKES = {"name": "Test", "small_blind": 5, "big_blind": 10, "min_buy_in": 200, "max_buy_in": 1000, "seats": 3}


class PoolPatron(Patron):
    """Follows each of its entries, and keeps every byte."""

    def __init__(self, player):
        super().__init__(player)
        self.entries, self.frames, self.told = [], [], []

    def send(self, frame):
        self.frames.append(frame)
        super().send(frame)

    def take(self, message):
        match message:
            case Snapshot():
                self.entries = [
                    GameView(message, n) for n in range(sum(isinstance(part, AtEntry) for part in message.parts))
                ]
            case Update():
                self.told += [event for view in self.entries for event in view.apply(message)]
            case Stalled() | Closed():
                self.entries = []
            case _:
                super().take(message)


def open_pool(world, settings):
    machine = SpeedPool.new(f"pool{world.new_id()}", settings)
    world.room.open(machine, Patron("host"), machine.id)
    world.settle()
    return machine.id


class Poolroom:
    def __init__(self, joining="", world=None, **settings):
        """The entries join during a pause, so that the first tables are full."""
        self.world = world or World(seed=1)
        self.game = open_pool(self.world, PoolSettings(**STAKES | settings))
        self.patrons = {}
        self.connect("rail")
        self.order(PauseTable(True))
        for entry in joining.split():
            assert self.join(entry) is None
        self.order(PauseTable(False))

    def connect(self, name):
        self.world.room.watch(self.game, self.patrons.setdefault(name, PoolPatron(name)))
        self.world.settle()

    def disconnect(self, name):
        self.world.room.unwatch(self.game, self.patrons[name])
        self.world.settle()

    def restart(self):
        self.world.restart()
        for name in self.patrons:
            self.connect(name)

    def send(self, name, number, command):
        """Returns the refusal's code, or None."""
        command_id = self.world.new_id()
        self.world.room.submit(self.game, command, self.patrons[name], command_id, number)
        self.world.settle()
        self.refusal = self.patrons[name].receipts[command_id]
        return self.refusal and self.refusal.code

    def do(self, entry, command):
        return self.send(entry[0], int(entry[1:] or 0), command)

    def order(self, order):
        return self.send("rail", 0, order)

    def join(self, entry, buy_in=1000, **more):
        if entry[0] not in self.patrons:
            self.world.credit(entry[0], WALLET)
            self.connect(entry[0])
        return self.do(entry, Sit(buy_in, **more))

    def view(self, entry):
        return self.patrons[entry[0]].entries[int(entry[1:] or 0)]

    def hand(self, entry):
        return self.view(entry)[Felt].hand

    def place(self, entry):
        return self.view(entry)[Place].seat

    def seat(self, entry):
        return next(seat for seat in self.view(entry)[Seating].seats if seat.player == entry[0])

    def company(self, entry):
        """From the button's left."""
        return [player.player for player in self.hand(entry).players]

    def actor(self, entry):
        """The entry whose turn it is at this entry's table."""
        hand = self.hand(entry)
        return self.entry_at(hand, next(player.player for player in hand.players if player.seat == hand.turn.seat))

    def entry_at(self, hand, name):
        views = enumerate(self.patrons[name].entries)
        return next(f"{name}{n or ''}" for n, v in views if v[Felt].hand and v[Felt].hand.number == hand.number)

    def told(self, name, kind):
        return [event for event in self.patrons[name].told if isinstance(event, kind)]

    def fast_fold(self, entry):
        return self.do(entry, FastFold(self.view(entry)[InPool].fast_fold or 0))

    def play(self, entry, *moves):
        """Make these moves at the table of an entry that stays there."""
        for move in moves:
            turn = self.hand(entry).turn.id
            command = {"fold": Fold(turn), "call": Call(turn)}.get(move) or RaiseTo(turn, move)
            assert self.do(self.actor(entry), command) is None
