"""An exchange rate, kept exact."""

from msgspec import Struct


class Rate(Struct, frozen=True, array_like=True):
    """`gives` smallest units of a game's currency cost `takes` of a wallet's."""

    takes: int
    gives: int

    def cost(self, amount: int) -> int:
        """Rounded up, so that what comes back is rounded down (C14)."""
        return -(-amount * self.takes // self.gives)
