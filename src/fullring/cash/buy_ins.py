"""How much a player may buy, at a table or in a pool (C2)."""

from fullring.cash.settings import CashSettings
from fullring.game import Refusal
from fullring.money import MAX_AMOUNT
from fullring.table.seat import Seat


def most(settings: CashSettings) -> int:
    return settings.max_buy_in or MAX_AMOUNT


def bot_stack(settings: CashSettings) -> int:
    return min(most(settings), max(settings.min_buy_in, 100 * settings.big_blind))


def addable(settings: CashSettings, has: int, short: bool = False) -> tuple[int, int] | None:
    least = max(1, settings.min_buy_in - has)
    if short:
        least = min(least, (settings.min_buy_in + 1) // 2)
    return (least, most(settings) - has) if has < most(settings) else None


def add_to_stack(settings: CashSettings, seat: Seat, bought: int, short: bool = False) -> int:
    """Returns what goes back: the chips that a win has left no room for, or too few to restart on."""
    fits = max(0, min(bought, most(settings) - seat.stack))
    if not (short or seat.stack) and fits < settings.min_buy_in:
        fits = 0
    if fits:
        seat.come_back("no-chips")
    seat.stack += fits
    return bought - fits


def check_top_up(settings: CashSettings, to: int | None) -> None:
    if to is not None:
        if not settings.auto_top_up:
            raise Refusal("auto-top-up-barred")
        within(to, settings.min_buy_in, most(settings))


def top_up_to(settings: CashSettings, seat: Seat, wished: int | None) -> int:
    """The stack to buy up to after a hand; 0 for none."""
    if seat.bot and seat.stack < settings.min_buy_in:
        return bot_stack(settings)
    return min(most(settings), max(settings.min_buy_in, wished)) if wished else 0


def within(amount: int, least: int, most: int) -> None:
    if not least <= amount <= most:
        raise Refusal("buy-in-out-of-range", least=least, most=most)
