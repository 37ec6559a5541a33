"""Who is dealt into the next hand of a cash game, and what they post (C4, C6, C9)."""

from msgspec import Struct, field, structs

from fullring.cash.departures import Departures
from fullring.cash.pit import Pit
from fullring.cash.programme import Programme
from fullring.cash.sitting import Owed, Sitting
from fullring.game import PlayerId, Step
from fullring.table.blinds import Positions, after, before, between, from_button, move_blinds
from fullring.table.dealer import Order
from fullring.table.seated_hand import Blind
from fullring.table.views import Stakes

Entry = tuple[Positions, list[Blind]]


class BeforeDeal(Struct):
    """What a void hand goes back to, since nobody has then paid a blind (C15)."""

    big_blind: tuple[int, PlayerId] | None
    programme: Programme
    debts: dict[PlayerId, tuple[bool, Owed]]


class LineupState(Struct):
    programme: Programme = field(default_factory=Programme)
    before_deal: BeforeDeal | None = None


class Lineup:
    def __init__(self, state: LineupState, pit: Pit, departures: Departures) -> None:
        self._state, self._pit, self._seats, self._departures = state, pit, pit.seats, departures

    def dues(self, sitting: Sitting) -> tuple[int, int]:
        """The live and the dead post that would deal this player in ahead of their big blind."""
        if not (sitting.new or sitting.owed):
            return 0, 0
        settings, stakes = self._pit.settings, self._pit.settings.stakes()
        to_join = sitting.new and settings.newcomers_post and len(self._regulars(self._ready())) > 2
        return stakes.big_blind * (to_join or sitting.owed.big_blind), stakes.small_blind * sitting.owed.small_blind

    def call(self, step: Step) -> Order | None:
        """Settle the next hand's players and note the blinds that others miss. None if there is no game."""
        settings, last, programme = self._pit.settings, self._pit.dealer.state.big_blind, self._state.programme
        debts = {player: (s.new, s.owed) for player, s in self._pit.sittings.items() if s.new or s.owed}
        self._state.before_deal = BeforeDeal(last, structs.replace(programme), debts)
        if last and (bomb_pot := self._bomb_pot()):
            return bomb_pot
        entry = (self._buy_button(last[0]) if last else None) or self._move_on(last, step)
        if entry is None:
            return None
        at, posts = entry
        for number in at.order:
            sitting = self._sitting(number)
            sitting.new, sitting.owed, sitting.wait_for_big_blind, sitting.orbits_missed = False, Owed(), False, 0
        stakes = programme.deal_hand(settings, len(at.order))
        return Order(stakes, at, posts + self._straddle(stakes, at, posts), settings.muck)

    def undo(self) -> None:
        if was := self._state.before_deal:
            self._pit.dealer.state.big_blind, self._state.programme = was.big_blind, was.programme
            for player, (new, owed) in was.debts.items():
                if sitting := self._pit.sittings.get(player):
                    sitting.new, sitting.owed = new, owed

    def _is_game(self, seats: list[int]) -> bool:
        return len(seats) > 1 and any(self._seats[n].online and not self._seats[n].bot for n in seats)

    def _bomb_pot(self) -> Order | None:
        """An extra hand, with a button of its own. The blinds stay where they are, and so do all debts."""
        settings, programme = self._pit.settings, self._state.programme
        if (bombs := programme.bomb_pot_due(settings)) is None:
            return None
        regulars = self._regulars(ready := self._ready())
        free = [n for n in ready if not (self._sitting(n).wait_for_big_blind or any(self.dues(self._sitting(n))))]
        if not self._is_game(regulars):
            return None
        programme.bomb_button = after(programme.bomb_button, regulars)
        at = Positions(from_button({*regulars, *free}, programme.bomb_button), None, None)
        return Order(programme.deal_bomb_pot(settings, bombs), at, (), settings.muck, bombs.boards)

    def _move_on(self, last: tuple[int, PlayerId] | None, step: Step) -> Entry | None:
        ready = self._ready()
        while last and len(ready) > 1 and (due := self._seats[after(last[0], ready)]).sit_out == "next-big-blind":
            due.go_away("chosen", step.now)
            ready = self._ready()
        if not self._is_game(ready):
            return None
        if last and len(regulars := self._regulars(ready)) > 1:
            at, posts = self._carry_on(ready, regulars, *last)
        else:
            # A table that starts has no debts. The house takes the first big blind if it can.
            bots = [number for number in ready if self._seats[number].bot]
            big_blind = after(last[0], ready) if last else step.chance.choice(bots or ready)
            at, posts = move_blinds(ready, before(big_blind, ready), still_there=True), []
        if last and at.big_blind is not None:
            self._note_missed(at.order, at.big_blind, *last)
        return at, posts

    def _carry_on(self, ready: list[int], regulars: list[int], last: int, last_player: PlayerId) -> Entry:
        big_blind, button = after(last, ready), before(last, regulars)
        dealt = {*regulars, big_blind}
        posts: list[Blind] = []
        for number in ready:
            sitting = self._sitting(number)
            on_button = sitting.new and between(button, number, last)
            if number in dealt or number == last or on_button or sitting.wait_for_big_blind:
                continue
            live, dead = self.dues(sitting)
            if not live and self._seats[number].stack <= dead:
                continue  # with only dead money in the pot, they could lose but not win
            dealt.add(number)
            posts += [(number, "live", live), (number, "dead", dead)]
        return move_blinds(dealt, last, last in dealt and self._seats[last].player == last_player), posts

    def _buy_button(self, last: int) -> Entry | None:
        """One player in the gap posts both blinds. The others' blinds wait a hand, when the buyer has the button."""
        settings, regulars = self._pit.settings, self._regulars(ready := self._ready())
        if not (settings.buy_button and settings.antes != "alone" and len(regulars) > 2 and self._is_game(regulars)):
            return None
        button = before(last, regulars)
        gap = [n for n in ready if between(button, n, last) and not self._sitting(n).wait_for_big_blind]
        if not (buyers := [n for n in gap if self._sitting(n).wishes.buy_button]):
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
        def owed(player: PlayerId, number: int, so_far: Owed) -> Owed:
            if between(last, number, big_blind):
                return Owed(big_blind=True, small_blind=True)
            return Owed(so_far.big_blind, small_blind=True) if player == last_player else so_far

        for number, seat in self._seats.taken():
            if number not in dealt:
                sitting = self._sitting(number)
                sitting.orbits_missed += between(last, number, big_blind)
                sitting.owed = sitting.owed if sitting.new else owed(seat.player, number, sitting.owed)
        # Standing up for a hand or two is no way round the blinds.
        for player, gone in self._departures.by_player.items():
            if gone.seat is not None:
                gone.owed = owed(player, gone.seat, gone.owed)

    def _sitting(self, number: int) -> Sitting:
        return self._pit.sitting(self._seats[number])

    def _ready(self) -> list[int]:
        return [number for number, seat in self._seats.taken() if seat.stack and not (seat.away or seat.leaving)]

    def _regulars(self, ready: list[int]) -> list[int]:
        return [number for number in ready if not ((sitting := self._sitting(number)).new or sitting.owed)]
