"""The value of a hand, for callers whose cards still need checking."""

from __future__ import annotations

from typing import TYPE_CHECKING

from fullring.cards.card import Cards, card_bit, card_mask, read_cards
from fullring.cards.ranking import STANDARD
from fullring.cards.variant import Variant, find_variant

if TYPE_CHECKING:
    from mypy_extensions import i64


def evaluate(cards: Cards, board: Cards | None = None, variant: str | Variant = "holdem") -> int:
    """The value of the best high hand; greater wins. Values compare within one variant.

    Give five to seven cards in all, or for Omaha the hole cards and a board of three to five.
    """
    if board is None and variant == "holdem":
        mask = _plain_mask(cards)
        if mask:
            return STANDARD.value(mask)
    game = find_variant(variant)
    hole, shared = (game.read(cards), []) if board is None else read_holding(cards, board, game)
    if game.hole_played:
        if len(hole) != game.hole_cards or len(shared) + game.hole_played < 5:
            raise ValueError(
                f"{game.name} takes {game.hole_cards} hole cards and a board of 3 to 5, "
                f"not {len(hole)} and {len(shared)}"
            )
    elif not 5 <= len(hole) + len(shared) <= 7:
        raise ValueError(f"{game.name} takes 5 to 7 cards in all, not {len(hole) + len(shared)}")
    return game.high(hole, shared)


def read_holding(hole: Cards, board: Cards, variant: Variant) -> tuple[list[int], list[int]]:
    """Hole cards and a board that can be on the table together."""
    own, shared = variant.read(hole), variant.read(board)
    if card_mask(own) & card_mask(shared):
        read_cards(own + shared)  # raises, and names the card
    if len(shared) > variant.board_cards:
        raise ValueError(f"a board has at most {variant.board_cards} cards, not {len(shared)}")
    return own, shared


def _plain_mask(cards: object) -> i64:
    """The mask of a list of five to seven distinct ints, which bots ask for by the million. Otherwise 0."""
    if not isinstance(cards, list) or not 5 <= len(cards) <= 7:
        return 0
    mask: i64 = 0
    for card in cards:
        if not isinstance(card, int):
            return 0
        number: int = card
        if not 0 <= number < 52 or mask & card_bit(number):
            return 0
        mask |= card_bit(number)
    return mask
