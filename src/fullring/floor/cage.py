"""Selling and cashing chips (L1). Their value lies in the floor's escrow for as long as they are out."""

from msgspec import Struct

from fullring.cash.buy_ins import addable, most, within
from fullring.cash.commands import Wishes
from fullring.cash.sitting import Sitting
from fullring.floor import commands as c
from fullring.floor.premises import Premises
from fullring.floor.seating import Seating, guest_of
from fullring.floor.table import PhysicalTable
from fullring.game import Answer, PlayerId, Refusal, Step
from fullring.game.till import Purse
from fullring.money import CAGE, HOUSE, JACKPOT_RESERVE, wallet
from fullring.table.seat import Seat

FAR_OFF_BLINDS = 10


class Sale(Struct):
    """One that waits for the wallet."""

    order: c.SeatGuest | c.SellChips
    by: str


class CageState(Struct):
    sales: dict[PlayerId, Sale] = {}


def _is_far_off(table: PhysicalTable, seat: Seat, counted: int) -> bool:
    """Where hands are not recorded, all that is known is what those at the table have bought."""
    if table.sheet.recorded:
        return abs(counted - seat.stack) > FAR_OFF_BLINDS * table.settings.big_blind
    return counted > sum(other.stack for other in table.seats.present())


class Cage:
    def __init__(self, state: CageState, premises: Premises, seating: Seating) -> None:
        self._state, self._premises, self._seating = state, premises, seating

    def seat(self, order: c.SeatGuest, step: Step) -> None:
        """A wallet is asked first, and the seat is chosen again when it has answered."""
        table, _ = self._check_seat(order, step.now)
        if order.source == "wallet":
            self._ask(order, table, step)
        else:
            self._take_in(order, table, step)
            self._seat(order, step)

    def sell(self, order: c.SellChips, step: Step) -> None:
        table, seat = self._check_sale(order)
        if order.source == "wallet":
            self._ask(order, table, step)
        else:
            self._take_in(order, table, step)
            self._add(order, table, seat, step)

    def hear(self, answer: Answer, currency: str, step: Step) -> None:
        sale, till = self._state.sales.pop(answer.player), self._premises.till(currency, "")
        till.take(answer, "buy-in", step)
        if answer.refusal:
            return
        order, step.nickname = sale.order, sale.by
        try:
            if isinstance(order, c.SeatGuest):
                self._seat(order, step)
            else:
                self._add(order, *self._check_sale(order), step)
        except Refusal:  # the seat changed within the commit
            till.pay(wallet(answer.player), answer.held, "refund", step)
            line = self._premises.note("taken-back", step, order.guest)
            line.amount, line.currency, line.detail = answer.held, currency, "wallet"
        else:
            self._premises.count_chips(currency, answer.held)

    def stand_up(self, order: c.StandUp, step: Step) -> None:
        table, seat = self._premises.seated(order)
        self._premises.require_sold(table.settings.currency, order.counted)
        if _is_far_off(table, seat, order.counted) and not order.far_off:
            raise Refusal("count-far-off", field="counted", stack=seat.stack, currency=table.settings.currency)
        self._seating.give_up(table, seat.player, order.counted, step.now)
        line = self._premises.note("stood-up", step, guest_of(seat), table)
        line.amount, line.detail = order.counted, order.to
        if order.to != "keeps":
            self._pay_out(seat.player, order.counted, table.settings.currency, table.settings.name, order.to, step)

    def cash(self, order: c.CashChips, step: Step) -> None:
        if self._premises.where(order.guest.player):
            raise Refusal("chips-stay-on-the-table")
        self._premises.require_loose(order.currency, order.chips)
        self._pay_out(order.guest.player, order.chips, order.currency, "", order.to, step)
        line = self._premises.note("cashed", step, order.guest)
        line.amount, line.currency, line.detail = order.chips, order.currency, order.to

    def take_back(self, order: c.TakeBack, step: Step) -> None:
        premises, purse = self._premises, wallet(order.guest.player)
        if not order.reason.strip():
            raise Refusal("reason-needed", field="reason")
        if order.currency not in premises.state.chips_out:
            raise Refusal("no-such-currency", field="currency", currency=order.currency)
        till = premises.till(order.currency, " ".join(order.reason.split()))
        till.move(CAGE, purse, order.chips, "cash-in", step)
        till.move(purse, till.escrow, order.chips, "correction", step)
        premises.count_chips(order.currency, order.chips)
        line = premises.note("taken-back", step, order.guest)
        line.amount, line.currency, line.text = order.chips, order.currency, till.name

    def purchase(self, order: c.SmallPurchase, step: Step) -> None:
        """The house takes the chips, and owes the kitchen or the dealer."""
        table, seat = self._premises.seated(order)
        settings = table.settings
        if order.chips > (
            largest := min(settings.min_buy_in // 2, seat.stack if table.sheet.recorded else order.chips)
        ):
            raise Refusal("purchase-too-large", most=largest)
        self._premises.require_sold(settings.currency, order.chips)
        self._set_stack(table, seat, max(0, seat.stack - order.chips))
        self._take_out(table, HOUSE, order.chips, order.what, step)
        line = self._premises.note("purchase", step, guest_of(seat), table)
        line.amount, line.detail = order.chips, order.what

    def count(self, table: PhysicalTable, seat: Seat, counted: int, step: Step) -> None:
        self._premises.require_sold(table.settings.currency, counted)
        if counted != seat.stack:
            line = self._premises.note("counted", step, guest_of(seat), table)
            line.amount, line.detail = counted, str(counted - seat.stack)
            self._set_stack(table, seat, counted)
            table.fix_last_hand(seat.player)

    def empty_box(self, order: c.EmptyBox, step: Step) -> None:
        table = self._premises.look(order.table)
        if table.sheet.recorded:
            raise Refusal("box-is-recorded")
        if order.drop and not table.settings.jackpot:
            raise Refusal("no-jackpot")
        self._premises.require_sold(table.settings.currency, order.rake + order.drop)
        self.take_rake(table, order.rake, order.drop, step)
        line = self._premises.note("box", step, table=table)
        line.amount, line.detail = order.rake, str(order.drop)

    def take_rake(self, table: PhysicalTable, rake: int, drop: int, step: Step) -> None:
        self._take_out(table, HOUSE, rake, "rake", step)
        self._take_out(table, JACKPOT_RESERVE, drop, "jackpot-drop", step)

    def _take_out(self, table: PhysicalTable, account: str, chips: int, reason: str, step: Step) -> None:
        """No more than is out, which after a miscount may be less than the stacks show."""
        premises, currency = self._premises, table.settings.currency
        chips = min(chips, premises.state.chips_out.get(currency, 0))
        premises.till(currency, table.settings.name).pay(account, chips, reason, step)
        premises.count_chips(currency, -chips)

    def _pay_out(self, player: PlayerId, chips: int, currency: str, name: str, to: str, step: Step) -> None:
        self._premises.till(currency, name).pay_wallet(player, chips, Purse(cash=to == "cash"), "cash-out", step)
        self._premises.count_chips(currency, -chips)

    def _ask(self, order: c.SeatGuest | c.SellChips, table: PhysicalTable, step: Step) -> None:
        self._state.sales[order.guest.player] = Sale(order, step.nickname)
        till = self._premises.till(table.settings.currency, table.settings.name)
        till.ask_wallet(order.guest.player, order.chips, Purse(), step)

    def _take_in(self, order: c.SeatGuest | c.SellChips, table: PhysicalTable, step: Step) -> None:
        """Cash goes through the player's wallet, so that their statement has the evening whole."""
        premises, settings, purse = self._premises, table.settings, wallet(order.guest.player)
        if order.source != "own":
            till = premises.till(settings.currency, settings.name)
            till.move(CAGE, purse, order.chips, "cash-in" if order.source == "cash" else "floor-chips", step)
            till.move(purse, till.escrow, order.chips, "buy-in", step)
            premises.count_chips(settings.currency, order.chips)

    def _check_source(self, order: c.SeatGuest | c.SellChips, table: PhysicalTable) -> None:
        if order.guest.player in self._state.sales:
            raise Refusal("buy-in-pending")
        if order.source == "own":
            old = self._premises.where(order.guest.player) if isinstance(order, c.SeatGuest) else None
            held = seat.stack if old and old.sheet.recorded and (seat := old.seat_of(order.guest.player)) else 0
            self._premises.require_loose(table.settings.currency, order.chips - held)  # a marker's chips come along

    def _check_seat(self, order: c.SeatGuest, now: int) -> tuple[PhysicalTable, int]:
        premises, player = self._premises, order.guest.player
        if any(guest.player == player for guest in premises.state.removed):
            raise Refusal("removed-from-the-floor")
        if (old := premises.where(player)) and (not old.marker_of(player) or old.sheet.game == order.game):
            raise Refusal("already-seated")
        table, number = self._seating.choose(order, now)
        self._check_source(order, table)
        settings, departures = table.settings, premises.game(order.game).departures
        within(order.chips, *departures.buy_in(player, settings.min_buy_in, most(settings), settings.coming_back, now))
        return table, number

    def _seat(self, order: c.SeatGuest, step: Step) -> None:
        premises, guest = self._premises, order.guest
        chosen, number = self._check_seat(order, step.now)
        table, game = premises.table(chosen.number), premises.game(order.game)
        if (old := premises.where(guest.player)) and (held := old.seat_of(guest.player)):  # L5
            self._seating.give_up(old, guest.player, held.stack, step.now)
            premises.note("marker-void", step, guest, old).amount = held.stack
        gone, over = game.departures.of(guest.player, step.now), number not in table.free()
        sitting = Sitting(wishes=Wishes(buy_button=order.comes_in == "buy-button"), new=not over)
        if not over:
            sitting.owed, sitting.wait_for_big_blind = gone.owed, order.comes_in == "wait"
        sitting.short_buy = "used" if gone.short_buy_used else "unused"
        table.sit(number, Seat(guest.player, guest.nickname, order.chips, 0), sitting)
        game.waiting = [other for other in game.waiting if other.player != guest.player]
        premises.note_change(guest.player)
        line = premises.note("seated", step, guest, table)
        line.amount, line.detail = order.chips, order.source

    def _check_sale(self, order: c.SellChips) -> tuple[PhysicalTable, Seat]:
        table, seat = self._premises.seated(order)
        self._check_source(order, table)
        settings, sitting = table.settings, table.pit.sittings.get(seat.player)
        short = settings.short_buy and sitting is not None and sitting.short_buy == "unused"
        allowed = addable(settings, seat.stack, short) if table.sheet.recorded else (1, most(settings))
        if allowed is None:
            raise Refusal("stack-at-maximum")
        within(order.chips, *allowed)
        return table, seat

    def _add(self, order: c.SellChips, table: PhysicalTable, seat: Seat, step: Step) -> None:
        if seat.stack + order.chips < table.settings.min_buy_in and seat.player in table.pit.sittings:
            table.pit.sitting(seat).short_buy = "used"
        self._set_stack(table, seat, seat.stack + order.chips)
        line = self._premises.note("sold", step, guest_of(seat), table)
        line.amount, line.detail = order.chips, order.source

    def _set_stack(self, table: PhysicalTable, seat: Seat, stack: int) -> None:
        seat.stack = stack
        self._premises.note_change(seat.player)
