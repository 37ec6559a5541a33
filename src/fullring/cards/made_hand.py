"""A player's best hand on any street, with its name and the cards that make it."""

from __future__ import annotations

from typing import Final, NamedTuple

from fullring.cards.card import Cards, card_bit
from fullring.cards.evaluation import read_holding
from fullring.cards.ranking import SUIT, flush_ranks, low_value
from fullring.cards.variant import Variant, find_variant

_ACE: Final = 12
_RUNS: Final = ("straight", "straight-flush", "royal-flush")


class MadeHand(NamedTuple):
    category: str
    cards: tuple[int, ...]  # the best five or fewer, most significant first
    value: int  # greater wins, also among lows


def best_hand(hole: Cards, board: Cards = (), variant: str | Variant = "holdem") -> MadeHand:
    """The best high hand so far. Before the flop that is a pair or a high card."""
    game = find_variant(variant)
    own, shared = _read(hole, board, game)
    mask = game.high_cards(own, shared)
    value = game.ranking.value(mask)
    category = game.ranking.category(value)
    playable = [card for card in own + shared if mask & card_bit(card)]  # hole cards first, so they play in a tie
    if flush_ranks(mask):
        suits = [card & 3 for card in playable]
        playable = [card for card in playable if suits.count(card & 3) >= 5]
    made, kickers = _ranks(value >> 13 & SUIT), _ranks(value & SUIT)
    if category in _RUNS:
        run = [rank if rank >= game.ranking.lowest_rank else _ACE for rank in range(made[0], made[0] - 5, -1)]
        cards = [_of_rank(playable, rank)[0] for rank in run]
    else:
        cards = [card for rank in made + kickers for card in _of_rank(playable, rank)]
    return MadeHand(category, tuple(cards[:5]), value)


def best_low(hole: Cards, board: Cards, variant: str | Variant) -> MadeHand | None:
    """The best low so far, top card first. None if there is none, or the variant has no low."""
    game = find_variant(variant)
    own, shared = _read(hole, board, game)
    mask = game.low_cards(own, shared)
    if not mask:
        return None
    cards = [card for card in own + shared if mask & card_bit(card)]
    return MadeHand("low", tuple(sorted(cards, key=_ace_low, reverse=True)), low_value(mask))


def _read(hole: Cards, board: Cards, variant: Variant) -> tuple[list[int], list[int]]:
    own, shared = read_holding(hole, board, variant)
    if len(own) != variant.hole_cards:
        raise ValueError(f"{variant.name} takes {variant.hole_cards} hole cards, not {len(own)}")
    return own, shared


def _ranks(mask: int) -> list[int]:
    """The ranks in a mask, from the top down."""
    ranks: list[int] = []
    while mask:
        ranks.append(mask.bit_length() - 1)
        mask ^= 1 << ranks[-1]
    return ranks


def _of_rank(cards: list[int], rank: int) -> list[int]:
    return [card for card in cards if card >> 2 == rank]


def _ace_low(card: int) -> int:
    return (card + 4) % 52
