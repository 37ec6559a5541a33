"""Runs one hand after another: deals, gives each turn its clock, and pays the stacks."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from random import Random
from typing import cast

from msgspec import Struct

from fullring.cards import shuffled
from fullring.game import Alarm, BrokenInvariant, PlayerId, Refusal, Step
from fullring.hand import Result, cards_needed
from fullring.table import projection, showdown
from fullring.table.blinds import Positions
from fullring.table.clock import AWAY_TURN_MS, GRACE_MS, Clock, Timing
from fullring.table.commands import Action, Call, Fold, RaiseTo, TimeUp
from fullring.table.seat import Seat
from fullring.table.seated_hand import CALL, FOLD, Blind, Script, SeatedHand, rules_for
from fullring.table.seats import Seats
from fullring.table.views import (
    BoardDealt,
    Dealt,
    Felt,
    HandView,
    Hole,
    Pause,
    Posted,
    PostKind,
    Stakes,
    Turn,
    Voided,
)

Strategy = Callable[[HandView, Hole, Random], Action]


class DealerState(Struct):
    hands: int = 0
    big_blind: tuple[int, PlayerId] | None = None
    """The seat and the player of the last one."""
    script: Script | None = None
    behind: list[int] = []
    """The hand's stacks when this was saved. If playing the script gives others, the rules have changed."""
    turn: int = 0
    clock: Clock | None = None
    """None between hands."""
    rests_until: int = 0
    """When the last hand has been on show long enough."""


class Dealer:
    def __init__(self, state: DealerState, seats: Seats, timing: Timing, strategy: Strategy) -> None:
        self.state, self._seats, self._timing, self._strategy = state, seats, timing, strategy
        self.deal: SeatedHand | None = None
        if state.script:
            with suppress(Refusal, ValueError):  # `resume` voids a hand that cannot be played again
                deal = SeatedHand(state.script)
                self.deal = deal if list(deal.hand.stacks) == state.behind else None

    def saved(self) -> DealerState:
        if self.deal:
            self.state.behind = list(self.deal.hand.stacks)
        return self.state

    @property
    def in_play(self) -> bool:
        return self.state.clock is not None

    def holds_chips_of(self, player: PlayerId) -> bool:
        script = self.state.script
        return self.in_play and script is not None and player in script.players

    def sure_stack(self, seat: Seat) -> int:
        """A player's stack: as it was dealt while they can still win, and what is left once they have folded."""
        if self.deal and self.holds_chips_of(seat.player):
            position = self.deal.script.players.index(seat.player)
            if self.deal.hand.folded[position]:
                return self.deal.hand.stacks[position]
        return seat.stack

    def felt(self) -> Felt:
        deal, clock = self.deal, self.state.clock
        if deal is None:
            return Felt(None)
        hand = deal.hand
        if clock is None or (actor := hand.actor) is None:
            return Felt(projection.paid_out(deal))
        seat = deal.script.seats[actor]
        turn = Turn(
            self.state.turn,
            seat,
            hand.to_call,
            hand.min_raise_to,
            hand.max_raise_to,
            not any(hand.bets),
            clock.started,
            clock.deadline,
            clock.on_bank,
            self._seats[seat].bank,
        )
        return Felt(projection.in_play(deal, turn))

    def alarm(self) -> Alarm | None:
        clock = self.state.clock
        return (clock.bot_acts or clock.deadline, TimeUp(self.state.turn)) if clock else None

    def start(self, stakes: Stakes, muck: bool, at: Positions, extra: Sequence[Blind], step: Step) -> None:
        """Deal a hand. `extra` holds further posts, by seat."""
        state, order = self.state, at.order
        seats = [self._seats[number] for number in order]
        blinds: list[Blind] = [(at.big_blind, "big-blind", stakes.big_blind), *extra]
        if at.small_blind is not None:
            blinds.insert(0, (at.small_blind, "small-blind", stakes.small_blind))
        rules = rules_for(stakes)
        state.hands += 1
        state.big_blind = (at.big_blind, self._seats[at.big_blind].player)
        state.script = Script(
            number=state.hands,
            started=step.now,
            stakes=stakes,
            muck=muck,
            seats=order,
            players=[seat.player for seat in seats],
            nicknames=[seat.nickname for seat in seats],
            stacks=[seat.stack for seat in seats],
            blinds=[(order.index(seat), kind, amount) for seat, kind, amount in blinds if amount],
            deck=shuffled(rules.game.deck, cards_needed(rules, len(order)), step.chance),
        )
        self._take_cards_back(step)
        deal = self.deal = SeatedHand(state.script)
        for seat in seats:
            seat.hands += 1
            seat.bank = self._timing.bank_after(seat.hands, seat.bank)
        step.public.append(Dealt(state.hands, order[-1]))
        step.public += [Posted(order[p.position], cast(PostKind, p.kind), p.amount) for p in deal.hand.posts]
        self._go_on(deal, step, tell_holes=True)

    def clear(self, step: Step) -> None:
        if self.state.script:
            self._take_cards_back(step)
            self.deal = self.state.script = self.state.clock = None
            step.public.append(Felt(None))

    def resume(self, void: bool, step: Step) -> None:
        script = self.state.script
        if script and self.deal and not void:
            if self.in_play:
                self._start_clock(self.deal, step, GRACE_MS)
                step.public.append(self.felt())
            return
        if script and self.in_play:
            step.public.append(Voided(script.number))
        self.clear(step)

    def act(self, action: Action, step: Step) -> None:
        deal, seat, clock = self._turn_of(step.player, action.turn)
        quiet = not (seat.away or clock.on_bank)
        self._play(deal, seat, _move(action), False, step)
        step.journal_only = quiet and self.in_play

    def use_bank(self, turn: int, step: Step) -> None:
        _, seat, clock = self._turn_of(step.player, turn)
        if not seat.bank or clock.on_bank:
            raise Refusal("no-time-bank")
        clock.start_bank(step.now, seat.bank)
        step.public.append(self.felt())

    def time_up(self, turn: int, step: Step) -> None:
        deal, seat, clock = self._on_turn(turn)
        if seat.bot:
            view = self.felt().hand
            if view is None:
                raise BrokenInvariant("a bot's turn with no hand")
            action = self._strategy(view, projection.hole(deal, seat.player), step.chance)
            self._play(deal, seat, _move(action), False, step)
            step.journal_only = self.in_play
        elif seat.bank and not (clock.on_bank or seat.away) and (seat.auto_bank or not seat.online):
            clock.start_bank(step.now, seat.bank)
            step.public.append(self.felt())
        else:
            seat.miss_turn(step.now)
            self._play(deal, seat, FOLD if deal.hand.to_call else CALL, True, step)

    def hurry(self, seat: Seat, step: Step) -> None:
        """Keep the table from waiting for a player who has just left or sat out."""
        deal, clock = self.deal, self.state.clock
        if deal and clock and self._on_turn(self.state.turn)[1] is seat:
            if seat.leaving:
                self._play(deal, seat, FOLD, True, step)
            elif not clock.on_bank:
                clock.deadline = min(clock.deadline, step.now + AWAY_TURN_MS)
                step.public.append(self.felt())

    def wait_for(self, seat: Seat, step: Step) -> None:
        """Give a player who comes back on their own turn the time that any turn has."""
        clock = self.state.clock
        if clock and not clock.on_bank and self._on_turn(self.state.turn)[1] is seat:
            clock.deadline = max(clock.deadline, clock.started + self._timing.turn_seconds * 1000)
            step.public.append(self.felt())

    def _on_turn(self, turn: int) -> tuple[SeatedHand, Seat, Clock]:
        deal, clock = self.deal, self.state.clock
        if deal is None or clock is None or turn != self.state.turn or (actor := deal.hand.actor) is None:
            raise Refusal("stale")
        return deal, self._seats[deal.script.seats[actor]], clock

    def _turn_of(self, player: PlayerId | None, turn: int) -> tuple[SeatedHand, Seat, Clock]:
        found = self._on_turn(turn)
        if found[1].player != player:
            raise Refusal("not-your-turn")
        return found

    def _play(self, deal: SeatedHand, seat: Seat, move: int, forced: bool, step: Step) -> None:
        clock = self.state.clock
        new_round = self._announce(deal, move, forced, step)
        if not forced:
            seat.answer_turn()
        if clock and clock.on_bank:
            seat.bank = max(0, min(seat.bank, clock.deadline - step.now))
        self._go_on(deal, step, tell_holes=new_round)

    def _announce(self, deal: SeatedHand, move: int, forced: bool, step: Step) -> bool:
        """Make a move and tell the table. Returns whether it opened a new betting round."""
        boards = deal.boards
        step.public.append(deal.play(move, forced))
        if deal.boards is boards:
            return False
        step.public.append(BoardDealt(0, deal.boards[0][len(boards[0]) :]))
        return True

    def _go_on(self, deal: SeatedHand, step: Step, tell_holes: bool) -> None:
        hand, seats = deal.hand, deal.script.seats
        while (actor := hand.actor) is not None and self._seats[seats[actor]].leaving:
            tell_holes |= self._announce(deal, FOLD, True, step)
        if hand.result:
            self._pay(deal, hand.result, step)
        else:
            # Tied to the time, so that no turn of a void hand can come back under the same id.
            self.state.turn = max(self.state.turn + 1, step.now)
            self._start_clock(deal, step, 0)
            step.public.append(self.felt())
        if tell_holes or hand.result:
            for player in deal.script.players:
                step.tell(player, projection.hole(deal, player))

    def _start_clock(self, deal: SeatedHand, step: Step, grace: int) -> None:
        seats = deal.script.seats
        seat = self._seats[seats[deal.hand.actor or 0]]
        allowed = AWAY_TURN_MS if seat.away else self._timing.turn_seconds * 1000
        clock = self.state.clock = Clock(step.now, step.now + allowed + grace)
        if seat.bot:
            watched = any(not (out or self._seats[n].bot) for n, out in zip(seats, deal.hand.folded, strict=True))
            clock.bot_acts = step.now + self._timing.thinking(step.chance, watched)

    def _pay(self, deal: SeatedHand, result: Result, step: Step) -> None:
        script, pause = deal.script, self._timing.pause_ms
        if sum(deal.hand.stacks) != sum(script.stacks):
            raise BrokenInvariant(f"hand {script.number} does not add up")
        for number, stack in zip(script.seats, deal.hand.stacks, strict=True):
            self._seats[number].stack = stack
        events = list(showdown.narrate(deal, result, pause // 2))
        step.public += events
        run_out = sum(event.ms for event in events if isinstance(event, Pause))
        self.state.clock = None
        self.state.rests_until = step.now + run_out + pause * (2 if result.shown else 1)

    def _take_cards_back(self, step: Step) -> None:
        for player in self.deal.script.players if self.deal else ():
            step.tell(player, projection.NO_HOLE)


def _move(action: Action) -> int:
    match action:
        case Call():
            return CALL
        case Fold():
            return FOLD
        case RaiseTo():
            return action.amount
