"""Amounts at the public edge: NumPy's numbers and floats such as 20.0 become ints, and fractions are refused."""

from __future__ import annotations

from typing import Any


def whole_number(amount: Any) -> int | None:
    if type(amount) is int:
        return amount
    try:
        number = int(amount)
    except (TypeError, ValueError, OverflowError):
        return None
    return number if number == amount and not isinstance(amount, bool) else None


def at_least(least: int, amount: object, name: str) -> int:
    number = whole_number(amount)
    if number is None or number < least:
        raise ValueError(f"{name} must be a whole number, {least} or more, not {amount!r}")
    return number
