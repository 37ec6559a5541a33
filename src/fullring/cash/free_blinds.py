"""Free Blinds (C12). A ticket puts the blind on its holder's stack just before they post it."""

from fullring.cash.pit import Pit
from fullring.cash.sitting import FreeBlind
from fullring.cash.views import FreeBlindPaid
from fullring.game import Answer, RedeemTicket, Refusal, ReturnTicket, Step
from fullring.money import HOUSE
from fullring.table.dealer import Order
from fullring.table.seat import Seat
from fullring.table.seated_hand import SeatedHand

LEAST_PLAYERS = 3


class FreeBlinds:
    def __init__(self, pit: Pit) -> None:
        self._pit = pit

    def total(self) -> int:
        return sum(sum(free.unpaid) for sitting in self._pit.sittings.values() if (free := sitting.free_blind))

    def hand_in(self, seat: Seat, ticket: int, step: Step) -> None:
        pit = self._pit
        if not pit.settings.free_blinds:
            raise Refusal("no-free-blinds")
        if pit.sitting(seat).free_blind:
            raise Refusal("free-blind-waiting")
        currency, values = pit.till.currency, list(self._uses())
        pit.till.ask(RedeemTicket(seat.player, ticket, "free-blind", currency, values, name=pit.settings.name), step)

    def answer(self, answer: Answer, request: RedeemTicket, step: Step) -> None:
        pit = self._pit
        pit.till.take(answer, "free-blind", step)
        sitting, blinds = pit.sittings.get(request.player), self._uses().get(answer.held)
        if sitting and blinds and not sitting.free_blind:
            sitting.free_blind = FreeBlind(request.ticket, answer.held, blinds)
        elif answer.held:
            pit.till.ask(ReturnTicket(request.player, request.ticket), step)

    def before_deal(self, order: Order) -> list[FreeBlindPaid]:
        at, stakes, paid = order.at, order.stakes, []
        for number, blind in ((at.small_blind, stakes.small_blind), (at.big_blind, stakes.big_blind)):
            if number is None or len(at.order) < LEAST_PLAYERS:
                continue
            seat = self._pit.seats[number]
            if (free := self._pit.sitting(seat).free_blind) and blind in free.unpaid:
                free.unpaid.remove(blind)
                free.in_play, seat.stack = blind, seat.stack + blind
                paid.append(FreeBlindPaid(number, blind))
        return paid

    def after_hand(self, deal: SeatedHand | None, step: Step) -> None:
        """With no hand, it was void, and the ticket is as it was."""
        for seat in self._pit.seats.present():
            sitting = self._pit.sitting(seat)
            if not (free := sitting.free_blind) or not free.in_play:
                continue
            if deal is None:
                seat.stack -= free.in_play
                free.unpaid.append(free.in_play)
            else:
                unmatched = min(seat.stack, max(0, free.in_play - _matched(deal, seat)))
                seat.stack -= unmatched
                self._pit.till.pay(HOUSE, unmatched, "free-blind", step)
            free.in_play = 0
            sitting.free_blind = free if free.unpaid else None

    def give_back(self, seat: Seat, renew: bool, step: Step) -> None:
        """An unused ticket is its holder's again. The rest of a half-used one is the house's: it is never money."""
        sitting = self._pit.sitting(seat)
        free, sitting.free_blind = sitting.free_blind, None
        if free and sum(free.unpaid) == free.value:
            self._pit.till.ask(ReturnTicket(seat.player, free.ticket, renew), step)
        elif free:
            self._pit.till.pay(HOUSE, sum(free.unpaid), "free-blind", step)

    def fit_new_stakes(self, step: Step) -> None:
        blinds = {blind for use in self._uses().values() for blind in use}
        for seat in self._pit.seats.present():
            if (free := self._pit.sitting(seat).free_blind) and not blinds.issuperset(free.unpaid):
                self.give_back(seat, renew=True, step=step)

    def _uses(self) -> dict[int, list[int]]:
        """The blinds that a ticket pays, by its value."""
        stakes = self._pit.settings.stakes()
        blinds = [blind for blind in (stakes.small_blind, stakes.big_blind) if blind]
        return {blind: [blind] for blind in blinds} | ({sum(blinds): blinds} if blinds else {})


def _matched(deal: SeatedHand, seat: Seat) -> int:
    """How much of a player's blind and bets went into the pots."""
    hand, position = deal.hand, deal.script.players.index(seat.player)
    won = sum(award.amount for award in hand.result.awards if award.position == position) if hand.result else 0
    antes = sum(post.amount for post in hand.posts if post.position == position and post.kind in ("ante", "dead"))
    return deal.script.stacks[position] - hand.stacks[position] + won - antes
