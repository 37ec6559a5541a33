"""Each hand's exact share of the pot, over every board that can still come."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import TYPE_CHECKING

from fullring.cards.card import Cards, card_bit, read_cards
from fullring.cards.equity_runouts import Runouts
from fullring.cards.variant import Variant, find_variant

if TYPE_CHECKING:
    from mypy_extensions import i64


def equity(
    hands: Iterable[Cards], board: Cards = "", variant: str | Variant = "holdem", dead: Cards = ""
) -> list[float]:
    """Each hand's share of the pot. The board has 0, 3, 4 or 5 cards; `dead` cards are out of the deck."""
    shares = _shares(hands, board, find_variant(variant), dead)
    total = sum(shares)
    return [share / total for share in shares]


def pot_shares(
    holes: Sequence[Sequence[int]], board: Sequence[int], variant: Variant, dead: Sequence[int] = ()
) -> list[Fraction]:
    """`equity` as fractions, which add up to exactly 1."""
    shares = _shares(holes, board, variant, dead)
    total = sum(shares)
    return [Fraction(share, total) for share in shares]


def _shares(hands: Iterable[Cards], board: Cards, variant: Variant, dead: Cards) -> list[int]:
    if isinstance(hands, str) or not hasattr(hands, "__iter__"):
        raise ValueError("give the hands as a list, such as ['AhKh', 'QsQd']")
    holes = [variant.read(hand) for hand in hands]
    shown = variant.read(board)
    if not 2 <= len(holes) <= variant.max_players():
        raise ValueError(f"{variant.name} takes 2 to {variant.max_players()} hands, not {len(holes)}")
    if len(shown) not in variant.board_by_street:
        raise ValueError(f"a board has 0, 3, 4 or 5 cards, not {len(shown)}")
    known = variant.read(dead)
    known += shown
    for seat, hole in enumerate(holes):
        if len(hole) != variant.hole_cards:
            raise ValueError(f"{variant.name} takes {variant.hole_cards} hole cards; hand {seat + 1} has {len(hole)}")
        known += hole
    gone: i64 = 0
    for card in known:
        if gone & card_bit(card):
            read_cards(known)  # raises, and names the card
        gone |= card_bit(card)
    if len(variant.deck) - len(known) < variant.board_cards - len(shown):
        raise ValueError("too few cards are left to finish the board")
    return Runouts(holes, shown, gone, variant).shares()
