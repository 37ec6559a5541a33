"""Mystery bounties (F3): the bounty money is cut into envelopes, and each knockout draws one."""

from collections import Counter

from msgspec import Struct

from fullring.game import Step
from fullring.money import share
from fullring.tournament.bounties import Bounties
from fullring.tournament.entry import Entry
from fullring.tournament.pool import Pool
from fullring.tournament.prizes import round_amounts
from fullring.tournament.settings import Bounty
from fullring.tournament.venue import Venue
from fullring.tournament.views import BountyWon, Envelopes, Progress


class MysteryState(Struct):
    envelopes: list[Envelopes] = []
    """Empty until the bounty phase."""


def cut(money: int, count: int) -> list[Envelopes]:
    """One of the largest, two of half that, four of half again and so on; most are the smallest."""
    sizes: list[int] = []
    while (rest := count - sum(sizes)) > 0:
        size = 2 ** len(sizes)
        sizes.append(size if rest > 3 * size or not sizes else rest)
    amounts = round_amounts(money, [(size, 2 ** (len(sizes) - tier)) for tier, size in enumerate(sizes)])
    amounts[0] += money - sum(amounts)
    return [Envelopes(amount, made, made) for amount, made in sorted(Counter(amounts).items(), reverse=True)]


class MysteryBounties(Bounties):
    def __init__(self, venue: Venue, pool: Pool, bounty: Bounty, state: MysteryState) -> None:
        super().__init__(venue)
        self._pool, self._bounty, self._state = pool, bounty, state

    @property
    def locks_field(self) -> bool:
        return bool(self._state.envelopes)

    def take_part(self, entry: Entry) -> None:
        entry.bounty_money += self._venue.settings.bounty_part

    def tend(self, step: Step) -> None:
        venue, field, starts = self._venue, self._field, self._bounty.starts
        if self._state.envelopes or not venue.pool_is_final or field.left < 2:
            return
        if starts == "level" and venue.clock.state.level <= (self._bounty.after_level or 0):
            return
        if starts != "money" or field.left <= max(2, self._pool.paid_places):
            self._state.envelopes = cut(field.bounty_money, field.left)

    def knock_out(self, loser: Entry, winners: list[Entry], step: Step) -> list[BountyWon]:
        """The draw is made now, so that nobody can know an envelope before it is opened."""
        envelopes = self._state.envelopes
        if not envelopes:
            return []
        (tier,) = step.chance.sample(range(len(envelopes)), 1, counts=[kind.left for kind in envelopes])
        drawn = envelopes[tier] = Envelopes(envelopes[tier].amount, envelopes[tier].made, envelopes[tier].left - 1)
        won = []
        for winner, part in zip(winners, share(drawn.amount, [1] * len(winners)), strict=True):
            self._pay(winner, part, 0, step)
            won.append(BountyWon(winner.player, winner.seat.nickname, loser.seat.nickname, part, 0, drawn.amount))
        return won

    def describe(self, progress: Progress) -> None:
        progress.envelopes = list(self._state.envelopes)
