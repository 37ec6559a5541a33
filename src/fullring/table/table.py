"""A poker table: its seats and its dealer. The game around it decides who is dealt in, and when."""

from collections.abc import Iterable
from typing import Self

from msgspec import Struct

from fullring.game import BrokenInvariant, Command, Part, PlayerId, Presence, Refusal, Rename, Resume, Step
from fullring.table import openings, projection
from fullring.table.clock import Timing
from fullring.table.commands import (
    AutoTimeBank,
    Call,
    CallTime,
    ComeBack,
    Fold,
    RaiseTo,
    Seed,
    ShowCards,
    SitOut,
    TimeUp,
    UseTimeBank,
)
from fullring.table.dealer import Dealer, DealerState, Order, Strategy
from fullring.table.seat import Seat
from fullring.table.seated_hand import rules_for
from fullring.table.seats import Seats
from fullring.table.shoe import Shoe, next_decks, take_seed
from fullring.table.views import Felt, RabbitHunted, Seating, Showed


class TableState(Struct, omit_defaults=True):
    seats: Seats
    dealer: DealerState
    shoe: Shoe | None = None
    """For the next hand."""

    @classmethod
    def empty(cls, size: int) -> Self:
        return cls(Seats([None] * size), DealerState())


class Table:
    def __init__(self, state: TableState, timing: Timing, strategy: Strategy, blinds_off: bool = False) -> None:
        """`strategy` plays the house bots' seats. With `blinds_off`, whoever sits out is folded at once (T8)."""
        self.seats, self._timing, self._shoe = state.seats, timing, state.shoe
        self.dealer = Dealer(state.dealer, state.seats, timing, strategy, blinds_off)

    def saved(self) -> TableState:
        return TableState(self.seats, self.dealer.saved(), self._shoe)

    def seating(self) -> Seating:
        deal = self.dealer.deal
        return self.seats.view(deal.script.players if deal else None)

    def view(self, viewer: PlayerId | None) -> list[Part]:
        deal, coming = self.dealer.deal, [next_decks([self._shoe], [viewer or ""])] if self._shoe else []
        proof = openings.view(deal, viewer)
        return [self.seating(), *proof, self.dealer.felt(), projection.hole(deal, viewer), *coming]

    def restock(self, sizes: Iterable[int], step: Step) -> None:
        """Commit to the next hand's deck, in each size that it may have, if a person is there to send a seed (I4)."""
        if self._shoe is None and self.seats.people():
            self._shoe = Shoe.new(sizes, step.chance)
            step.public.append(next_decks([self._shoe]))

    def deal(self, order: Order, step: Step) -> None:
        """From the committed deck, unless only house bots are dealt in."""
        seats = [self.seats[number] for number in order.at.order]
        if not all(seat.bot for seat in seats):
            size, shoe, self._shoe = len(rules_for(order.stakes).game.deck), self._shoe, None
            shoe = shoe if shoe and size in shoe.sizes else Shoe.new([size], step.chance)
            order.sealed = shoe.draw(size, [seat.player for seat in seats])
        self.dealer.start(order, step)

    def apply(self, command: Command, step: Step) -> None:
        turns = self.dealer.turns
        match command:
            case Call() | Fold() | RaiseTo():
                self.dealer.act(command, step)
            case TimeUp():
                self.dealer.time_up(command.turn, step)
            case Seed():
                take_seed([self._shoe] if self._shoe else [], self.seats.of(step.player).player, command, step)
            case UseTimeBank():
                if not turns.start_bank(*turns.own(step.player, command.turn), step.now):
                    raise Refusal("no-time-bank")
                step.public.append(self.dealer.felt())
            case CallTime():
                caller, (clock, actor) = self.seats.of(step.player), turns.current(command.turn)
                if caller is actor or not turns.call_time(clock, step.now):
                    raise Refusal("cannot-call-time")
                step.public.append(self.dealer.felt())
            case ShowCards():
                self._show(command.hand, step)
            case AutoTimeBank():
                self.seats.of(step.player).auto_bank = command.on
            case SitOut():
                self._sit_out(command, step)
            case ComeBack():
                self._come_back(step)
            case Presence():
                seat = self.seats.of(command.player)
                seat.connect(command.online, step.now)
                if not seat.away:
                    self._refit_clock(seat, False, step)
            case Rename():
                self.seats.of(command.player).nickname = command.nickname
            case Resume():
                for seat in self.seats.people():
                    seat.connect(seat.player in command.online, step.now)
                    seat.restart_absence(step.now)
                if command.void:  # the game may have gone back in time, to before this deck was shown
                    self._shoe = None
                self.dealer.resume(command.void, step)
            case _:
                raise BrokenInvariant(f"a table cannot take {type(command).__name__}")

    def hunt_rabbit(self, number: int, step: Step) -> None:
        """Show everyone the board that a finished hand did not need (C16)."""
        deal, asker = self.dealer.deal, self.seats.number_of(step.player)
        if asker is None:
            raise Refusal("not-seated")
        over = deal and deal.script.number == number and not (self.dealer.in_play or deal.script.rabbit)
        if not (deal and over) or len(deal.hand.board) == deal.hand.rules.game.board_cards:
            raise Refusal("no-rabbit")
        deal.script.rabbit, state = True, self.dealer.state
        state.rests_until = max(state.rests_until, step.now + self._timing.pause_ms)
        view = projection.paid_out(deal)
        step.public += [*openings.salts(deal), RabbitHunted(asker, view.rabbit[0]), Felt(view)]

    def _show(self, number: int, step: Step) -> None:
        deal = self.dealer.deal
        hole = projection.hole(deal, step.player)
        if deal is None or step.player is None or hole.hand != number or not hole.may_show:
            raise Refusal("nothing-to-show")
        position = deal.script.players.index(step.player)
        deal.script.volunteered.append(position)
        step.public += [*openings.salts(deal), Showed(deal.script.seats[position], hole.cards), self.dealer.felt()]
        step.tell(step.player, projection.hole(deal, step.player))

    def _sit_out(self, command: SitOut, step: Step) -> None:
        seat = self.seats.of(step.player)
        idle = command.when == "next-hand" and not self.dealer.holds_chips_of(seat.player)
        if command.when == "now" or idle or seat.away:
            seat.go_away("chosen", step.now)
            self._refit_clock(seat, False, step)
        else:
            seat.sit_out = command.when

    def _come_back(self, step: Step) -> None:
        seat = self.seats.of(step.player)
        if seat.leaving:
            raise Refusal("leaving")
        if not seat.stack:
            raise Refusal("no-chips")
        was_away, seat.sit_out, seat.unanswered = seat.away, None, 0
        seat.come_back(was_away)
        if was_away:
            self._refit_clock(seat, True, step)

    def _refit_clock(self, seat: Seat, was_away: bool, step: Step) -> None:
        if self.dealer.turns.follow(seat, was_away, step.now):
            step.public.append(self.dealer.felt())
