"""Who is dealt into the next hand of a cash game, and what they post to get in (C4, C6)."""

from collections.abc import Mapping

from fullring.cash.settings import CashSettings
from fullring.cash.sitting import Owed, Sitting
from fullring.game import PlayerId, Step
from fullring.table.blinds import Positions, after, before, between, move_blinds
from fullring.table.seated_hand import Blind
from fullring.table.table import Table


class Lineup:
    def __init__(self, table: Table, sittings: Mapping[PlayerId, Sitting], settings: CashSettings) -> None:
        self._seats, self._dealer, self._sittings, self._settings = table.seats, table.dealer, sittings, settings

    def dues(self, sitting: Sitting) -> tuple[int, int]:
        """The live and the dead post that would deal this player in ahead of their big blind."""
        stakes = self._settings.stakes()
        to_join = sitting.new and self._settings.newcomers_post and len(self._regulars(self._ready())) > 2
        return (
            stakes.big_blind if to_join or sitting.owed.big_blind else 0,
            stakes.small_blind if sitting.owed.small_blind else 0,
        )

    def call(self, step: Step) -> tuple[Positions, list[Blind]] | None:
        """Settle the next hand's players and note the blinds that others miss. None if there is no game."""
        ready, last = self._ready(), self._dealer.state.big_blind
        while last and len(ready) > 1 and (due := self._seats[after(last[0], ready)]).sit_out == "next-big-blind":
            due.go_away("chosen", step.now)
            ready = self._ready()
        if len(ready) < 2 or not any(self._seats[n].online and not self._seats[n].bot for n in ready):
            return None
        if last and len(regulars := self._regulars(ready)) > 1:
            at, posts = self._carry_on(ready, regulars, *last)
        else:
            # A table that starts has no debts. The house takes the first big blind if it can.
            bots = [number for number in ready if self._seats[number].bot]
            big_blind = after(last[0], ready) if last else step.chance.choice(bots or ready)
            at, posts = move_blinds(ready, before(big_blind, ready), still_there=True), []
        if last:
            self._note_missed(at, *last)
        for number in at.order:
            sitting = self._sitting(number)
            sitting.new, sitting.owed, sitting.wait_for_big_blind, sitting.orbits_missed = False, Owed(), False, 0
        return at, posts

    def _carry_on(
        self, ready: list[int], regulars: list[int], last: int, last_player: PlayerId
    ) -> tuple[Positions, list[Blind]]:
        big_blind, button = after(last, ready), before(last, regulars)
        dealt = {*regulars, big_blind}
        posts: list[Blind] = []
        for number in ready:
            sitting = self._sitting(number)
            on_button = sitting.new and between(button, number, last)
            if number in dealt or number == last or on_button or sitting.wait_for_big_blind:
                continue
            dealt.add(number)
            live, dead = self.dues(sitting)
            posts += [(number, "live", live), (number, "dead", dead)]
        return move_blinds(dealt, last, last in dealt and self._seats[last].player == last_player), posts

    def _note_missed(self, at: Positions, last: int, last_player: PlayerId) -> None:
        for number, seat in self._seats.taken():
            sitting = self._sitting(number)
            if number in at.order:
                continue
            if between(last, number, at.big_blind):
                sitting.orbits_missed += 1
                if not sitting.new:
                    sitting.owed = Owed(big_blind=True, small_blind=True)
            elif seat.player == last_player and not sitting.new:
                sitting.owed = Owed(small_blind=True)

    def _sitting(self, number: int) -> Sitting:
        return self._sittings[self._seats[number].player]

    def _ready(self) -> list[int]:
        return [number for number, seat in self._seats.taken() if seat.stack and not (seat.away or seat.leaving)]

    def _regulars(self, ready: list[int]) -> list[int]:
        return [number for number in ready if not ((sitting := self._sitting(number)).new or sitting.owed)]
