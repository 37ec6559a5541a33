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


class Arrival(Struct):
    """A seat that is kept for someone while their wallet is asked."""

    seat: int
    nickname: str
    bot: bool
    wait_for_big_blind: bool


class ChipsState(Struct):
    sittings: dict[PlayerId, Sitting] = {}
    asked: dict[PlayerId, Arrival | Literal["add", "top-up"]] = {}
    """Holds that have yet to be answered; one at most for each player."""
    departures: dict[PlayerId, Departure] = {}


class Chips:
    def __init__(self, state: ChipsState, game: GameId, settings: CashSettings, table: Table) -> None:
        self.state, self._game, self._settings = state, game, settings
        self._seats, self._dealer = table.seats, table.dealer

    def total(self) -> int:
        return sum(seat.stack + self.state.sittings[seat.player].chips_coming for _, seat in self._seats.taken())

    def arrivals(self) -> dict[PlayerId, Arrival]:
        return {player: asked for player, asked in self.state.asked.items() if isinstance(asked, Arrival)}

    def may_add(self, seat: Seat) -> tuple[int, int] | None:
        """The least and the most that this player can buy now."""
        has = seat.stack + self.state.sittings[seat.player].chips_coming
        return (max(1, self._settings.min_buy_in - has), self._most - has) if has < self._most else None

    def sit(self, player: PlayerId, command: Sit, step: Step) -> None:
        if self._seats.find(player):
            raise Refusal("already-seated")
        free = self._free_seats()
        if not free:
            raise Refusal("table-full")
        if command.seat is not None and command.seat not in free:
            raise Refusal("seat-taken")
        _within(command.buy_in, self._settings.min_buy_in, self._most)
        seat = free[0] if command.seat is None else command.seat
        self._ask(player, command.buy_in, Arrival(seat, step.nickname, False, command.wait_for_big_blind), step)

    def seat_bots(self, step: Step) -> None:
        free, count = self._free_seats(), self._settings.bots
        for n, nickname in enumerate(NICKNAMES[:count]):
            player = f"bot-{n + 1}"
            if free and not self._seats.find(player) and player not in self.state.asked:
                # Spread round the table, so that people can sit among them.
                spot = (n + 1) * self._settings.seats // (count + 1)
                seat = spot if spot in free else free[-1]
                free.remove(seat)
                self._ask(player, self._bot_stack, Arrival(seat, nickname, True, False), step)

    def add(self, seat: Seat, amount: int, step: Step) -> None:
        if seat.leaving:
            raise Refusal("leaving")
        allowed = self.may_add(seat)
        if allowed is None:
            raise Refusal("stack-at-maximum")
        _within(amount, *allowed)
        self._ask(seat.player, amount, "add", step)

    def set_top_up(self, seat: Seat, to: int | None) -> None:
        if to is not None:
            if not self._settings.auto_top_up:
                raise Refusal("auto-top-up-barred")
            _within(to, self._settings.min_buy_in, self._most)
        self.state.sittings[seat.player].auto_top_up = to

    def answer(self, answer: Answer, step: Step) -> None:
        player, amount = answer.request.player, answer.request.amount
        asked, seat = self.state.asked.pop(player), self._seats.find(player)
        if answer.refusal:
            if asked == "top-up" and seat:
                self.state.sittings[player].auto_top_up = None
                step.tell(player, TopUpFailed())
        elif isinstance(asked, Arrival):
            self._move(holds(self._game), escrow(self._game), amount, "buy-in", step)
            self._arrive(player, asked, amount, step.now)
        elif seat:
            self._move(holds(self._game), escrow(self._game), amount, "buy-in", step)
            self.state.sittings[player].chips_coming += amount
            if not self._dealer.holds_chips_of(player):
                self._deliver(seat, step)
        else:
            self._move(holds(self._game), wallet(player), amount, "refund", step)

    def after_hand(self, step: Step) -> None:
        for _, seat in list(self._seats.taken()):
            self._deliver(seat, step)
            if seat.leaving:
                self.stand_up(seat, "left", step)
                continue
            to = self.state.sittings[seat.player].auto_top_up or 0
            if seat.bot and seat.stack < self._settings.min_buy_in:
                to = self._bot_stack
            if seat.sit_out == "next-hand":
                seat.go_away(step.now)
            if seat.stack < to and not seat.away and seat.player not in self.state.asked:
                self._ask(seat.player, to - seat.stack, "top-up", step)
            if not seat.stack:
                seat.go_away(step.now)

    def stand_up(self, seat: Seat, why: Literal["left", "away-too-long", "table-closed"], step: Step) -> None:
        sitting = self.state.sittings.pop(seat.player)
        self._seats.ring[self._seats.ring.index(seat)] = None
        amount = seat.stack + sitting.chips_coming
        self._move(escrow(self._game), wallet(seat.player), amount, "cash-out", step)
        recent = {player: gone for player, gone in self.state.departures.items() if step.now - gone.at < RETURN_MS}
        self.state.departures = recent | ({seat.player: Departure(step.now, sitting.owed)} if sitting.owed else {})
        step.tell(seat.player, StoodUp(amount, why))

    @property
    def _most(self) -> int:
        return self._settings.max_buy_in or MAX_AMOUNT

    @property
    def _bot_stack(self) -> int:
        return min(self._most, max(self._settings.min_buy_in, 100 * self._settings.big_blind))

    def _free_seats(self) -> list[int]:
        kept = {arrival.seat for arrival in self.arrivals().values()}
        return [number for number, seat in enumerate(self._seats.ring) if seat is None and number not in kept]

    def _ask(self, player: PlayerId, amount: int, why: Arrival | Literal["add", "top-up"], step: Step) -> None:
        if player in self.state.asked:
            raise Refusal("buy-in-pending")
        self.state.asked[player] = why
        step.requests.append(Hold(player, amount, self._settings.currency, self._settings.name))

    def _arrive(self, player: PlayerId, arrival: Arrival, stack: int, now: int) -> None:
        gone = self.state.departures.pop(player, None)
        owed = gone.owed if gone and now - gone.at < RETURN_MS else Owed()
        bank = self._settings.timing.bank_seconds * 1000
        self._seats.ring[arrival.seat] = Seat(player, arrival.nickname, stack, bank, bot=arrival.bot)
        self.state.sittings[player] = Sitting(owed=owed, wait_for_big_blind=arrival.wait_for_big_blind)

    def _deliver(self, seat: Seat, step: Step) -> None:
        """Add bought chips to a stack. What a win has left no room for goes back."""
        sitting = self.state.sittings[seat.player]
        fits = max(0, min(sitting.chips_coming, self._most - seat.stack))
        self._move(escrow(self._game), wallet(seat.player), sitting.chips_coming - fits, "refund", step)
        if fits and not seat.stack:
            seat.come_back()
        seat.stack += fits
        sitting.chips_coming = 0

    def _move(self, source: str, target: str, amount: int, reason: str, step: Step) -> None:
        if amount:
            step.postings.append(Posting(source, target, amount, self._settings.currency, reason, self._settings.name))


def _within(amount: int, least: int, most: int) -> None:
    if not least <= amount <= most:
        raise Refusal("buy-in-out-of-range", least=least, most=most)
