"""Chips on and off the table (C2): every buy-in is a hold on a wallet, which the game takes or gives back."""

from typing import Literal

from msgspec import Struct

from fullring.bots import NICKNAMES
from fullring.cash.commands import Sit
from fullring.cash.settings import CashSettings
from fullring.cash.sitting import RETURN_MS, Departure, Owed, Sitting
from fullring.cash.views import StoodUp, TopUpFailed
from fullring.game import Answer, GameId, Hold, PlayerId, Refusal, Step
from fullring.money import MAX_AMOUNT, Posting, escrow, holds, wallet
from fullring.table.seat import Seat
from fullring.table.table import Table


class ChipsState(Struct):
    sittings: dict[PlayerId, Sitting] = {}
    asked: dict[PlayerId, Literal["player", "table"]] = {}
    """Holds that have yet to be answered, one at most for each player, and whose idea each was."""
    departures: dict[PlayerId, Departure] = {}


class Chips:
    def __init__(self, state: ChipsState, game: GameId, settings: CashSettings, table: Table) -> None:
        self.state, self._game, self._settings = state, game, settings
        self._seats, self._dealer = table.seats, table.dealer

    def total(self) -> int:
        return sum(seat.stack + self.state.sittings[seat.player].chips_coming for _, seat in self._seats.taken())

    def topping_up(self) -> bool:
        """Whether chips that the table asked for come with the next commit. Nobody else can hold up a deal."""
        return "table" in self.state.asked.values()

    def may_add(self, seat: Seat) -> tuple[int, int] | None:
        """The least and the most that this player can buy now."""
        has = self._dealer.sure_stack(seat) + self.state.sittings[seat.player].chips_coming
        return (
            (max(1, self._settings.min_buy_in - has), self._most - has)
            if has < self._most and not seat.leaving
            else None
        )

    def sit(self, player: PlayerId, command: Sit, step: Step) -> None:
        if self._seats.find(player):
            raise Refusal("already-seated")
        free = self._seats.free()
        if not free:
            raise Refusal("table-full")
        if command.seat is not None and command.seat not in free:
            raise Refusal("seat-taken")
        _within(command.buy_in, self._settings.min_buy_in, self._most)
        self._ask(player, command.buy_in, "player", step)
        self._keep_seat(self._seats.roomiest() if command.seat is None else command.seat, player, step.nickname, step)
        self.state.sittings[player].wait_for_big_blind = command.wait_for_big_blind

    def seat_bots(self, step: Step) -> None:
        count = self._settings.bots
        for n, nickname in enumerate(NICKNAMES[:count], 1):
            player, free = f"bot-{n}", self._seats.free()
            if free and not self._seats.find(player) and player not in self.state.asked:
                spot = n * self._settings.seats // (count + 1)  # spread out, so that people can sit among them
                self._ask(player, self._bot_stack, "table", step)
                self._keep_seat(spot if spot in free else free[-1], player, nickname, step).bot = True

    def add(self, seat: Seat, amount: int, step: Step) -> None:
        if seat.leaving:
            raise Refusal("leaving")
        allowed = self.may_add(seat)
        if allowed is None:
            raise Refusal("stack-at-maximum")
        _within(amount, *allowed)
        self._ask(seat.player, amount, "player", step)

    def set_top_up(self, seat: Seat, to: int | None) -> None:
        if to is not None:
            if not self._settings.auto_top_up:
                raise Refusal("auto-top-up-barred")
            _within(to, self._settings.min_buy_in, self._most)
        self.state.sittings[seat.player].auto_top_up = to

    def answer(self, answer: Answer, step: Step) -> None:
        player, amount = answer.request.player, answer.request.amount
        asker, seat = self.state.asked.pop(player), self._seats.find(player)
        if seat is None:
            self._move(holds(self._game), wallet(player), 0 if answer.refusal else amount, "refund", step)
        elif not answer.refusal:
            self._move(holds(self._game), escrow(self._game), amount, "buy-in", step)
            self.state.sittings[player].chips_coming += amount
            seat.arriving = False
            if not self._dealer.holds_chips_of(player):
                self._deliver(seat, step)
        elif seat.arriving:
            self._give_up_seat(seat)
        elif asker == "table":
            self.state.sittings[player].auto_top_up = None
            step.tell(player, TopUpFailed())

    def after_hand(self, step: Step) -> None:
        for seat in self._seats.present():
            self._deliver(seat, step)
            if seat.leaving:
                self.stand_up(seat, "left", step)
                continue
            to = self.state.sittings[seat.player].auto_top_up or 0
            if seat.bot and seat.stack < self._settings.min_buy_in:
                to = self._bot_stack
            if seat.sit_out == "next-hand":
                seat.go_away("chosen", step.now)
            if seat.stack < to and not seat.away and seat.player not in self.state.asked:
                self._ask(seat.player, to - seat.stack, "table", step)
            if not seat.stack:
                seat.go_away("no-chips", step.now)

    def stand_up(self, seat: Seat, why: Literal["left", "away-too-long", "table-closed"], step: Step) -> None:
        sitting = self._give_up_seat(seat)
        amount = seat.stack + sitting.chips_coming
        self._move(escrow(self._game), wallet(seat.player), amount, "cash-out", step)
        if not seat.arriving:
            gone = {who: gone for who, gone in self.state.departures.items() if step.now - gone.at < RETURN_MS}
            gone[seat.player] = Departure(step.now, sitting.owed)
            self.state.departures = {who: departure for who, departure in gone.items() if departure.owed}
        step.tell(seat.player, StoodUp(amount, why))

    @property
    def _most(self) -> int:
        return self._settings.max_buy_in or MAX_AMOUNT

    @property
    def _bot_stack(self) -> int:
        return min(self._most, max(self._settings.min_buy_in, 100 * self._settings.big_blind))

    def _ask(self, player: PlayerId, amount: int, asker: Literal["player", "table"], step: Step) -> None:
        if player in self.state.asked:
            raise Refusal("buy-in-pending")
        self.state.asked[player] = asker
        step.requests.append(Hold(player, amount, self._settings.currency, self._settings.name))

    def _keep_seat(self, number: int, player: PlayerId, nickname: str, step: Step) -> Seat:
        gone = self.state.departures.get(player)
        self.state.sittings[player] = Sitting(owed=gone.owed if gone and step.now - gone.at < RETURN_MS else Owed())
        seat = Seat(player, nickname, 0, self._settings.timing.bank_seconds * 1000, arriving=True)
        self._seats.ring[number] = seat
        return seat

    def _give_up_seat(self, seat: Seat) -> Sitting:
        self._seats.ring[self._seats.ring.index(seat)] = None
        return self.state.sittings.pop(seat.player)

    def _deliver(self, seat: Seat, step: Step) -> None:
        """Add bought chips to a stack. What a win has left no room for goes back, as does too little to restart on."""
        sitting = self.state.sittings[seat.player]
        fits = max(0, min(sitting.chips_coming, self._most - seat.stack))
        if not seat.stack and fits < self._settings.min_buy_in:
            fits = 0
        self._move(escrow(self._game), wallet(seat.player), sitting.chips_coming - fits, "refund", step)
        if fits:
            seat.come_back("no-chips")
        seat.stack += fits
        sitting.chips_coming = 0

    def _move(self, source: str, target: str, amount: int, reason: str, step: Step) -> None:
        if amount:
            step.postings.append(Posting(source, target, amount, self._settings.currency, reason, self._settings.name))


def _within(amount: int, least: int, most: int) -> None:
    if not least <= amount <= most:
        raise Refusal("buy-in-out-of-range", least=least, most=most)
