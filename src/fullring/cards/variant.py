"""The variants, as data: deck, hole cards, streets, and how hands are formed and ranked (H1, H2, H4-H6)."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from fullring.cards.card import Cards, card_bit, card_mask, card_text, read_cards
from fullring.cards.ranking import NO_LOW, SIX_PLUS, SIX_PLUS_STRAIGHT_OVER_TRIPS, STANDARD, Ranking, low_value

if TYPE_CHECKING:
    from mypy_extensions import i64

MOST_PLAYERS: Final = 10


class Variant:
    def __init__(
        self, name: str, hole_cards: int, ranking: Ranking = STANDARD, hole_played: int = 0, has_low: bool = False
    ) -> None:
        self.name: Final = name
        self.hole_cards: Final = hole_cards
        self.ranking: Final = ranking
        self.hole_played: Final = hole_played  # a hand takes exactly this many hole cards; 0 means any number
        self.has_low: Final = has_low
        self.deck: Final[tuple[int, ...]] = tuple(range(int(ranking.lowest_rank) * 4, 52))
        self.board_by_street: Final[tuple[int, ...]] = (0, 3, 4, 5)  # cards on the board in each betting round
        self.board_cards: Final = self.board_by_street[-1]
        self.big_bet_street: Final = 2  # fixed-limit bets double from this round on

    def __repr__(self) -> str:
        return f"<Variant {self.name}>"

    def cards_needed(self, players: int, boards: int = 1) -> int:
        return players * self.hole_cards + boards * self.board_cards

    def max_players(self, boards: int = 1) -> int:
        return min(MOST_PLAYERS, (len(self.deck) - boards * self.board_cards) // self.hole_cards)

    def read(self, cards: Cards) -> list[int]:
        """Distinct cards of this variant's deck, from text or numbers."""
        numbers = read_cards(cards)
        for card in numbers:
            if card >> 2 < self.ranking.lowest_rank:
                raise ValueError(f"{card_text(card)} is not in the {self.name} deck")
        return numbers

    def high(self, hole: list[int], board: list[int]) -> int:
        """The value of the best high hand. Like `low`, it trusts that the cards have been checked."""
        return self.ranking.value(self.high_cards(hole, board))

    def low(self, hole: list[int], board: list[int]) -> int:
        """The value of the best low, greater for a better one, or NO_LOW."""
        return low_value(self.low_cards(hole, board)) if self.has_low else NO_LOW

    def high_cards(self, hole: list[int], board: list[int]) -> i64:
        """A mask of cards from which any five may be played, and which holds the best high hand."""
        if self.hole_played:
            return self._best_high(hole, board)
        return card_mask(hole) | card_mask(board)

    def low_cards(self, hole: list[int], board: list[int]) -> i64:
        """The mask of the best low, or 0."""
        best: i64 = 0
        if not self.has_low:
            return best
        best_value: i64 = NO_LOW
        from_board = _choices(_eight_or_under(board), 5 - self.hole_played)
        if from_board:
            for own in _choices(_eight_or_under(hole), self.hole_played):
                for shared in from_board:
                    value = low_value(own | shared)
                    if value > best_value:
                        best, best_value = own | shared, value
        return best

    def _best_high(self, hole: list[int], board: list[int]) -> i64:
        best: i64 = 0
        best_value: i64 = 0
        whole_board = card_mask(board)
        from_board = _choices(board, min(len(board), 5 - self.hole_played))
        for own in _choices(hole, self.hole_played):
            ceiling = self.ranking.value(own | whole_board)  # no part of the board does better than all of it
            for shared in from_board:
                if best_value >= ceiling:
                    break
                value = self.ranking.value(own | shared)
                if value > best_value:
                    best, best_value = own | shared, value
        return best


def _eight_or_under(cards: list[int]) -> list[int]:
    return [card for card in cards if card < 28 or card >= 48]


def _choices(cards: list[int], count: int) -> list[i64]:
    """The mask of each way to choose `count` of the cards."""
    masks: list[i64] = []
    _choose(cards, 0, count, 0, masks)
    return masks


def _choose(cards: list[int], start: i64, count: i64, chosen: i64, masks: list[i64]) -> None:
    if count == 0:
        masks.append(chosen)
        return
    for place in range(start, len(cards) - count + 1):
        _choose(cards, place + 1, count - 1, chosen | card_bit(cards[place]), masks)


VARIANTS: Final[dict[str, Variant]] = {
    variant.name: variant
    for variant in (
        Variant("holdem", 2),
        Variant("omaha", 4, hole_played=2),
        Variant("omaha-hi-lo", 4, hole_played=2, has_low=True),
        Variant("omaha-5", 5, hole_played=2),
        Variant("omaha-5-hi-lo", 5, hole_played=2, has_low=True),
        Variant("six-plus", 2, SIX_PLUS),
    )
}

# The variants that H6's setting changes. In the others a straight is over three of a kind already.
STRAIGHT_OVER_TRIPS: Final[dict[str, Variant]] = {"six-plus": Variant("six-plus", 2, SIX_PLUS_STRAIGHT_OVER_TRIPS)}


def find_variant(variant: object) -> Variant:
    """A variant, given itself or its name."""
    if isinstance(variant, Variant):
        return variant
    found = VARIANTS.get(variant) if isinstance(variant, str) else None
    if found is None:
        raise ValueError(f"unknown variant {variant!r}: choose from {', '.join(VARIANTS)}")
    return found
