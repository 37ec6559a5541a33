"""A house table in a simulated room, played by name. It sees only what its patrons are sent."""

from fullring.cards import parse_cards
from fullring.housegames.commands import Choose, PlaceBets, TakeStool
from fullring.housegames.settings import DEFAULT_RULES
from fullring.housegames.table import HouseTable
from fullring.housegames.views import HouseFelt, OwnBox
from fullring.money import HOUSE
from fullring.simulation import Patron, World

WALLET, FLOAT = 100_000, 10_000_000


class Overheard(Patron):
    bytes_seen = b""

    def send(self, frame):
        self.bytes_seen += frame
        super().send(frame)


def stack_the_deck(monkeypatch, dealer, board, *seats):
    """A seat is its two cards, and then any two that it switches to."""

    def arranged(deck, count, _):
        spare = sorted({*deck} - {*parse_cards(dealer + board + "".join(seats))})
        fours = [[*parse_cards(seat), spare.pop(), spare.pop()][:4] for seat in seats]
        return [*parse_cards(dealer + board), *(card for four in fours for card in four), *spare][:count]

    monkeypatch.setattr("fullring.housegames.table.top_cards", arranged)


class Casino:
    patron = Overheard

    def __init__(self, game, players="A", rules=None, house=FLOAT, wallet=WALLET):
        self.world, self.patrons, self.name = World(seed=1), {}, game
        self.world.issue(HOUSE, house)
        owner = players if len(players) == 1 else None
        self.game = self.world.host(HouseTable.new("house", rules or DEFAULT_RULES[game], "chips", owner))
        for name in players:
            self.world.credit(name, wallet)
            self.connect(name)
            assert self.do(name, TakeStool()) is None

    def connect(self, name):
        self.world.room.watch(self.game, self.patrons.setdefault(name, self.patron(name)))
        self.world.settle()

    def restart(self, after=0):
        self.world.now += after
        self.world.restart()
        for name in self.patrons:
            self.connect(name)

    def do(self, name, command, command_id=None):
        """Returns the refusal's code, or None."""
        command_id = command_id or self.world.new_id()
        self.world.room.submit(self.game, command, self.patrons[name], command_id)
        self.world.settle()
        refusal = self.patrons[name].receipts[command_id]
        return refusal and refusal.code

    def bet(self, name="A", ante=100, side=0):
        return self.do(name, PlaceBets(self.felt.next_round, ante, ante * (self.name == "texas-switch"), side))

    def choose(self, choice, name="A"):
        return self.do(name, Choose(self.own(name).decision.turn, choice))

    def play(self, *choices, side=0):
        assert self.bet(side=side) is None
        for choice in choices:
            assert self.choose(choice) is None
        return {result.bet: result.net for result in self.felt.round.boxes[0].results}

    @property
    def felt(self):
        return next(iter(self.patrons.values())).views[self.game][HouseFelt]

    def own(self, name="A"):
        return self.patrons[name].views[self.game][OwnBox]

    def net(self, name="A"):
        return self.world.wallet(name) - WALLET
