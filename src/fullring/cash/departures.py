"""What a game remembers of those who have left: their stack (C3), their blinds (C4) and their short buy (C2)."""

from msgspec import Struct

from fullring.cash.house_rules import ComingBack
from fullring.cash.sitting import Owed
from fullring.game import PlayerId, Refusal
from fullring.game.durations import DAY, HOUR, MINUTE

TWO_HOURS = 2 * HOUR
BARRED_MS = 30 * MINUTE
"""For a player whom staff have removed."""


class Departure(Struct, omit_defaults=True):
    until: int
    bring: int = 0
    """The least that they must come back with; 0 if the usual buy-in will do."""
    owed: Owed = Owed()
    short_buy_used: bool = False
    seat: int | None = None
    """Where they last played, which the blinds go on passing."""
    bank: int | None = None
    barred_until: int = 0


class Departures(Struct):
    by_player: dict[PlayerId, Departure] = {}

    def note(self, player: PlayerId, departure: Departure, now: int) -> list[PlayerId]:
        """Returns those who are forgotten because their time is up."""
        lapsed = [who for who, gone in self.by_player.items() if gone.until <= now]
        for who in (*lapsed, player):
            self.by_player.pop(who, None)
        if departure != Departure(departure.until):
            self.by_player[player] = departure
        return lapsed

    def of(self, player: PlayerId, now: int) -> Departure:
        gone = self.by_player.get(player)
        return gone if gone and now < gone.until else Departure(now)

    def check_welcome(self, player: PlayerId, now: int) -> None:
        if (left := self.of(player, now).barred_until - now) > 0:
            raise Refusal("removed", minutes=-(-left // MINUTE))

    def buy_in(self, player: PlayerId, least: int, most: int, rule: ComingBack, now: int) -> tuple[int, int]:
        bring = self.of(player, now).bring
        least = max(least, bring if rule == "day" else min(bring, most))
        return least, max(least, most)


def departure(stack: int, min_buy_in: int, rule: ComingBack, now: int) -> Departure:
    return Departure(now + (DAY if rule == "day" else TWO_HOURS), stack if rule != "free" and stack > min_buy_in else 0)
