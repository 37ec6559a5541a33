"""The director's picture of one table."""

from random import Random

from msgspec import Struct

from fullring.table.blinds import Positions, after, before, move_blinds
from fullring.tournament.views import WaitReason

Bust = tuple[int, int]
"""An entry that has lost its chips, and how many it began the hand with."""


class Chart(Struct, omit_defaults=True):
    number: int
    ring: list[int | None]
    """The entry in each seat."""
    big_blind: tuple[int, int] | None = None
    """The seat and the entry of the last one."""
    big_blind_before: tuple[int, int] | None = None
    """What a void hand goes back to."""
    button: int = 0
    playing: bool = False
    in_round: bool = False
    """Whether its hand is part of a hand-for-hand round."""
    rests_until: int = 0
    busts: list[Bust] = []
    """They keep their seats while any of them may rebuy."""
    waiting: WaitReason | None = None

    @property
    def count(self) -> int:
        return len(self.ring) - self.ring.count(None)

    def taken(self) -> dict[int, int]:
        return {seat: entry for seat, entry in enumerate(self.ring) if entry is not None}

    def by_big_blind(self) -> list[int]:
        """The entries, in the order in which they will be the big blind."""
        last, taken = self.big_blind[0] if self.big_blind else -1, self.taken()
        return [taken[seat] for seat in sorted(taken, key=lambda seat: (seat <= last, seat))]

    def seat_for_newcomer(self, chance: Random) -> int:
        """The one that gets the big blind soonest. The small blind is the last big blind's alone (C5)."""
        free = [seat for seat, entry in enumerate(self.ring) if entry is None]
        return after(self.big_blind[0], free) if self.big_blind else chance.choice(free)

    def move_blinds(self, chance: Random) -> Positions:
        taken = self.taken()
        if self.big_blind:
            at = move_blinds(taken, self.big_blind[0], taken.get(self.big_blind[0]) == self.big_blind[1])
        else:
            at = move_blinds(taken, before(chance.choice(list(taken)), taken), still_there=True)
        self.big_blind_before, self.button = self.big_blind, at.order[-1]
        self.big_blind = None if at.big_blind is None else (at.big_blind, taken[at.big_blind])
        return at
