"""Chips on and off the table (C2): every buy-in is a hold on a wallet, which the game takes or gives back."""

from typing import Literal

from msgspec import Struct, field

from fullring.bots import NICKNAMES
from fullring.cash.buy_ins import add_to_stack, addable, bot_stack, check_top_up, most, top_up_to, within
from fullring.cash.commands import SendHome, Sit
from fullring.cash.departures import BARRED_MS, Departures, departure
from fullring.cash.free_blinds import FreeBlinds
from fullring.cash.pit import Pit
from fullring.cash.sitting import Owed, Sitting
from fullring.cash.views import Parting, StoodUp, TopUpFailed
from fullring.game import Answer, PlayerId, Refusal, Step
from fullring.game.till import Purse
from fullring.table.seat import Seat
from fullring.table.views import Pause

LAST_LOOK_MS = 5000


class ChipsState(Struct):
    asked: dict[PlayerId, Literal["player", "table"]] = {}
    """Holds that have yet to be answered, one at most for each player, and whose idea each was."""
    departures: Departures = field(default_factory=Departures)
    removed: list[PlayerId] = []
    """Those whom staff have told to leave after this hand."""
    sent_home: list[PlayerId] = []


class Chips:
    def __init__(self, state: ChipsState, pit: Pit, free_blinds: FreeBlinds) -> None:
        self.state, self._pit, self._seats, self._free_blinds = state, pit, pit.seats, free_blinds

    def total(self) -> int:
        return sum(seat.stack + self._pit.sitting(seat).chips_coming for _, seat in self._seats.taken())

    def topping_up(self) -> bool:
        """Whether chips that the table asked for come with the next commit. Nobody else can hold up a deal."""
        return "table" in self.state.asked.values()

    def may_add(self, seat: Seat) -> tuple[int, int] | None:
        """The least and the most that this player can buy now."""
        settings = self._pit.settings
        short = settings.short_buy and self._pit.sitting(seat).short_buy == "unused"
        return None if seat.leaving else addable(settings, self._has(seat), short)

    def may_bring(self, player: PlayerId, now: int) -> tuple[int, int]:
        """The least and the most that this player can sit down with."""
        settings = self._pit.settings
        return self.state.departures.buy_in(player, settings.min_buy_in, most(settings), settings.coming_back, now)

    def sit(self, player: PlayerId, command: Sit, free: list[int], step: Step) -> None:
        settings = self._pit.settings
        if command.seat not in (None, *free):
            raise Refusal("seat-taken")
        within(command.buy_in, *self.may_bring(player, step.now))
        purse = Purse(None if command.pays_in == settings.currency else command.pays_in)
        self._ask(player, command.buy_in, purse, "player", step)
        old_seat = self.state.departures.of(player, step.now).seat
        number = next(n for n in (command.seat, old_seat, self._seats.roomiest(), *free) if n is not None and n in free)
        sitting = self._pit.sitting(self._keep_seat(number, player, step.nickname, step))
        sitting.purse, sitting.wishes, sitting.wait_for_big_blind = purse, command.wishes, command.wait_for_big_blind

    def seat_bots(self, seats: list[int], step: Step) -> None:
        settings = self._pit.settings
        for n, nickname in enumerate(NICKNAMES[: settings.bots], 1):
            player, free = f"bot-{n}", [number for number in self._seats.free() if number in seats]
            if free and not self._seats.find(player) and player not in self.state.asked:
                spot = n * settings.seats // (settings.bots + 1)  # spread out, so that people can sit among them
                self._ask(player, bot_stack(settings), Purse(), "table", step)
                self._keep_seat(spot if spot in free else free[-1], player, nickname, step).bot = True

    def add(self, seat: Seat, amount: int, step: Step) -> None:
        if seat.leaving:
            raise Refusal("leaving")
        allowed, sitting = self.may_add(seat), self._pit.sitting(seat)
        if allowed is None:
            raise Refusal("stack-at-maximum")
        within(amount, *allowed)
        self._ask(seat.player, amount, sitting.purse, "player", step)
        if self._has(seat) + amount < self._pit.settings.min_buy_in:
            sitting.short_buy = "coming"

    def set_top_up(self, seat: Seat, to: int | None) -> None:
        check_top_up(self._pit.settings, to)
        self._pit.sitting(seat).auto_top_up = to

    def answer(self, answer: Answer, step: Step) -> None:
        player, till = answer.player, self._pit.till
        asker, seat = self.state.asked.pop(player), self._seats.find(player)
        sitting = self._pit.sitting(seat) if seat else Sitting()
        till.take(answer, "buy-in", step)
        till.note_purchase(answer, sitting.purse)
        if seat is None:
            till.pay_wallet(player, answer.held, sitting.purse, "refund", step)
        elif seat.arriving and answer.held:
            seat.stack, seat.arriving = answer.held, False
        elif seat.arriving:
            self._give_up_seat(seat)
        elif answer.held:
            sitting.chips_coming += answer.held
            if not self._pit.dealer.holds_chips_of(player):
                self._deliver(seat, step)
        elif asker == "table":
            sitting.auto_top_up = None
            step.tell(player, TopUpFailed())
        elif sitting.short_buy == "coming" and not sitting.chips_coming:
            sitting.short_buy = "unused"

    def leave(self, seat: Seat, why: Parting, step: Step) -> None:
        if self._pit.dealer.holds_chips_of(seat.player):
            self.state.removed += [seat.player] * (why == "removed")
            self._pit.dealer.let_go(seat, step)
        else:
            self.stand_up(seat, why, step)

    def send_home(self, order: SendHome, step: Step) -> None:
        if (seat := self._seats.find(order.player)) is None:
            return
        holding = self._pit.dealer.holds_chips_of(seat.player)
        if holding and seat.player not in self.state.sent_home:
            self.state.sent_home.append(seat.player)
        if not holding or (order.at_once and not seat.leaving):
            self.leave(seat, "stopped", step)

    def after_hand(self, step: Step) -> None:
        for seat in self._seats.present():
            self._deliver(seat, step)
            if seat.player in self.state.sent_home:
                # Their page leaves the table when it hears, so they get to see how the hand ended first.
                step.tell(seat.player, Pause(min(2 * self._pit.settings.timing.pause_ms, LAST_LOOK_MS)))
                self.stand_up(seat, "stopped", step)
                continue
            if seat.leaving:
                self.stand_up(seat, "removed" if seat.player in self.state.removed else "left", step)
                continue
            sitting = self._pit.sitting(seat)
            to = top_up_to(self._pit.settings, seat, sitting.auto_top_up)
            if seat.sit_out == "next-hand":
                seat.go_away("chosen", step.now)
            if seat.stack < to and not seat.away and seat.player not in self.state.asked:
                self._ask(seat.player, to - seat.stack, sitting.purse, "table", step)
            if not seat.stack:
                seat.go_away("no-chips", step.now)
        self.state.removed, self.state.sent_home = [], []

    def stand_up(self, seat: Seat, why: Parting, step: Step) -> None:
        self._free_blinds.give_back(seat, renew=why in ("table-closed", "tournament"), step=step)
        number, was = self._seats.number_of(seat.player), self.state.departures.of(seat.player, step.now)
        sitting, settings = self._give_up_seat(seat), self._pit.settings
        amount = seat.stack + sitting.chips_coming
        self._pit.till.pay_wallet(seat.player, amount, sitting.purse, "cash-out", step)
        if not (seat.arriving or seat.bot):
            gone = departure(amount, settings.min_buy_in, settings.coming_back, step.now)
            gone.owed, gone.short_buy_used = sitting.owed, sitting.short_buy != "unused"
            gone.seat, gone.bank = was.seat if sitting.new else number, seat.bank
            gone.barred_until = (step.now + BARRED_MS) * (why == "removed")
            for player in self.state.departures.note(seat.player, gone, step.now):
                step.private.setdefault(player, [])  # so that they are sent their new place
        step.tell(seat.player, StoodUp(amount, why))

    def _has(self, seat: Seat) -> int:
        return self._pit.dealer.sure_stack(seat) + self._pit.sitting(seat).chips_coming

    def _ask(self, player: PlayerId, amount: int, purse: Purse, asker: Literal["player", "table"], step: Step) -> None:
        if player in self.state.asked:
            raise Refusal("buy-in-pending")
        self.state.asked[player] = asker
        self._pit.till.ask_wallet(player, amount, purse, step)

    def _keep_seat(self, number: int, player: PlayerId, nickname: str, step: Step) -> Seat:
        gone = self.state.departures.of(player, step.now)
        owed = Owed(gone.owed.big_blind or gone.seat not in (None, number), gone.owed.small_blind)
        self._pit.sittings[player] = Sitting(owed=owed, short_buy="used" if gone.short_buy_used else "unused")
        bank = self._pit.settings.timing.bank_seconds * 1000 if gone.bank is None else gone.bank
        seat = Seat(player, nickname, 0, bank, arriving=True)
        self._seats.ring[number] = seat
        return seat

    def _give_up_seat(self, seat: Seat) -> Sitting:
        self._seats.ring[self._seats.ring.index(seat)] = None
        return self._pit.sittings.pop(seat.player)

    def _deliver(self, seat: Seat, step: Step) -> None:
        sitting = self._pit.sitting(seat)
        if not sitting.chips_coming:
            return
        if short := sitting.short_buy == "coming":
            sitting.short_buy = "used"
        if over := add_to_stack(self._pit.settings, seat, sitting.chips_coming, short):
            self._pit.till.pay_wallet(seat.player, over, sitting.purse, "refund", step)
        sitting.chips_coming = 0
