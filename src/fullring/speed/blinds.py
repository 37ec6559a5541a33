"""Shares the blinds out evenly: each hand adds a share of them to everyone's account, and whoever owes most pays."""

from random import Random

from msgspec import Struct

from fullring.game import PlayerId

WHOLE = 2520
"""One blind, in units that any table of up to ten can share exactly."""


class Dues(Struct, array_like=True):
    big: int = 0
    small: int = 0


class Blinds(Struct):
    """The account is the player's and not the entry's, so leaving and coming back dodges nothing (C4)."""

    dues: dict[PlayerId, Dues] = {}
    left: dict[PlayerId, int] = {}
    """When to forget each player who holds no entry."""

    def arrange(self, players: list[PlayerId], chance: Random) -> list[PlayerId]:
        """The big blind, the small blind, and then the others in random order."""
        dues = {player: self.dues.get(player) or Dues() for player in players}
        rest = chance.sample(players, len(players))
        rest.remove(big := max(rest, key=lambda player: dues[player].big))
        rest.remove(small := max(rest, key=lambda player: dues[player].small))
        return [big, small, *rest]

    def charge(self, arranged: list[PlayerId], hands: int = 1) -> None:
        """`hands` is -1 for a void hand, whose blinds went back."""
        share = WHOLE // len(arranged)
        for place, player in enumerate(arranged):
            dues = self.dues.setdefault(player, Dues())
            dues.big += hands * (share - WHOLE * (place == 0))
            dues.small += hands * (share - WHOLE * (place == 1))

    def note_arrival(self, player: PlayerId) -> None:
        self.left.pop(player, None)

    def note_departure(self, player: PlayerId, until: int, now: int) -> None:
        for gone in [gone for gone, forget_at in self.left.items() if forget_at <= now]:
            del self.left[gone]
            self.dues.pop(gone, None)
        self.left[player] = until
