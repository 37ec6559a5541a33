"""Which card of the deck goes where (H2). Every seat and board card has its place fixed before the hand starts."""

from __future__ import annotations

from typing import Final

from fullring.cards.card import UNKNOWN, Cards, card_text
from fullring.cards.variant import Variant


class Deal:
    """Hole cards one at a time from position 0, then the board, then any spare cards. It never changes.

    Without `cards`, all are UNKNOWN until shown, as in a replay or at a live table.
    """

    def __init__(self, variant: Variant, players: int, cards: list[int] | None = None) -> None:
        needed = variant.cards_needed(players)
        if cards is not None and len(cards) < needed:
            raise ValueError(f"{players} players of {variant.name} need {needed} cards, and the deck has {len(cards)}")
        self.variant: Final = variant
        self.players: Final = players
        self.cards: Final = [UNKNOWN] * needed if cards is None else cards
        self._board_start: Final = players * variant.hole_cards

    def hole(self, position: int) -> list[int]:
        self.check_position(position)
        cards: list[int] = []
        while position < self._board_start:
            cards.append(self.cards[position])
            position += self.players
        return cards

    def board(self, count: int) -> list[int]:
        return self.cards[self._board_start : self._board_start + count]

    def second_board(self, shared: int = 0) -> list[int]:
        """A full board that has the first `shared` cards of the first one, and the rest from the spare cards."""
        start = self._board_start + self.variant.board_cards
        end = start + self.variant.board_cards - shared
        if end > len(self.cards):
            raise ValueError(f"a second board needs {end} cards, and the deck has {len(self.cards)}")
        return self.board(shared) + self.cards[start:end]

    def with_hole(self, position: int, cards: Cards) -> Deal:
        """This deal with a player's hole cards known."""
        self.check_position(position)
        hole = self.variant.read(cards)
        if len(hole) != self.variant.hole_cards:
            raise ValueError(f"{self.variant.name} takes {self.variant.hole_cards} hole cards, not {len(hole)}")
        if sorted(hole) == sorted(self.hole(position)):
            return self
        return self._with(position, self.players, hole)

    def with_board(self, cards: Cards) -> Deal:
        """This deal with the board known from its first card on, as far as `cards` go."""
        board = self.variant.read(cards)
        if len(board) > self.variant.board_cards:
            raise ValueError(f"a board has at most {self.variant.board_cards} cards, not {len(board)}")
        return self._with(self._board_start, 1, board)

    def _with(self, place: int, stride: int, shown: list[int]) -> Deal:
        cards = self.cards.copy()
        for card in shown:
            if cards[place] != card:
                if cards[place] != UNKNOWN:
                    raise ValueError(f"{card_text(card)} is shown where {card_text(cards[place])} was dealt")
                if card in cards:
                    raise ValueError(f"{card_text(card)} appears twice")
                cards[place] = card
            place += stride
        return Deal(self.variant, self.players, cards)

    def check_position(self, position: int) -> None:
        if not 0 <= position < self.players:
            raise ValueError(f"there is no position {position} among {self.players} players")
