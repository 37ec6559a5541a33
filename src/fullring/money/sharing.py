"""Shares a sum so that no unit is made or lost."""

from collections.abc import Sequence
from fractions import Fraction


def share(amount: int, weights: Sequence[int | Fraction]) -> list[int]:
    """Exact shares rounded down; the units left over go to the largest remainders, and of equals to the earlier."""
    whole = sum(weights)
    if whole <= 0 or min(weights) < 0:
        raise ValueError("weights cannot be negative, and one must be above zero")
    parts = [divmod(amount * weight, whole) for weight in weights]
    shares = [int(part) for part, _ in parts]
    for n in sorted(range(len(parts)), key=lambda n: -parts[n][1])[: amount - sum(shares)]:
        shares[n] += 1
    return shares
