"""A shown hand in PokerStars' words."""

from fullring.cards import Variant, best_hand, best_low

_ONE = ("Deuce", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine", "Ten", "Jack", "Queen", "King", "Ace")
_MANY = tuple(name + ("es" if name == "Six" else "s") for name in _ONE)
_NAMES = {
    "high-card": "high card {top}",
    "pair": "a pair of {tops}",
    "two-pair": "two pair, {tops} and {others}",
    "three-of-a-kind": "three of a kind, {tops}",
    "straight": "a straight, {bottom} to {top}",
    "flush": "a flush, {top} high",
    "full-house": "a full house, {tops} full of {others}",
    "four-of-a-kind": "four of a kind, {tops}",
    "straight-flush": "a straight flush, {bottom} to {top}",
    "royal-flush": "a Royal Flush",
}


def hand_name(hole: list[str], board: list[str], game: Variant) -> str:
    own, shared = "".join(hole), "".join(board)
    made = best_hand(own, shared, game)
    ranks = [card >> 2 for card in made.cards]
    name = _NAMES[made.category].format(
        top=_ONE[ranks[0]], bottom=_ONE[ranks[4]], tops=_MANY[ranks[0]], others=_MANY[ranks[3]]
    )
    if not game.has_low:
        return name
    low = best_low(own, shared, game)
    return f"HI: {name}" + ("; LO: " + ",".join("23456789TJQKA"[card >> 2] for card in low.cards) if low else "")
