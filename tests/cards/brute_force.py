"""The worth of exactly five cards, straight from H3, H5 and H6. It shares nothing with the engine."""

from collections import Counter
from itertools import combinations

SHAPES = {(1,) * 5: 0, (2, 1, 1, 1): 1, (2, 2, 1): 2, (3, 1, 1): 3, (3, 2): 6, (4, 1): 7}


def strength(five, six_plus=False):
    counts = Counter(card // 4 for card in five)
    ranks = sorted(counts, key=lambda rank: (counts[rank], rank), reverse=True)
    shape = SHAPES[tuple(counts[rank] for rank in ranks)]
    if ranks == ([12, 7, 6, 5, 4] if six_plus else [12, 3, 2, 1, 0]):
        ranks = [*ranks[1:], ranks[-1] - 1]
    straight = len(ranks) == 5 and ranks[0] - ranks[4] == 4
    flush = len({card % 4 for card in five}) == 1
    place = 8 if straight and flush else 5 if flush else 4 if straight else shape
    return {3: 4, 4: 3, 5: 6, 6: 5}.get(place, place) if six_plus else place, ranks


def playable_fives(hole, board, variant):
    if "omaha" in variant:
        return [two + three for two in combinations(hole, 2) for three in combinations(board, 3)]
    return list(combinations([*hole, *board], 5))


def low_ranks(five):
    return sorted({(card // 4 + 1) % 13 for card in five}, reverse=True)


def lowest(fives):
    """The ranks of the best eight-or-better low, top card first, or None."""
    return min((ranks for ranks in map(low_ranks, fives) if len(ranks) == 5 and ranks[0] < 8), default=None)
