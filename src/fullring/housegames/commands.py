"""What can be asked of a house table."""

from typing import Literal

from fullring.game import Command, Join, Purchase
from fullring.housegames.settings import HouseGameRules
from fullring.money import Amount

Choice = Literal["check", "fold", "call", "bet", "raise-1", "raise-2", "switch"]


class TakeStool(Join):
    pass


class LeaveStool(Command):
    """In mid-round, each decision left is a check or a fold."""


class PlaceBets(Purchase):
    """Deal. It names the round that it is for, so a repeat is stale."""

    round: int
    ante: Amount
    switch: Amount = 0
    side: Amount = 0
    """The AA bet, or the Bonus."""


class Choose(Purchase):
    turn: int
    choice: Choice


class ChangeRules(Command):
    """From the next round. Only the room sends it."""

    rules: HouseGameRules


class Croupier(Command):
    """The table's own alarm."""


HouseCommand = TakeStool | LeaveStool | PlaceBets | Choose
