"""Which bots enter a tournament: for which Day 1, how many times, and how late."""

from collections import defaultdict
from random import Random

from fullring.game import PlayerId
from fullring.tournament.settings import MOST_PLAYERS, TournamentSettings

LATE_SHARE, LEAST_ON_TIME = 0.2, 8
AGAIN_SHARE = 0.7
"""For each newcomer to a later flight, about this many from the earlier ones try again."""


def day_ones(settings: TournamentSettings) -> int:
    return len(settings.flights.day_ones) if settings.flights else 1


class Turnout:
    def __init__(self, settings: TournamentSettings, players: list[PlayerId], whim: Random) -> None:
        self.bookings = defaultdict[PlayerId, list[int]](list)
        """The day of each entry that a player buys before the start."""
        self.late: list[list[tuple[float, PlayerId]]] = []
        """For each Day 1, with the share of late registration that each misses. The last comes first."""
        self.on_time: list[int] = []
        least, most_each = settings.smallest_field, min(settings.entries_at_once, MOST_PLAYERS // len(players))
        spread, earlier = max(1, min(day_ones(settings), len(players) // least)), list[PlayerId]()
        for day in range(day_ones(settings)):
            new = players[day::spread] if day < spread else []
            # A flight for which there are too few newcomers is played by everyone.
            again = [player for player in earlier if not new or whim.random() < AGAIN_SHARE / day]
            may_be_late = len(new) - max(least, LEAST_ON_TIME) if settings.late_registration else 0
            punctual = len(new) - sum(whim.random() < LATE_SHARE for _ in range(may_be_late))
            self.late.append(sorted(((whim.random() / 2, player) for player in new[punctual:]), reverse=True))
            self.on_time.append(punctual + len(again))
            for number, player in enumerate(new[:punctual] + again):
                self.bookings[player] += [day] * (most_each - number % most_each)
            earlier += new
