"""ICM for a field with too many subsets to add up.

Give each player a timer that rings at an exponentially distributed time, at the rate of their stack. The order of
ringing has exactly ICM's chances. At any one moment the timers are independent, so a player's value is an integral over
time of the prize that they would get by ringing then. It is smooth, and the trapezoid rule gives it to twelve digits.
"""

from typing import Final

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]

_CELLS: Final = 4_000_000  # players x places x moments held at once
_LAST_RING: Final = 40.0  # the chance that a timer outlasts this many of its mean times is below a float's precision
_FIRST_POINT: Final = -3.7  # and so is the chance that any rings before this point


def by_race(stacks: list[float], prizes: list[float]) -> list[float]:
    rates = np.array(stacks) / sum(stacks)
    step = 0.45 / np.sqrt(len(prizes) + 3)  # the more places, the sharper the moment at which each is taken
    points = np.arange(_FIRST_POINT, np.log(_LAST_RING / rates.min()) + step, step)
    moments = np.exp(points - np.exp(-points))
    weights = step * moments * (1 + np.exp(-points))
    values, width = np.zeros(len(stacks)), _CELLS // (len(stacks) * len(prizes))
    for start in range(0, len(points), width):
        waiting = np.exp(-np.outer(rates, moments[start : start + width]))
        values += rates * ((waiting * _prize_on_ringing(waiting, np.array(prizes))) @ weights[start : start + width])
    return [float(value) for value in values]


def _prize_on_ringing(waiting: Floats, prizes: Floats) -> Floats:
    """By player and moment, the expected prize, given each player's chance of not having rung by then."""
    players, moments = waiting.shape
    rung = 1 - waiting
    before = np.zeros((players, len(prizes), moments))  # the chance that so many of the earlier players have rung
    before[0, 0] = 1
    for player in range(players - 1):
        np.multiply(before[player], waiting[player], out=before[player + 1])
        before[player + 1, 1:] += before[player, :-1] * rung[player]
    expected = np.empty_like(waiting)
    worth = np.repeat(prizes[:, None], moments, axis=1)  # given that count, and averaged over the later players
    for player in reversed(range(players)):
        expected[player] = np.einsum("pm,pm->m", before[player], worth)
        one_lower = worth[1:] * rung[player]
        worth *= waiting[player]
        worth[:-1] += one_lower
    return expected
