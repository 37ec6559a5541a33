"""Simulated players who send seeds and check each hand, as the clients do."""

from random import Random

from msgspec import json
from sqlalchemy import select

from fullring.history import HandRecord
from fullring.protocol.inspector import Inspector
from fullring.protocol.socket import Ack, Refused, Snapshot, Update
from fullring.protocol.view import for_entry
from fullring.simulation import Patron
from fullring.speed.views import AtEntry
from fullring.store.schema import records
from tests.cardroom import Cardroom


def key_of(player):
    return Random(player).randbytes(16)


class Checking:
    """Mix it in before a `Patron`. A failed check raises out of the commit that delivered it."""

    def __init__(self, player, *more):
        super().__init__(player, *more)
        self.inspectors, self.unsent, self.flying, self.heard = {}, [], {}, []

    def take(self, message):
        if getattr(self, "connected", True):
            self.inspect(message)
        super().take(message)

    def inspect(self, message):
        self.heard.append(message)
        if isinstance(message, Ack | Refused) and message.id in self.flying:
            at, seed = self.flying.pop(message.id)
            self.inspectors[at].answered(seed, isinstance(message, Ack))
        if isinstance(message, Snapshot):
            for entry in range(sum(isinstance(part, AtEntry) for part in message.parts) or 1):
                self.inspectors.setdefault((message.game, entry), Inspector(self.player, key_of(self.player)))
        if isinstance(message, Snapshot | Update):
            for at, inspector in self.inspectors.items():
                if at[0] == message.game:
                    seeds = inspector.take(list(for_entry(message, at[1])), isinstance(message, Snapshot))
                    self.unsent += [(at, seed) for seed in seeds]

    def sow(self, world):
        unsent, self.unsent = self.unsent, []
        for at, seed in unsent:
            self.flying[id := world.new_id()] = at, seed
            world.room.submit(at[0], seed, self, id, at[1])

    @property
    def verdicts(self):
        return [verdict for inspector in self.inspectors.values() for verdict in inspector.verdicts]


class CheckingPatron(Checking, Patron):
    pass


class CheckedRoom(Cardroom):
    patron = CheckingPatron

    def sow(self, names=None):
        for name in names or self.patrons:
            self.patrons[name].sow(self.world)
        self.world.settle()

    def fates_of(self, name):
        return [verdict.seed for verdict in self.patrons[name].verdicts]

    def fates(self):
        return {name: patron.verdicts[-1].seed for name, patron in self.patrons.items()}


def kept_hands(world):
    bodies = world.database.read_now(lambda connection: connection.scalars(select(records.c.body)).all())
    return [json.decode(body, type=HandRecord) for body in bodies]
