"""Whether a showdown hits the bad beat jackpot (C18)."""

from itertools import combinations

from fullring.cards import best_hand, evaluate

_ACES_FULL_OF_TENS = "AsAhAdTsTh"
_LEAST_QUADS = "2s2h2d2c3s"


def bad_beat(holes: dict[int, list[int]], board: list[int]) -> tuple[list[int], list[int]]:
    """The positions of the qualifying beaten hands and of the winners; both empty if there is no hit."""
    values = {position: evaluate(hole + board) for position, hole in holes.items()}
    best = max(values.values())
    if best < evaluate(_LEAST_QUADS):
        return [], []
    least = evaluate(_ACES_FULL_OF_TENS)
    qualified = [n for n, value in values.items() if value >= least and _both_play(holes[n], board, value)]
    beaten, winners = [n for n in qualified if values[n] < best], [n for n in qualified if values[n] == best]
    return (beaten, winners) if beaten and winners else ([], [])


def _both_play(hole: list[int], board: list[int], value: int) -> bool:
    if best_hand(hole, board).category == "four-of-a-kind" and hole[0] >> 2 != hole[1] >> 2:
        return False
    return any(evaluate([*hole, *three]) == value for three in combinations(board, 3))
