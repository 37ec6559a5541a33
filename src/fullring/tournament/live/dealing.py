"""Tables with real dealers. They are no games and get no letters: to the director they are always between hands."""

from itertools import count

from fullring.game import GameId, Refusal, Step
from fullring.tournament.bounties import Bounties
from fullring.tournament.chart import Chart
from fullring.tournament.dealing import Dealing
from fullring.tournament.entry import Entry
from fullring.tournament.live.commands import SendPlayer
from fullring.tournament.live.state import LiveState
from fullring.tournament.live.views import Imbalance, SeatChange, Spot
from fullring.tournament.places import Places
from fullring.tournament.pool import Pool
from fullring.tournament.rebuys import Rebuys
from fullring.tournament.venue import Venue


class LiveDealing(Dealing):
    on_line = False

    def __init__(
        self, live: LiveState, venue: Venue, pool: Pool, places: Places, rebuys: Rebuys, bounties: Bounties
    ) -> None:
        super().__init__(venue, pool, places, rebuys, bounties)
        self._live, self._due = live, []
        self._seating.open_table = self._lowest_free_number
        self.spots = self._read_charts()
        """Where each entry sat at the end of the last step."""

    @property
    def all_ready(self) -> bool:
        return True

    def next_due(self) -> int | None:
        return None

    def whereabouts(self, entry: Entry) -> tuple[GameId | None, int | None]:
        return None, spot.seat if (spot := self.spots.get(entry.id)) else None

    def dismiss(self, entry: Entry, step: Step) -> None:
        self.look_at(entry.table)

    def clear_up(self, step: Step) -> list[Chart]:
        """The table with the highest number is the next to break, as players expect."""
        while self._due:
            if (number := self._due.pop()[1]) in self._charts:
                self._carry_out_orders(self._charts[number], step)
        while len(self._charts) > self._seating.tables_needed:
            self._seating.break_up(max(self._charts, key=lambda chart: (not chart.count, chart.number)), step)
        return []

    def deal(self, newly_ready: list[Chart], hold: bool, step: Step) -> None:
        pass

    def tell_tables(self, step: Step, linger_ms: int = 0) -> None:
        """List whom staff must tell of a new seat. The draw is read from the charts."""
        live, before = self._live, self.spots
        self._seating.changed.clear()
        self.spots = self._read_charts()
        moved = {id: before.get(id) for id, spot in self.spots.items() if before and before.get(id) != spot}
        live.moves = {id: move for id, move in live.moves.items() if id in self.spots}
        for id, origin in moved.items():
            origin = untold.origin if (untold := live.moves.pop(id, None)) else origin
            if origin != self.spots[id]:
                live.moves[id] = SeatChange(live.issue(), id, self._field[id].seat.nickname, origin, self.spots[id])
        for entry in (self._field[id] for id in self.spots if not self._field[id].showed):
            with self._field.changing(entry):
                entry.showed = True  # only staff can tell a no-show
        if live.last and live.last.displaced is None:
            live.last.displaced = moved

    def imbalance(self) -> Imbalance | None:
        charts = sorted(self._charts, key=lambda chart: (chart.count, chart.number))
        if not charts or charts[-1].count <= charts[0].count + 1:
            return None
        free = [seat for seat, entry in enumerate(charts[0].ring) if entry is None]
        return Imbalance(charts[-1].number, charts[0].number, free)

    def send(self, entry: Entry, order: SendPlayer, step: Step) -> None:
        call = self.imbalance()
        if not (call and (call.table, call.to) == (entry.table, order.to) and order.seat in call.seats):
            raise Refusal("changed-meanwhile")
        self._seating.unseat(entry)
        self._seating.sit(entry, self._charts[order.to], step, order.seat)

    def put_back(self, entry: Entry, spot: Spot, step: Step) -> None:
        """Its table opens again if it was broken. If its seat has been taken, it gets another."""
        chart = self._charts[spot.table] if spot.table in self._charts else self._seating.add_chart(spot.table)
        if chart.ring[spot.seat] is None:
            self._seating.sit(entry, chart, step, spot.seat)
        else:
            self._seating.seat(entry, step)

    def _read_charts(self) -> dict[int, Spot]:
        return {id: Spot(chart.number, seat) for chart in self._charts for seat, id in chart.taken().items()}

    def _lowest_free_number(self, step: Step) -> int:
        number = next(number for number in count(1) if number not in self._charts)
        self._state.tables_opened = max(self._state.tables_opened, number)
        return number
