"""The questions that an all-in is asked before the board runs: cashing out (C11), then running it twice (C10)."""

from fractions import Fraction
from typing import Literal

from msgspec import Struct

from fullring.cards import pot_shares
from fullring.cash.commands import Decide, OfferLapses
from fullring.cash.pit import Pit
from fullring.cash.views import Deciding, Question
from fullring.game import Alarm, Answer, PlayerId, Refusal, Reserve, Step
from fullring.money import HOUSE
from fullring.table.clock import GRACE_MS
from fullring.table.seat import Seat
from fullring.table.seated_hand import SeatedHand, Terms

ANSWER_MS = 10_000


class AllInState(Struct, omit_defaults=True):
    stage: Literal["unasked", "reserving", "cash-out", "run-twice"] = "unasked"
    deciding: Deciding | None = None
    offers: dict[int, int] = {}
    """By position, for those who are asked."""
    answers: dict[int, bool] = {}
    reserved: int = 0
    """House money in the escrow, enough for every offer to be taken."""


def cash_out_offers(deal: SeatedHand, rake: list[int]) -> dict[int, int]:
    """Each live hand's exact equity. Only face-up cards count as gone, so it says nothing of folded ones."""
    hand, equity = deal.hand, dict.fromkeys(deal.live(), Fraction())
    for pot, raked in zip(hand.pots(), rake, strict=True):
        dead = [card for position in equity if position not in pot.claimants for card in hand.hole(position)]
        holes = [hand.hole(position) for position in pot.claimants]
        shares = pot_shares(holes, hand.board, hand.rules.game, dead) if len(holes) > 1 else [Fraction(1)]
        for position, share in zip(pot.claimants, shares, strict=True):
            equity[position] += share * (pot.amount - raked)
    return {position: int(amount) for position, amount in equity.items()}


class AllIn:
    def __init__(self, state: AllInState, pit: Pit) -> None:
        self.state, self._pit = state, pit

    def terms(self, deal: SeatedHand, rake: list[int], step: Step) -> Terms | None:
        """Take the questions as far as they go. None while one is open."""
        state = self.state
        if not deal.all_in or deal.script.bomb_boards > 1:
            return Terms(rake)
        if state.stage == "unasked":
            self._prepare_offers(deal, rake, step)
        if state.stage == "cash-out" and self._answered():
            if sold := {position: offer for position, offer in state.offers.items() if state.answers.get(position)}:
                return Terms(rake, cashed_out=sold)
            self._ask_to_run_twice(deal, step)
        if state.stage == "run-twice" and (self._answered() or not all(state.answers.values())):
            return Terms(rake, twice=all(state.answers.get(position) for position in deal.live()))
        return None

    def finish(self, spent: int, step: Step) -> None:
        """The hand is paid or void. What the house put up and nobody took goes back."""
        state = self.state
        self._pit.till.pay(HOUSE, state.reserved - spent, "reserve", step)
        state.stage, state.deciding, state.offers, state.answers, state.reserved = "unasked", None, {}, {}, 0

    def answer(self, answer: Answer, step: Step) -> None:
        state = self.state
        self._pit.till.take(answer, "reserve", step)
        if state.stage == "reserving":
            state.reserved = answer.held
            self._ask("cash-out", state.offers if answer.held else {}, {}, step)
        else:
            self._pit.till.pay(HOUSE, answer.held, "reserve", step)

    def decide(self, command: Decide, step: Step) -> None:
        if self.state.deciding is None or self.state.deciding.id != command.turn:
            raise Refusal("stale")
        position = self._asked(step.player)
        if position is None:
            raise Refusal("not-your-turn")
        self.state.answers[position] = command.yes

    def lapse(self) -> None:
        self.state.answers = dict.fromkeys(self.state.offers, False) | self.state.answers

    def resume(self, now: int) -> None:
        if deciding := self.state.deciding:
            self.state.deciding = Deciding(deciding.id, deciding.question, now, now + ANSWER_MS + GRACE_MS)

    def alarm(self) -> Alarm | None:
        return (self.state.deciding.deadline, OfferLapses()) if self.state.deciding else None

    def offer_to(self, player: PlayerId) -> int | None:
        position = self._asked(player)
        return None if position is None else self.state.offers[position]

    def _asked(self, player: PlayerId | None) -> int | None:
        state, script = self.state, self._pit.dealer.state.script
        if state.deciding is None or script is None:
            return None
        return next((n for n in state.offers if script.players[n] == player and n not in state.answers), None)

    def _answered(self) -> bool:
        return self.state.offers.keys() <= self.state.answers.keys()

    def _ask(self, question: Question, offers: dict[int, int], answers: dict[int, bool], step: Step) -> None:
        state = self.state
        state.stage, state.offers, state.answers = question, offers, answers
        state.deciding = Deciding(self._pit.dealer.turns.new_id(step.now), question, step.now, step.now + ANSWER_MS)

    def _live_seats(self, deal: SeatedHand) -> dict[int, Seat]:
        return {position: self._pit.seats[deal.script.seats[position]] for position in deal.live()}

    def _prepare_offers(self, deal: SeatedHand, rake: list[int], step: Step) -> None:
        pit, offers = self._pit, dict[int, int]()
        if pit.settings.cash_out and deal.script.stakes.variant == "holdem":
            seats = self._live_seats(deal).items()
            wanted = [n for n, seat in seats if pit.sitting(seat).wishes.cash_out and not (seat.bot or seat.leaving)]
            equities = cash_out_offers(deal, rake) if wanted else {}
            offers = {position: equities[position] for position in wanted if equities[position]}
        self.state.offers, self.state.stage = offers, "reserving" if offers else "cash-out"
        if offers:
            pit.till.ask(Reserve(sum(offers.values()), pit.till.currency, pit.till.name), step)

    def _ask_to_run_twice(self, deal: SeatedHand, step: Step) -> None:
        pit, seats = self._pit, self._live_seats(deal)
        possible = pit.settings.run_twice and deal.script.stakes.variant != "six-plus" and len(seats) == 2
        wishes = {n: "always" if seat.bot else pit.sitting(seat).wishes.run_twice for n, seat in seats.items()}
        answers = {n: possible and wish == "always" for n, wish in wishes.items() if wish != "ask" or not possible}
        self._ask("run-twice", dict.fromkeys(seats, 0), answers, step)
