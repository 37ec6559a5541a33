"""Where the button and the blinds go (C5). Seats are numbers that rise clockwise."""

from collections.abc import Collection

from msgspec import Struct


class Positions(Struct, frozen=True):
    order: list[int]
    """The seats dealt in, from the button's left; the button is last."""
    small_blind: int | None
    big_blind: int | None
    """None in a hand that does not move the blinds on."""


def after(seat: int, among: Collection[int]) -> int:
    return min(among, key=lambda other: (other <= seat, other))


def before(seat: int, among: Collection[int]) -> int:
    return max(among, key=lambda other: (other < seat, other))


def between(first: int, seat: int, last: int) -> bool:
    """Whether going clockwise from `first` to `last` passes over `seat`."""
    return first < seat < last if first < last else seat > first or seat < last


def from_button(seats: Collection[int], button: int) -> list[int]:
    return sorted(seats, key=lambda seat: (seat <= button, seat))


def move_blinds(dealt: Collection[int], last_big_blind: int, still_there: bool) -> Positions:
    """`still_there` says whether the last big blind is among those dealt in, and not someone else in that seat."""
    big_blind = after(last_big_blind, dealt)
    small_blind: int | None
    if len(dealt) == 2:
        button = small_blind = after(big_blind, dealt)
    else:
        button, small_blind = before(last_big_blind, dealt), last_big_blind if still_there else None
    return Positions(from_button(dealt, button), small_blind, big_blind)
