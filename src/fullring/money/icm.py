"""The Independent Chip Model: each place goes to one of the players left, in proportion to their stacks."""

from collections.abc import Iterable, Mapping
from itertools import islice
from math import fsum, nan
from typing import Final, SupportsFloat

MOST_PLAYERS: Final = 10_000
MOST_PAIRS: Final = 200_000  # players with chips, times the places paid
LARGEST: Final = 1e18
SMALLEST_STACK: Final = 1e-9
_MOST_BY_SUBSETS: Final = 12


def icm(stacks: Iterable[SupportsFloat], prizes: Iterable[SupportsFloat]) -> list[float]:
    """Each player's expected prize. `prizes` runs from first place down.

    Prizes beyond the number of players are left out. Players with no chips share the last places equally.
    """
    chips, paid = _amounts(stacks, "stack"), _amounts(prizes, "prize")
    live = [stack for stack in chips if stack]
    if not live:
        raise ValueError("at least one player must have chips")
    if min(live) < SMALLEST_STACK:
        raise ValueError(f"a stack is 0 or at least {SMALLEST_STACK:g}, not {min(live)!r}")
    contested = paid[: len(live)]
    while contested and not contested[-1]:
        contested.pop()
    if len(live) * len(contested) > MOST_PAIRS:
        raise ValueError(
            f"{len(live):,} players and {len(contested):,} prizes are too many: "
            f"players times prizes may be at most {MOST_PAIRS:,}"
        )
    if not contested:
        values = iter([0.0] * len(live))
    elif len(live) <= _MOST_BY_SUBSETS:
        values = iter(_by_subsets(live, contested))
    else:
        from fullring.money.icm_field import by_race  # NumPy loads only for a large field

        values = iter(by_race(live, contested))
    left_over = fsum(paid[len(live) : len(chips)])
    return [next(values) if stack else left_over / (len(chips) - len(live)) for stack in chips]


def _amounts(amounts: Iterable[SupportsFloat], name: str) -> list[float]:
    if isinstance(amounts, str | bytes):
        raise ValueError(f"give each {name} as a number in a list, not as text")
    if isinstance(amounts, Mapping | set | frozenset) or not isinstance(amounts, Iterable):
        raise ValueError(f"give the {name}s in order, as a list, not as {type(amounts).__name__}")
    numbers = []
    for amount in islice(amounts, MOST_PLAYERS + 1):
        try:
            number = nan if isinstance(amount, str | bytes) else float(amount)
        except (TypeError, ValueError, OverflowError):
            number = nan
        if not 0 <= number <= LARGEST:
            raise ValueError(f"a {name} must be a number from 0 to {LARGEST:g}, not {amount!r}")
        numbers.append(number)
    if len(numbers) > MOST_PLAYERS:
        raise ValueError(f"there may be at most {MOST_PLAYERS:,} {name}s")
    return numbers


def _by_subsets(stacks: list[float], prizes: list[float]) -> list[float]:
    """Who takes a place depends on the set of players above it, and not on their order."""
    members: list[list[tuple[int, int, float]]] = [[]]  # by a mask of the players left, as are the next two
    chips = [0.0]
    for player, stack in enumerate(stacks):
        member = [(player, 1 << player, stack)]
        members += [others + member for others in members]
        chips += [others + stack for others in chips]
    chances = [0.0] * (len(chips) - 1) + [1.0]
    values = [0.0] * len(stacks)
    for left in range(len(chips) - 1, 0, -1):
        place = len(stacks) - len(members[left])
        if place < len(prizes):
            chance, all_chips, prize = chances[left], chips[left], prizes[place]
            for player, bit, stack in members[left]:
                share = stack / all_chips * chance
                values[player] += share * prize
                chances[left ^ bit] += share
    return values
