"""Being away from a seat: with a meal marker (L4), a money marker (L5), or neither."""

from fullring.cash.sitting import Owed
from fullring.floor import commands as c
from fullring.floor.cage import Cage
from fullring.floor.premises import Premises
from fullring.floor.seating import Seating, guest_of
from fullring.floor.table import Marker, PhysicalTable
from fullring.game import Refusal, Step
from fullring.game.durations import MINUTE

MINUTES = {"meal": 45, "money": 15}
MOST_AT_A_TABLE = {"meal": 1, "money": 2}
BETWEEN_MEALS_MS = 6 * 60 * MINUTE


class Markers:
    def __init__(self, premises: Premises, seating: Seating, cage: Cage) -> None:
        self._premises, self._seating, self._cage = premises, seating, cage

    def give(self, order: c.GiveMarker, step: Step) -> None:
        (table, seat), kind, state = self._premises.seated(order), order.kind, self._premises.state
        rule, number = "L4" if kind == "meal" else "L5", table.seats.number_of(seat.player)
        if number is None or table.marker_of(seat.player) or table.plays_over(seat.player):
            raise Refusal("on-a-marker")
        if sum(marker.kind == kind for marker in table.sheet.markers) >= MOST_AT_A_TABLE[kind]:
            raise Refusal("too-many-markers", rule=rule, most=MOST_AT_A_TABLE[kind])
        meals = {who: at for who, at in state.last_meals.items() if step.now < at + BETWEEN_MEALS_MS}
        if kind == "meal" and seat.player in meals:
            raise Refusal("meal-too-soon", minutes=-(-(meals[seat.player] + BETWEEN_MEALS_MS - step.now) // MINUTE))
        self._cage.count(table, seat, order.counted, step)
        table.fix_last_hand(seat.player)
        state.last_meals = meals | ({seat.player: step.now} if kind == "meal" else {})
        seat.go_away("chosen", step.now)
        table.sheet.markers.append(Marker(guest_of(seat), kind, number, step.now + MINUTES[kind] * MINUTE))
        self._premises.note_change(seat.player)
        line = self._premises.note("marker", step, guest_of(seat), table)
        line.amount, line.detail = seat.stack, kind

    def step_away(self, order: c.StepAway, step: Step) -> None:
        table, seat = self._premises.seated(order, between_hands=False)
        marker = table.marker_of(seat.player)
        if not order.away:
            if any(guest.player == seat.player for guest in self._premises.state.removed):
                raise Refusal("removed-from-the-floor")
            if marker:
                self._return(table, marker, step)
            seat.come_back(seat.away)
        elif not (seat.stack or marker or table.in_hand(seat.player)):  # neither chips nor a marker (L5)
            self._seating.give_up(table, seat.player, 0, step.now)
            self._premises.note("stood-up", step, guest_of(seat), table)
            return
        else:
            seat.go_away("chosen", step.now)
        self._premises.note_change(seat.player)

    def next_expiry(self) -> int | None:
        return min(
            (it.until for sheet in self._premises.sheets for it in sheet.markers if not it.expired), default=None
        )

    def expire(self, now: int) -> None:
        """It alerts staff, who decide what becomes of the seat."""
        for sheet in self._premises.sheets:
            for marker in sheet.markers:
                if marker.until <= now and not marker.expired:
                    self._premises.table(sheet.number)
                    marker.expired = True

    def _return(self, table: PhysicalTable, marker: Marker, step: Step) -> None:
        """Whoever played over keeps their chips, and heads the list."""
        if marker.held:
            other, game = table.seats[marker.seat], self._premises.game(table.sheet.game)
            if table.in_hand(other.player):
                raise Refusal("in-a-hand")
            self._seating.give_up(table, other.player, other.stack, step.now)
            game.left_a_feeder.pop(other.player, None)
            game.waiting.insert(0, guest_of(other))
            line = self._premises.note("stood-up", step, guest_of(other), table)
            line.amount, line.detail = other.stack, "keeps"
        if marker.played_over:
            sitting = table.pit.sittings[marker.guest.player]
            sitting.new, sitting.owed = False, Owed()
        table.sheet.markers.remove(marker)
        self._premises.note("returned", step, marker.guest, table)
