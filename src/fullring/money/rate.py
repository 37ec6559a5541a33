"""An exchange rate, kept exact."""

from fractions import Fraction
from typing import Self

from msgspec import Struct

from fullring.money.currency import Currency


class Rate(Struct, frozen=True, array_like=True):
    """`gives` smallest units of a game's currency cost `takes` of a wallet's."""

    takes: int
    gives: int

    @classmethod
    def between(cls, wallet: Currency, game: Currency, price: Fraction) -> Self:
        """One whole unit of the game's currency costs `price` whole units of the wallet's."""
        return cls(*(price * 10**wallet.decimals / 10**game.decimals).as_integer_ratio())

    def cost(self, amount: int) -> int:
        """Rounded up, so that what comes back is rounded down (C14)."""
        return -(-amount * self.takes // self.gives)
