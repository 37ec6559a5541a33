"""A cash game, as a machine."""

from typing import Self

from msgspec import Struct, json

from fullring.bots import decide
from fullring.cash.chips import Chips, ChipsState
from fullring.cash.commands import AddChips, AutoTopUp, CashCommand, CloseTable, Leave, NextHand, Sit
from fullring.cash.lineup import Lineup
from fullring.cash.settings import CashSettings
from fullring.cash.sitting import AWAY_MS, AWAY_ORBITS
from fullring.cash.views import CashListing, CashTable, OwnSeat, Place
from fullring.game import (
    Alarm,
    Answer,
    Command,
    GameId,
    Machine,
    Part,
    PlayerId,
    Refusal,
    Resume,
    RuntimeCommand,
    Step,
)
from fullring.history import HandRecord, replay
from fullring.money import CURRENCIES, escrow
from fullring.table.clock import GRACE_MS
from fullring.table.commands import ComeBack, Fold, ShowCards, TableCommand, TimeUp
from fullring.table.recording import record
from fullring.table.seat import Seat
from fullring.table.table import Table, TableState

FIRST_DEAL_MS = 600
"""Lets a player who has just sat down see the table before the cards come."""


class CashState(Struct):
    settings: CashSettings
    listed: bool
    """An unlisted table is one player's practice, and closes behind them."""
    table: TableState
    chips: ChipsState
    next_hand: int | None = None
    """When to try a deal. None once there was no game, until someone changes that."""
    grace_until: int = 0
    closing: bool = False


def _lapses(seat: Seat, dealing: bool) -> int | None:
    """When an absent player's time is up. With no hands to miss turns in, being offline counts as absence."""
    since = seat.away_since or (None if dealing else seat.offline_since)
    return since and since + AWAY_MS


class CashGame(Machine):
    kind = "cash"
    version = 1
    commands = TableCommand | TimeUp | CashCommand | CloseTable | NextHand | RuntimeCommand

    def __init__(self, game: GameId, state: CashState) -> None:
        self.id, self._state, self.settings = game, state, state.settings
        self.table = Table(state.table, state.settings.timing, decide)
        self._chips = Chips(state.chips, game, state.settings, self.table)
        self._lineup = Lineup(self.table, state.chips.sittings, state.settings)

    @classmethod
    def new(cls, game: GameId, settings: CashSettings, listed: bool = True) -> Self:
        settings.check()
        return cls(game, CashState(settings, listed, TableState.empty(settings.seats), ChipsState()))

    @classmethod
    def restore(cls, game: GameId, checkpoint: bytes) -> Self:
        return cls(game, json.decode(checkpoint, type=CashState))

    @classmethod
    def adds_up(cls, record: bytes) -> bool:
        try:
            return bool(replay(json.decode(record, type=HandRecord)).agrees)
        except ValueError:
            return False

    def checkpoint(self) -> bytes:
        self._state.table = self.table.saved()
        return json.encode(self._state)

    def apply(self, command: Command, step: Step) -> None:
        dealer = self.table.dealer
        was_in_play, hands = dealer.in_play, dealer.state.hands
        self._carry_out(command, step)
        if step.journal_only:
            if isinstance(command, Fold) and step.player:
                step.tell(step.player, self._place(step.player))
            return
        hand_ended = not dealer.in_play and (was_in_play or dealer.state.hands != hands)
        if hand_ended:
            self._keep_record(step)
            self._chips.after_hand(step)
        if self._state.next_hand is None and not dealer.in_play and (hand_ended or not isinstance(command, NextHand)):
            self._state.next_hand = step.now + min(FIRST_DEAL_MS, self.settings.timing.pause_ms)
        step.public.append(self.table.seating())
        for player in {*step.private, *(seat.player for seat in self.table.seats.people())}:
            step.tell(player, self._place(player))

    def view(self, viewer: PlayerId | None) -> list[Part]:
        return [CashTable(self.settings, self._state.closing), *self.table.view(viewer), self._place(viewer)]

    def alarm(self) -> Alarm | None:
        state, dealer, people = self._state, self.table.dealer, self.table.seats.people()
        if dealer.in_play:
            return dealer.alarm()
        if self._chips.topping_up():
            return None
        if state.next_hand is None:
            lapses = [lapse for seat in people if (lapse := _lapses(seat, dealing=False))]
            return (min(lapses), NextHand()) if lapses else None
        expected = any(not (seat.online or seat.away) for seat in people) and not state.closing
        return max(state.next_hand, dealer.state.rests_until, state.grace_until if expected else 0), NextHand()

    def listing(self) -> CashListing:
        seats = self.table.seats.present()
        return CashListing(
            id=self.id,
            name=self.settings.name,
            groups=self.settings.groups,
            listed=self._state.listed,
            settings=self.settings,
            players=[seat.player for seat in seats],
            nicknames=[seat.nickname for seat in seats],
        )

    def players(self) -> list[PlayerId]:
        return [seat.player for seat in self.table.seats.people()]

    def balances(self) -> dict[tuple[str, str], int]:
        return {(escrow(self.id), self.settings.currency): self._chips.total()}

    def watchers_may_chat(self) -> bool:
        return self.settings.watchers_chat or not self.table.dealer.in_play

    def finished(self) -> bool:
        return self._state.closing and not (self._state.chips.sittings or self._state.chips.asked)

    def is_practice_of(self, player: PlayerId) -> bool:
        seat = self.table.seats.find(player)
        return seat is not None and not (seat.leaving or self._state.listed or self._state.closing)

    def _carry_out(self, command: Command, step: Step) -> None:
        seats = self.table.seats
        match command:
            case Sit() if step.player:
                if self._state.closing:
                    raise Refusal("table-closing")
                self._chips.sit(step.player, command, step)
            case Answer():
                self._chips.answer(command, step)
            case AddChips():
                self._chips.add(seats.of(step.player), command.amount, step)
            case AutoTopUp():
                self._chips.set_top_up(seats.of(step.player), command.to)
            case Leave():
                self._leave(step)
            case NextHand():
                self._next_hand(step)
            case CloseTable():
                self._close(step)
            case ComeBack():
                self.table.apply(command, step)
                sitting = self._state.chips.sittings[seats.of(step.player).player]
                sitting.wait_for_big_blind = command.wait_for_big_blind
            case Resume():
                self.table.apply(command, step)
                self._state.grace_until = step.now + GRACE_MS if seats.people() else 0
            case ShowCards():
                self.table.apply(command, step)
                self._keep_record(step)
            case _:
                self.table.apply(command, step)

    def _leave(self, step: Step) -> None:
        seat = self.table.seats.of(step.player)
        if self.table.dealer.holds_chips_of(seat.player):
            seat.leaving = True
            self.table.dealer.hurry(seat, step)
        else:
            self._chips.stand_up(seat, "left", step)

    def _close(self, step: Step) -> None:
        self._state.closing = True
        step.public.append(CashTable(self.settings, closing=True))

    def _next_hand(self, step: Step) -> None:
        state, seats = self._state, self.table.seats
        state.next_hand = None
        if not (state.listed or seats.people()):
            self._close(step)
        if state.closing:
            for _, seat in list(seats.taken()):
                self._chips.stand_up(seat, "table-closed", step)
        else:
            self._chips.seat_bots(step)
        called = None if self._chips.topping_up() else self._lineup.call(step)
        if called:
            state.grace_until = 0
            self.table.dealer.start(self.settings.stakes(), self.settings.muck, *called, step)
        else:
            self.table.dealer.clear(step)
        for seat in seats.people():
            orbits_over = not called or state.chips.sittings[seat.player].orbits_missed >= AWAY_ORBITS
            if orbits_over and (lapse := _lapses(seat, dealing=bool(called))) and lapse <= step.now:
                self._chips.stand_up(seat, "away-too-long", step)
                state.next_hand = None if called else step.now

    def _keep_record(self, step: Step) -> None:
        if deal := self.table.dealer.deal:
            step.records.append(
                record(deal, self.settings.name, self.settings.seats, CURRENCIES[self.settings.currency])
            )

    def _place(self, viewer: PlayerId | None) -> Place:
        number = self.table.seats.number_of(viewer)
        if number is None or (seat := self.table.seats[number]).arriving:
            return Place(None)
        sitting = self._state.chips.sittings[seat.player]
        live, dead = self._lineup.dues(sitting)
        return Place(
            OwnSeat(
                seat=number,
                sit_out=seat.sit_out,
                owes_live=live,
                owes_dead=dead,
                wait_for_big_blind=sitting.wait_for_big_blind,
                chips_coming=sitting.chips_coming,
                may_add=self._chips.may_add(seat),
                auto_top_up=sitting.auto_top_up,
                auto_time_bank=seat.auto_bank,
                bank=seat.bank,
            )
        )
