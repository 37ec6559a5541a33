"""The bounty policy. This one has no bounties to give, and shares out any that a format leaves at the end."""

from fullring.game import Step
from fullring.money import share
from fullring.tournament.entry import Entry
from fullring.tournament.policy import Policy
from fullring.tournament.venue import Venue
from fullring.tournament.views import BountyWon


class Bounties(Policy):
    def __init__(self, venue: Venue) -> None:
        self._venue, self._field = venue, venue.field

    def take_part(self, entry: Entry) -> None:
        """Of a buy-in or a rebuy that has just been paid, while the entry is `changing`."""

    def knock_out(self, loser: Entry, winners: list[Entry], step: Step) -> list[BountyWon]:
        """`winners` took the pot that held the loser's last chips, and are in order from the button's left."""
        return []

    def finish(self, finalists: list[Entry], step: Step) -> None:
        """Those who still have chips keep their own, and share by chips what nobody has won."""
        field = self._field
        unclaimed = field.bounty_money - field.bounties_paid - sum(entry.bounty for entry in finalists)
        for entry, part in zip(finalists, share(unclaimed, [entry.chips or 1 for entry in finalists]), strict=True):
            self._pay(entry, entry.bounty + part, -entry.bounty, step)

    def _pay(self, entry: Entry, cash: int, onto_head: int, step: Step) -> None:
        with self._field.changing(entry):
            entry.bounties, entry.bounty = entry.bounties + cash, entry.bounty + onto_head
            self._venue.till.pay_wallet(entry.player, cash, entry.purse, "bounty", step)
            if entry.removal == "no-show" and (cash or onto_head):  # a refund would leave a hole in the pool
                entry.removal = None
            entry.showed = True
