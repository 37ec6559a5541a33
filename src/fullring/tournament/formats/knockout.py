"""A bounty on each head (F1), which in a progressive knockout grows with each that its player wins (F2)."""

from fullring.game import Step
from fullring.money import share
from fullring.tournament.bounties import Bounties
from fullring.tournament.entry import Entry
from fullring.tournament.settings import Bounty
from fullring.tournament.venue import Venue
from fullring.tournament.views import BountyWon


class Knockouts(Bounties):
    def __init__(self, venue: Venue, bounty: Bounty) -> None:
        super().__init__(venue)
        self._cash_percent = bounty.cash_percent if bounty.kind == "progressive" else 100

    def take_part(self, entry: Entry) -> None:
        if not entry.bounty:  # a rebuy brings a new one only where the old one was won (T7)
            entry.bounty = self._venue.settings.bounty_part
            entry.bounty_money += entry.bounty

    def knock_out(self, loser: Entry, winners: list[Entry], step: Step) -> list[BountyWon]:
        with self._field.changing(loser):
            bounty, loser.bounty, loser.showed = loser.bounty, 0, True
            if loser.rebought:  # bought during the hand, which must be no way round a bounty
                self.take_part(loser)
        won = []
        for winner, part in zip(winners, share(bounty, [1] * len(winners)), strict=True):
            onto_head = part * (100 - self._cash_percent) // 100
            self._pay(winner, part - onto_head, onto_head, step)
            won.append(BountyWon(winner.player, winner.seat.nickname, loser.seat.nickname, part - onto_head, onto_head))
        return won if bounty else []
