"""A cash table in a simulated room, played by name. It sees only what its patrons are sent."""

from fullring.cards import parse_cards
from fullring.cash.commands import Sit, Wishes
from fullring.cash.settings import CashSettings
from fullring.cash.views import CashTable, Place
from fullring.simulation import Patron, World
from fullring.table.commands import Call, Fold, RaiseTo
from fullring.table.dealer import Dealer
from fullring.table.seated_hand import rules_for
from fullring.table.views import Dealt, Felt, Hole, Posted, Seating

WALLET = 10_000
STAKES = {"name": "Test", "small_blind": 5, "big_blind": 10, "min_buy_in": 200, "max_buy_in": 1000, "seats": 9}


def stack_the_deck(monkeypatch, *decks):
    """Deal these cards, top first, hand after hand; the last deck repeats."""
    waiting = [parse_cards(deck) if isinstance(deck, str) else deck for deck in decks]
    monkeypatch.setattr(
        "fullring.table.dealer.top_cards",
        lambda deck, count, _: [
            *(top := waiting.pop(0) if len(waiting) > 1 else waiting[0]),
            *sorted({*deck} - {*top}),
        ][:count],
    )


class Cardroom:
    """Player A sits in seat 0, B in seat 1 and so on, unless told otherwise."""

    patron = Patron

    def __init__(self, players="", world=None, **settings):
        self.world = world or World(seed=1)
        self.game = self.world.open(CashSettings(**STAKES | settings))
        self.patrons = {}
        self.rail = self.connect("rail")
        for name in players:
            assert self.sit(name) is None

    def connect(self, name):
        if name not in self.patrons:
            self.patrons[name] = self.patron(name)
        self.world.room.watch(self.game, self.patrons[name])
        self.world.settle()
        return self.patrons[name]

    def disconnect(self, name):
        self.world.room.unwatch(self.game, self.patrons[name])
        self.world.settle()

    def restart(self, after=0, reconnect=True):
        self.world.now += after
        self.world.restart()
        for name in self.patrons if reconnect else ["rail"]:
            self.connect(name)

    def do(self, name, command, command_id=None):
        """Returns the refusal's code, or None."""
        command_id = command_id or self.world.new_id()
        self.world.room.submit(self.game, command, self.patrons[name], command_id)
        self.world.settle()
        self.refusal = self.patrons[name].receipts[command_id]
        return self.refusal and self.refusal.code

    def sit(self, name, buy_in=1000, seat=None, wait=False, **wishes):
        if name not in self.patrons:
            self.world.credit(name, WALLET)
            self.connect(name)
        return self.do(name, Sit(buy_in, ord(name) - ord("A") if seat is None else seat, wait, wishes=Wishes(**wishes)))

    @property
    def hand(self):
        return self.rail.views[self.game][Felt].hand

    @property
    def notices(self):
        return self.rail.views[self.game][CashTable]

    @property
    def seats(self):
        return {seat.player: seat for seat in self.rail.views[self.game][Seating].seats}

    @property
    def stacks(self):
        return {name: seat.stack for name, seat in self.seats.items()}

    @property
    def actor(self):
        return self.name_at(self.hand.turn.seat)

    @property
    def dealt_in(self):
        return "".join(sorted(player.player for player in self.hand.players))

    def name_at(self, seat):
        return next(player.player for player in self.hand.players if player.seat == seat)

    def place(self, name):
        return self.patrons[name].views[self.game][Place].seat

    def hole(self, name):
        return self.patrons[name].views[self.game][Hole]

    def events(self, kind, name="rail"):
        return [event for event in self.patrons[name].events if isinstance(event, kind)]

    @property
    def posts(self):
        """This hand's, as (player, kind, amount)."""
        events = self.rail.events
        start = max(n for n, event in enumerate(events) if isinstance(event, Dealt))
        return [(self.name_at(e.seat), e.kind, e.amount) for e in events[start:] if isinstance(e, Posted)]

    @property
    def positions(self):
        """Button, small blind and big blind, with a dash for none."""
        blinds = {kind: name for name, kind, _ in self.posts}
        return self.name_at(self.hand.button) + blinds.get("small-blind", "-") + blinds.get("big-blind", "-")

    def play(self, *moves):
        for move in moves:
            turn = self.hand.turn.id
            command = {"fold": Fold(turn), "call": Call(turn)}.get(move) or RaiseTo(turn, move)
            assert self.do(self.actor, command) is None

    def finish(self, move="fold"):
        while self.hand and not self.hand.over:
            self.play(move)

    def deal(self):
        """Fold out the hand in play, and wait for the next."""
        self.finish()
        dealt = len(self.events(Dealt))
        for _ in range(400):
            self.world.wait(100)
            if len(self.events(Dealt)) > dealt:
                return self.positions
        raise AssertionError("no hand was dealt")

    def deal_stacked(self, monkeypatch, board, **holes):
        """Deal the next hand with these hole cards, by player, and this board. Other cards are as they come."""

        def arranged(deck, count, _):
            order = self.world.room.machine(self.game).table.seats
            seats = dealing[0].at.order
            spare = sorted({*deck} - {*parse_cards(board + "".join(holes.values()))})
            size = rules_for(dealing[0].stakes).game.hole_cards
            hands = [
                parse_cards(holes.get(order[seat].player, "")) or [spare.pop(0) for _ in range(size)] for seat in seats
            ]
            return [*(card for lap in zip(*hands, strict=True) for card in lap), *parse_cards(board), *spare][:count]

        dealing, start = [], Dealer.start
        self.finish()
        with monkeypatch.context() as patch:
            patch.setattr(
                Dealer, "start", lambda dealer, order, step: dealing.append(order) or start(dealer, order, step)
            )
            patch.setattr("fullring.table.dealer.top_cards", arranged)
            return self.deal()

    def deal_until(self, positions):
        assert any(self.deal() == positions for _ in range(12))
