"""Tells a tournament's satellites when it takes no more entries, so that none sells a way into it after that."""

from msgspec import Struct

from fullring.game import GameId, Step
from fullring.tournament.letters import Feeding, TargetClosed


class Feeders(Struct):
    waiting: list[GameId] = []
    """The satellites that have yet to start."""

    def hear(self, news: Feeding) -> None:
        self.waiting = [game for game in self.waiting if game != news.satellite] + [news.satellite] * news.on

    def turn_away(self, step: Step) -> None:
        step.letters += [(satellite, TargetClosed()) for satellite in self.waiting]
        self.waiting = []
