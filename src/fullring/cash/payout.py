"""Settles a hand whose betting is over: rake, the all-in's terms, the 7-2 bounty and the jackpot."""

from msgspec import Struct

from fullring.cash.all_in import AllIn
from fullring.cash.bad_beat import bad_beat
from fullring.cash.pit import Pit
from fullring.cash.rake import drop_by_pot, plays_for_jackpot, rake_by_pot
from fullring.cash.views import JackpotHit, JackpotShare, RunningTwice, SevenDeuce, SoldHand
from fullring.game import Answer, ClaimJackpot, PlayerId, Step
from fullring.hand import Result
from fullring.money import HOUSE, JACKPOT_RESERVE
from fullring.table.seated_hand import SeatedHand

JACKPOT_MS = 12_000
"""How long the table celebrates."""


class PayoutState(Struct, omit_defaults=True):
    claimants: dict[PlayerId, str] = {}
    """The nicknames of those for whom the jackpot is being claimed, as they may leave before the answer."""


class Payout:
    def __init__(self, state: PayoutState, pit: Pit, all_in: AllIn) -> None:
        self._state, self._pit, self._all_in = state, pit, all_in

    def settle(self, deal: SeatedHand, step: Step) -> None:
        """Does nothing while an all-in has a question open."""
        pit, seats = self._pit, deal.script.seats
        rake = rake_by_pot(pit.settings.rake, deal)
        drop = drop_by_pot(pit.settings.jackpot, deal, rake)
        terms = self._all_in.terms(deal, [a + b for a, b in zip(rake, drop, strict=True)], step)
        if terms is None:
            return
        terms.drop = sum(drop)
        step.public += [SoldHand(seats[position], amount) for position, amount in terms.cashed_out.items()]
        step.public += [RunningTwice()] * terms.twice
        result = deal.settle(terms)
        if not terms.cashed_out:
            terms.side = self._seven_deuce(deal, result)
            self._claim_jackpot(deal, result, step)
        pit.dealer.pay(step)
        step.public += [SevenDeuce(seats[position], won) for position, won in enumerate(terms.side) if won > 0]
        pit.till.pay(HOUSE, sum(rake), "rake", step)
        pit.till.pay(JACKPOT_RESERVE, sum(drop), "jackpot-drop", step)
        pit.till.pay(HOUSE, sum(a.amount for a in result.awards if a.position in terms.cashed_out), "bought-hand", step)
        self._all_in.finish(sum(terms.cashed_out.values()), step)

    def answer(self, answer: Answer, claim: ClaimJackpot, step: Step) -> None:
        self._pit.till.take(answer, "jackpot", step)
        shares = [
            JackpotShare(
                self._state.claimants[player],
                "beaten" if player in claim.beaten else "winner" if player in claim.winners else "table",
                amount,
            )
            for player, amount in answer.shares.items()
        ]
        if shares:
            step.public.append(JackpotHit(claim.hand, shares))
            self._pit.dealer.state.rests_until += JACKPOT_MS

    def _seven_deuce(self, deal: SeatedHand, result: Result) -> list[int]:
        """The others each pay the bounty, as far as their stacks go, when 7-2 takes the whole main pot."""
        bounty, winners = self._pit.settings.seven_deuce, sorted({a.position for a in result.awards if a.pot == 0})
        if not (bounty and winners) or any(sorted(card[0] for card in deal.holes[n]) != ["2", "7"] for n in winners):
            return []
        _show(deal, winners)
        side = [0 if n in winners else -min(bounty, stack) for n, stack in enumerate(deal.hand.stacks)]
        each, odd = divmod(-sum(side), len(winners))
        for place, position in enumerate(winners):
            side[position] = each + (place < odd)
        return side

    def _claim_jackpot(self, deal: SeatedHand, result: Result, step: Step) -> None:
        pit, script, hand = self._pit, deal.script, deal.hand
        if not (result.shown and plays_for_jackpot(pit.settings.jackpot, deal)):
            return
        beaten, winners = bad_beat({position: hand.hole(position) for position in deal.live()}, hand.board)
        if not beaten:
            return
        _show(deal, beaten)
        stayed = [n for n, seat in enumerate(script.seats) if not (pit.seats[seat].leaving and hand.folded[n])]
        groups = beaten, winners, [position for position in stayed if position not in beaten + winners]
        self._state.claimants = dict(zip(script.players, script.nicknames, strict=True))
        players = [[script.players[position] for position in group] for group in groups]
        pit.till.ask(ClaimJackpot(pit.settings.name, script.number, *players), step)


def _show(deal: SeatedHand, positions: list[int]) -> None:
    deal.script.volunteered += [position for position in positions if position not in deal.shown()]
