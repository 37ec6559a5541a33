"""Who is dealt into the next hand of a cash game, and what they post (C4, C6, C9)."""

from fullring.cash.pit import Pit
from fullring.cash.programme import Programme
from fullring.cash.sitting import Owed, Sitting
from fullring.game import PlayerId, Step
from fullring.table.blinds import Positions, after, before, between, from_button, move_blinds
from fullring.table.dealer import Order
from fullring.table.seated_hand import Blind
from fullring.table.views import Stakes


class Lineup:
    def __init__(self, pit: Pit, programme: Programme) -> None:
        self._pit, self._seats, self._programme = pit, pit.seats, programme

    def dues(self, sitting: Sitting) -> tuple[int, int]:
        """The live and the dead post that would deal this player in ahead of their big blind."""
        if not (sitting.new or sitting.owed):
            return 0, 0
        settings, stakes = self._pit.settings, self._pit.settings.stakes()
        to_join = sitting.new and settings.newcomers_post and len(self._regulars(self._ready())) > 2
        return stakes.big_blind * (to_join or sitting.owed.big_blind), stakes.small_blind * sitting.owed.small_blind

    def call(self, step: Step) -> Order | None:
        """Settle the next hand's players and note the blinds that others miss. None if there is no game."""
        settings, ready, last = self._pit.settings, self._ready(), self._pit.dealer.state.big_blind
        willing = [number for number in ready if not self._sitting(number).wait_for_big_blind]
        bombs = self._programme.bomb_pot_due(settings) if last and len(willing) > 1 else None
        while last and not bombs and len(ready) > 1:
            if (due := self._seats[after(last[0], ready)]).sit_out != "next-big-blind":
                break
            due.go_away("chosen", step.now)
            ready = self._ready()
        if len(ready) < 2 or not any(self._seats[n].online and not self._seats[n].bot for n in ready):
            return None
        if last and bombs:  # an extra hand: the blinds stay where they are, and so do all debts
            at = Positions(from_button(willing, before(last[0], willing)), None, None)
            return Order(self._programme.deal_bomb_pot(settings, bombs), at, (), settings.muck, bombs.boards)
        if last and len(regulars := self._regulars(ready)) > 1:
            at, posts = self._buy_button(ready, regulars, last[0]) or self._carry_on(ready, regulars, *last)
        else:
            # A table that starts has no debts. The house takes the first big blind if it can.
            bots = [number for number in ready if self._seats[number].bot]
            big_blind = after(last[0], ready) if last else step.chance.choice(bots or ready)
            at, posts = move_blinds(ready, before(big_blind, ready), still_there=True), []
        if last and at.big_blind is not None:
            self._note_missed(at.order, at.big_blind, *last)
        for number in at.order:
            sitting = self._sitting(number)
            sitting.new, sitting.owed, sitting.wait_for_big_blind, sitting.orbits_missed = False, Owed(), False, 0
        stakes = self._programme.deal_hand(settings, len(at.order))
        return Order(stakes, at, posts + self._straddle(stakes, at, posts), settings.muck)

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

    def _buy_button(self, ready: list[int], regulars: list[int], last: int) -> tuple[Positions, list[Blind]] | None:
        """One player in the gap posts both blinds. The others' blinds wait a hand, when the buyer has the button."""
        settings, button = self._pit.settings, before(last, regulars)
        buyers = [n for n in ready if between(button, n, last) and self._sitting(n).wishes.buy_button]
        if not (settings.buy_button and buyers):
            return None
        buyer, stakes = after(button, buyers), settings.stakes()
        posts: list[Blind] = [(buyer, "big-blind", stakes.big_blind), (buyer, "dead", stakes.small_blind)]
        return Positions(from_button([*regulars, buyer], button), None, None), posts

    def _straddle(self, stakes: Stakes, at: Positions, posts: list[Blind]) -> list[Blind]:
        settings = self._pit.settings
        if settings.straddle == "none" or at.big_blind is None or len(at.order) < 3:
            return []
        if stakes.limit == "fixed-limit" or not stakes.big_blind:
            return []
        amount, posting = settings.straddle_amount or 2 * stakes.big_blind, {seat for seat, _, chips in posts if chips}
        for number in [at.order[-1]] * (settings.straddle == "button") + [after(at.big_blind, at.order)]:
            covers = self._seats[number].stack >= amount + (0 if stakes.big_blind_ante else stakes.ante)
            if self._sitting(number).wishes.straddle and covers and number not in posting:
                return [(number, "straddle", amount)]
        return []

    def _note_missed(self, dealt: list[int], big_blind: int, last: int, last_player: PlayerId) -> None:
        for number, seat in self._seats.taken():
            sitting = self._sitting(number)
            if number in dealt:
                continue
            if between(last, number, big_blind):
                sitting.orbits_missed += 1
                if not sitting.new:
                    sitting.owed = Owed(big_blind=True, small_blind=True)
            elif seat.player == last_player and not sitting.new:
                sitting.owed = Owed(small_blind=True)

    def _sitting(self, number: int) -> Sitting:
        return self._pit.sitting(self._seats[number])

    def _ready(self) -> list[int]:
        return [number for number, seat in self._seats.taken() if seat.stack and not (seat.away or seat.leaving)]

    def _regulars(self, ready: list[int]) -> list[int]:
        return [number for number in ready if not ((sitting := self._sitting(number)).new or sitting.owed)]
