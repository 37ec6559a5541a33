"""Twister (F9): the prize is drawn before the first card, and with BOOST may be drawn for again (F10)."""

from random import Random

from msgspec import Struct, structs

from fullring.game import Answer, Command, Hold, PlayerId, Refusal, Step
from fullring.money import find_currency
from fullring.tournament.commands import Boost
from fullring.tournament.pool import Pool, PoolState
from fullring.tournament.settings import TournamentSettings, Twister
from fullring.tournament.settlement import Cancellation, pays_all_three
from fullring.tournament.venue import Venue
from fullring.tournament.views import BoostOffer, Progress, TwisterDraw

PLAYERS, MOST_BOOSTS = 3, 3
BOOST_MS = 20_000
LEAST_REVEAL_MS = 4000


class TwisterState(Struct):
    draws: list[int] = []
    drawn_at: int = 0
    offer_until: int | None = None
    agreed: list[PlayerId] = []
    paid: list[int] = []
    """The entries whose wallets have paid for a boost that waits for the others'."""


def draw(twister: Twister, chance: Random) -> int:
    odds = twister.odds
    return chance.sample([row.multiplier for row in odds], 1, counts=[row.chances for row in odds])[0]


def largest_multiplier(twister: Twister) -> int:
    """With every boost that the rules allow."""
    multipliers = {row.multiplier for row in twister.odds}
    sums, top = {*twister.boost_on} & multipliers if twister.boost else set(), max(multipliers)
    for _ in range(MOST_BOOSTS):
        sums |= {so_far + more for so_far in sums if so_far < top for more in multipliers}
    return max(sums | {top})


class TwisterPool(Pool):
    ticket_kind = "twister"
    reason = "twister-prize"

    def __init__(self, state: PoolState, venue: Venue, twister: Twister, own: TwisterState) -> None:
        super().__init__(state, venue)
        self._twister, self._own, self._buy_in = twister, own, venue.settings.buy_in

    @classmethod
    def backing_for(cls, settings: TournamentSettings) -> int:
        return largest_multiplier(settings.twister or Twister()) * settings.buy_in

    @classmethod
    def pool_for(cls, settings: TournamentSettings, collected: int, bounties: int) -> int:
        """The least that can be drawn."""
        return min(cls.draws_for(settings))

    @classmethod
    def draws_for(cls, settings: TournamentSettings) -> list[int]:
        return [row.multiplier * settings.buy_in for row in (settings.twister or Twister()).odds]

    @classmethod
    def places_for(cls, settings: TournamentSettings, pool: int, entrants: int) -> int:
        return PLAYERS if pays_all_three(pool, find_currency(settings.currency).decimals) else 1

    @classmethod
    def table_for(cls, settings: TournamentSettings, pool: int, entrants: int) -> list[int]:
        others = [pool // 10] * (cls.places_for(settings, pool, entrants) - 1)
        return [pool - sum(others), *others]

    @property
    def total(self) -> int:
        return sum(self._own.draws) * self._buy_in or super().total

    @property
    def in_trust(self) -> int:
        return len(self._own.paid) * self._buy_in

    @property
    def least_players(self) -> int:
        return PLAYERS

    @property
    def locks_field(self) -> bool:
        return bool(self._own.draws)

    def may_deal(self) -> bool:
        return self._field.left == 2

    def begin(self, step: Step) -> None:
        self._draw(step)

    def take(self, command: Command, step: Step) -> bool:
        own = self._own
        if not isinstance(command, Boost):
            return False
        if not (step.player and self._field.of(step.player)):
            raise Refusal("no-such-entry")
        if own.offer_until is None or command.offer != len(own.draws) or len(own.agreed) == PLAYERS:
            raise Refusal("stale")
        if not command.yes:
            self._end_boosts(step)
        elif step.player not in own.agreed:
            own.agreed.append(step.player)
        return True

    def tend(self, step: Step) -> None:
        own, field = self._own, self._field
        if own.offer_until is None or field.in_doubt:
            return
        if field.left < PLAYERS or (len(own.agreed) < PLAYERS and own.offer_until <= step.now):
            self._end_boosts(step)
        elif len(own.agreed) == PLAYERS:
            self._venue.clock.stop("boost", step.now)
            for entry in field:
                with field.changing(entry):
                    entry.buying = "boost"
                self._till.ask_wallet(entry.player, self._buy_in, entry.purse, step, "boost")

    def hear(self, answer: Answer, step: Step) -> bool:
        own, field = self._own, self._field
        if not (isinstance(answer.request, Hold) and answer.request.reason == "boost"):
            return False
        with field.changing(entry := field.of(answer.player)[0]):
            entry.buying = None
            self._till.note_purchase(answer, entry.purse)
        own.paid += [entry.id] * (not answer.refusal)
        if not field.in_doubt:
            self._boost(step)
        return True

    def postpone(self, ms: int) -> None:
        if self._own.offer_until is not None:
            self._own.offer_until += ms

    def describe(self, progress: Progress) -> None:
        own = self._own
        if own.draws:
            until = None if self._venue.over else own.offer_until
            offer = None if until is None else BoostOffer(len(own.draws), list(own.agreed), until)
            progress.twister = TwisterDraw(list(own.draws), own.drawn_at, offer)

    def settle_as(self, case: Cancellation) -> Cancellation:
        decimals = find_currency(self._till.currency).decimals
        return structs.replace(case, kind="twister", drawn_prize=self.total, decimals=decimals)

    def _boost(self, step: Step) -> None:
        """Nobody pays for one that does not happen."""
        field, (paid, self._own.paid) = self._field, (self._own.paid, [])
        happens = len(paid) == field.left == PLAYERS
        for entry in (field[id] for id in paid):
            with field.changing(entry):
                entry.paid += self._buy_in * happens
                self._till.pay_wallet(entry.player, self._buy_in * (not happens), entry.purse, "boost-refund", step)
        if happens:
            self._draw(step)
        elif not self._venue.over:
            self._end_boosts(step)

    def _draw(self, step: Step) -> None:
        own, twister, clock = self._own, self._twister, self._venue.clock
        own.draws.append(draw(twister, step.chance))
        own.drawn_at, shown = step.now, step.now + max(LEAST_REVEAL_MS, 3 * self._venue.settings.timing.pause_ms)
        clock.stop("starting", step.now, max(shown, clock.stops.get("starting") or 0))
        allowed = twister.boost and own.draws[0] in twister.boost_on and all(entry.boosts for entry in self._field)
        if allowed and len(own.draws) <= MOST_BOOSTS and sum(own.draws) < max(row.multiplier for row in twister.odds):
            own.offer_until, own.agreed = shown + BOOST_MS, [entry.player for entry in self._field if entry.seat.bot]
            clock.stop("boost", step.now, own.offer_until)
        else:
            self._end_boosts(step)

    def _end_boosts(self, step: Step) -> None:
        """The house has back what it no longer needs, so that the next Twister can open."""
        self._own.offer_until, self._own.agreed = None, []
        self._venue.clock.lift("boost", step.now)
        self.pay_house(self.funds - max(self.total, self._field.collected), "guarantee", step)
