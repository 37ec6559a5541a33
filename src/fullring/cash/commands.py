"""What can be asked of a cash game, beyond what any table takes."""

from fullring.game import Command, Join, Purchase
from fullring.money import PositiveAmount


class Sit(Join):
    buy_in: PositiveAmount
    seat: int | None = None
    """None for any free seat."""
    wait_for_big_blind: bool = False


class AddChips(Purchase):
    amount: PositiveAmount


class AutoTopUp(Command):
    """After each hand, buy chips up to this stack; None turns it off."""

    to: PositiveAmount | None


class Leave(Command):
    pass


class CloseTable(Command):
    """Staff only: pay everyone out once the hand is over."""


class NextHand(Command):
    """The game's own alarm between hands: clear the felt, let go of lapsed seats, and deal if it can."""


CashCommand = Sit | AddChips | AutoTopUp | Leave
