"""Who is paid what (T12)."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from fullring.tournament.settings import Prizes

_SMALL_FIELDS = {1: (100,), 2: (65, 35), 3: (50, 30, 20)}
_MIN_CASH = 1.75
"""In average buy-ins. What is left of the pool is shared along a curve that falls from first place to nothing."""


def paid_places(prizes: Prizes, entrants: int) -> int:
    if prizes.kind == "field":
        places = 1 if entrants < 5 else 2 if entrants < 8 else max(3, (15 * entrants + 50) // 100)
    else:
        places = {"winner": 1, "percent": len(prizes.percent), "fixed": len(prizes.amounts)}[prizes.kind]
    return min(places, entrants)


def prize_table(prizes: Prizes, pool: int, entrants: int) -> list[int]:
    """From first place down. It never rises, and adds up to the pool: the winner has whatever is left over."""
    places = paid_places(prizes, entrants)
    if not places:
        return []
    match prizes.kind:
        case "winner":
            table = [pool]
        case "percent":
            table = _in_proportion(pool, [hundredths(percent) for percent in prizes.percent[:places]])
        case "fixed":
            amounts = list(prizes.amounts[:places])
            table = amounts if sum(amounts) <= pool else _in_proportion(pool, amounts)
        case "field":
            table = round_amounts(pool, _bands(places, entrants))
    table[0] += pool - sum(table)
    return table


def hundredths(percent: float) -> int:
    return round(percent * 100)


def _in_proportion(pool: int, weights: Sequence[int]) -> list[int]:
    whole = sum(weights)
    return [pool * weight // whole for weight in weights]


@lru_cache(maxsize=64)
def _bands(places: int, entrants: int) -> tuple[tuple[int, int], ...]:
    """From the top, how many places share a prize and the weight of each."""
    if places in _SMALL_FIELDS:
        return tuple((1, percent) for percent in _SMALL_FIELDS[places])
    heights = [(place + 2) ** -1.6 - (places + 3) ** -1.6 for place in range(1, places + 1)]
    min_cash = _MIN_CASH / entrants
    scale = (1 - min_cash * places) / sum(heights)
    return tuple(
        (end - start, round(10**9 * (min_cash + scale * sum(heights[start:end]) / (end - start))))
        for start, end in _band_edges(places)
    )


def _band_edges(places: int) -> Iterator[tuple[int, int]]:
    """Each of nine finalists has a prize of their own; then they go by threes, by tables, and by several tables."""
    start = 0
    while start < places:
        size = 1 if start < 9 else 3 if start < 18 else 9 * max(1, start // 45)
        end = places if places - start < 1.5 * size else start + size
        yield start, end
        start = end


def round_amounts(pool: int, bands: Sequence[tuple[int, int]]) -> list[int]:
    """From the bottom up, so that what rounding takes from one band is spread over all those above it."""
    table: list[int] = []
    weight_left = sum(size * weight for size, weight in bands)
    for size, weight in reversed(bands):
        prize = _rounded_down(pool * weight // weight_left)
        table += [prize] * size
        pool -= prize * size
        weight_left -= weight * size
    return table[::-1]


def _rounded_down(amount: int) -> int:
    """To the largest of 1, 5, 10, 50, 100 and so on that costs no more than a twentieth."""
    most = max(1, amount // 20)
    power: int = 10 ** (len(str(most)) - 1)
    return amount - amount % (5 * power if 5 * power <= most else power)
