"""A machine's only source of randomness, recorded so that recovery draws the same values."""

from collections.abc import Callable, Iterable
from random import Random
from string import ascii_letters, digits


def new_game_id(chance: Random) -> str:
    return "".join(chance.choices(ascii_letters + digits, k=10))


class Chance(Random):
    """Every method of `Random` draws through `getrandbits`, which notes what the source gave."""

    def __init__(self, source: Callable[[int], int]) -> None:
        self._source = source
        self.drawn: list[int] = []

    @classmethod
    def replaying(cls, values: Iterable[int]) -> "Chance":
        recorded = iter(values)
        return cls(lambda _: next(recorded))

    def getrandbits(self, k: int, /) -> int:
        value = self._source(k)
        self.drawn.append(value)
        return value

    def random(self) -> float:
        return self.getrandbits(53) / (1 << 53)

    def take_drawn(self) -> list[int]:
        drawn, self.drawn = self.drawn, []
        return drawn
