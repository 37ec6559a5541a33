"""One hand: forced bets, betting, pots and showdown. It knows positions and chips, not people."""

from fullring.hand.deal import Deal
from fullring.hand.hand import Hand
from fullring.hand.limit import LIMITS, Limit
from fullring.hand.post import Post
from fullring.hand.pot import Pot
from fullring.hand.refusal import IllegalAction
from fullring.hand.rules import Rules, cards_needed
from fullring.hand.showdown import Award, Result, Showdown

__all__ = [
    "LIMITS",
    "Award",
    "Deal",
    "Hand",
    "IllegalAction",
    "Limit",
    "Post",
    "Pot",
    "Result",
    "Rules",
    "Showdown",
    "cards_needed",
]
