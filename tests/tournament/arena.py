"""A tournament in a simulated room, played by name. Its patrons follow their entries from table to table."""

from fullring import ledger
from fullring.cards import parse_cards
from fullring.money import HOUSE
from fullring.simulation import Patron, World
from fullring.table.clock import Timing
from fullring.table.commands import Call, Fold, RaiseTo
from fullring.table.dealer import Dealer
from fullring.table.views import Felt, Seating
from fullring.tournament.cancellation import preview
from fullring.tournament.commands import CancelTournament, Register
from fullring.tournament.director import Director
from fullring.tournament.settings import Level, Prizes, Structure, TournamentSettings
from fullring.tournament.views import AtTable, Entries, Progress

WALLET, FLOAT, MINUTE = 100_000, 10_000_000, 60_000
BASE = {
    "name": "Test",
    "buy_in": 1000,
    "stack": 1000,
    "structure": Structure((Level(10, 20, minutes=10),)),
    "prizes": Prizes("winner"),
    "timing": Timing(turn_seconds=3600),  # so that a test can let time pass in mid-hand
}
PAIRS = [rank + "s" + rank + "h" for rank in "AKQJT98654"]
BOARD = "2c2d3h3s7c"


def percent(*shares):
    return Prizes("percent", percent=shares)


def rig(monkeypatch, arena):
    """Earlier letters get better hands, unless `arena.best` puts others first or `arena.cards` names some."""
    start = Dealer.start

    def rigged(dealer, order, step):
        names = [dealer._seats[seat].player for seat in order.at.order]
        ranked = sorted(names, key=lambda name: ((arena.best + name).index(name), name))
        holes = [parse_cards(arena.cards.get(name) or PAIRS[ranked.index(name)]) for name in names]
        top = [card for lap in zip(*holes, strict=True) for card in lap] + parse_cards(arena.board)
        with monkeypatch.context() as patch:
            patch.setattr("fullring.table.dealer.top_cards", lambda deck, n, _: [*top, *sorted({*deck} - {*top})][:n])
            start(dealer, order, step)

    monkeypatch.setattr(Dealer, "start", rigged)


class Arena:
    def __init__(self, world=None, house=FLOAT, **settings):
        self.world = world or World(seed=1)
        if house and not world:
            self.world.issue(HOUSE, house)
        scheduled = {} if settings.get("start") == "when-full" else {"starts_at": self.world.now + MINUTE}
        own_prizes = {"prizes": Prizes()} if {"satellite", "twister"} & {*settings} else {}
        self.settings = TournamentSettings(**BASE | scheduled | own_prizes | settings)
        self.game = self.world.host(Director.new(f"event{self.world.new_id()}", self.settings))
        self.best, self.cards, self.board = "", {}, BOARD
        self.patrons, self.offline = {}, set()
        self.rail = self.connect("rail")

    # Connections

    def connect(self, name):
        if name not in self.patrons:
            self.patrons[name] = Patron(name)
            if not self.world.wallet(name):
                self.world.credit(name, WALLET)
        self.offline.discard(name)
        self.world.room.watch(self.game, self.patrons[name])
        self.settle()
        return self.patrons[name]

    def disconnect(self, *names):
        self.offline.update(names)
        for patron in (self.patrons[name] for name in names):
            for game in [game for game in patron.views if game != self.game]:
                self.world.room.unwatch(game, patron)
                del patron.views[game]
        self.settle()

    def restart(self, after=0, reconnect=True):
        self.world.now += after
        self.world.restart()
        for name, patron in self.patrons.items():
            patron.views.clear()
            self.world.room.watch(self.game, patron)
            self.offline.update([name] * (not reconnect and name != "rail"))
        self.settle()

    def settle(self):
        self.world.settle()
        room = self.world.room
        for name, patron in self.patrons.items():
            if name not in self.offline and self.game in patron.views:
                own = [entry.table for entry in self.entries(name) if entry.status == "playing"]
                for table in self.table_ids() if name == "rail" else own:
                    if table not in patron.views and table in room.listings:
                        room.watch(table, patron)
        self.world.settle()

    def wait(self, ms):
        until = self.world.now + ms
        while (wake := self.world.room.next_wake()) is not None and wake <= until:
            self.world.now = max(self.world.now, wake)
            self.settle()
        self.world.now = until

    # Commands

    def do(self, name, command, game=None, command_id=None):
        """Returns the refusal's code, or None."""
        patron, command_id = self.patrons.get(name) or self.connect(name), command_id or self.world.new_id()
        self.world.room.submit(game or self.game, command, patron, command_id)
        self.settle()
        self.refusal = patron.receipts[command_id]
        return self.refusal and self.refusal.code

    def register(self, names, **form):
        for name in names:
            assert self.do(name, Register(**form)) is None, self.refusal

    def begin(self):
        """Up to the first deal."""
        self.wait(max(0, (self.settings.starts_at or 0) - self.world.now) + 4 * self.settings.timing.pause_ms)

    def cancel(self, name="staff"):
        return self.do(name, CancelTournament(self.preview().revision))

    def play(self, table, all_in=()):
        """Finish the table's hand: these players put in all that they can, and the rest fold."""
        while (hand := self.hand(table)) and (turn := hand.turn):
            name = next(player.player for player in hand.players if player.seat == turn.seat)
            shove = RaiseTo(turn.id, turn.max_raise_to) if turn.max_raise_to else Call(turn.id)
            assert self.do(name, shove if name in all_in else Fold(turn.id), table) is None

    def clash(self, names):
        """These players, who share a table, go all-in. Then the run-out is shown."""
        self.play(self.table_of(names[0]), names)
        self.rest()

    def bust_one(self, table):
        """The worst hand at the table loses its chips to the best. Returns whose it was."""
        names = sorted(self.seated(table))
        self.play(table, [names[0], names[-1]])
        return names[-1]

    def rest(self):
        self.wait(10_000)

    def fold_round(self):
        for table in self.table_ids():
            self.play(table)
        self.rest()

    # What the patrons see

    @property
    def director(self):
        return self.world.room.machine(self.game)

    def preview(self):
        return preview(self.director.venue, self.director.pool)

    @property
    def progress(self):
        return self.rail.views[self.game][Progress]

    @property
    def stops(self):
        return [stop.reason for stop in self.progress.stops]

    def entries(self, name):
        return self.patrons[name].views[self.game][Entries].entries

    def entry(self, name):
        return self.entries(name)[-1]

    def finish_of(self, name):
        return self.entry(name).place, self.entry(name).prize

    def table_ids(self):
        venue = self.director and self.director.venue
        return [venue.table_id(chart.number) for chart in venue.charts] if venue else []

    def table_of(self, name):
        return self.entry(name).table

    def hand(self, table):
        view = self.rail.views.get(table)
        return view and view[Felt].hand

    def dealing(self, table):
        return bool((hand := self.hand(table)) and not hand.over)

    def waiting(self, table):
        return self.rail.views[table][AtTable].waiting

    def seated(self, table):
        return {seat.player: seat for seat in self.rail.views[table][Seating].seats}

    def stack(self, name):
        return self.seated(self.table_of(name))[name].stack

    def counts(self):
        return sorted(len(self.seated(table)) for table in self.table_ids())

    def events(self, kind, name="rail"):
        return [event for event in self.patrons[name].events if isinstance(event, kind)]

    def tickets(self, name):
        return self.world.database.read_now(lambda connection: ledger.tickets_of(connection, name, self.world.now))

    def net(self, name):
        return self.world.wallet(name) - WALLET

    @property
    def house_net(self):
        return self.world.balance(HOUSE) - FLOAT
