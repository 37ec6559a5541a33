"""Deals at the final table (T13). House bots go along with whatever the people want."""

from fractions import Fraction

from msgspec import Struct

from fullring.cards import VARIANTS
from fullring.game import PlayerId, Refusal, Step
from fullring.money import share
from fullring.money.icm import icm
from fullring.tournament.entry import Entry
from fullring.tournament.places import Places
from fullring.tournament.pool import Pool
from fullring.tournament.venue import Venue
from fullring.tournament.views import DealFellThrough, DealMade, DealShare, DealTalks, DealTerms

TERMS_MS = 120_000


class DealsState(Struct):
    willing: list[PlayerId] = []
    terms: DealTerms | None = None
    accepted: list[PlayerId] = []


class Deals:
    def __init__(self, state: DealsState, venue: Venue, pool: Pool, places: Places) -> None:
        self.state, self._venue, self._pool, self._places = state, venue, pool, places

    def talks(self) -> DealTalks | None:
        state = self.state
        return DealTalks(list(state.willing), state.terms, list(state.accepted)) if self._possible() else None

    def want(self, on: bool, step: Step) -> None:
        player, willing = self._party(step), self.state.willing
        if on and player not in willing:
            willing.append(player)
        elif not on and player in willing and "deal" not in self._venue.clock.stops:
            willing.remove(player)
        elif not on and willing:
            self._fall_through(step.nickname, step)

    def accept(self, terms: int, yes: bool, step: Step) -> None:
        player, state = self._party(step), self.state
        if state.terms is None or state.terms.id != terms:
            raise Refusal("stale")
        if not yes:
            self._fall_through(step.nickname, step)
        elif player not in state.accepted:
            state.accepted.append(player)

    def tend(self, between_hands: bool, step: Step) -> None:
        state, clock = self.state, self._venue.clock
        if not state.willing:
            return
        entries = self._entries() if self._possible() else []
        people = {entry.player for entry in entries if not entry.seat.bot}
        state.willing = [player for player in state.willing if player in people]
        if not state.willing or (state.terms and len(state.terms.shares) != len(entries)):
            self._drop(step)
        elif state.terms and people <= {*state.accepted}:
            self._make(state.terms, step)
        elif state.terms and state.terms.until <= step.now:
            self._fall_through(None, step)
        elif not state.terms and people <= {*state.willing}:
            state.terms = self._terms(entries, step) if between_hands else None
            clock.stop("deal", step.now, state.terms.until if state.terms else None)

    def _possible(self) -> bool:
        venue, pool, settings = self._venue, self._pool, self._venue.settings
        if not (venue.running and len(venue.charts) == 1 and settings.deals and venue.pool_is_final):
            return False
        whole_deck = len(VARIANTS[settings.variant].deck) == 52
        return whole_deck and venue.field.left >= 2 and pool.may_deal() and not pool.state.dealt

    def _party(self, step: Step) -> PlayerId:
        if not (step.player and self._possible() and any(entry.live for entry in self._venue.field.of(step.player))):
            raise Refusal("no-deal")
        return step.player

    def _entries(self) -> list[Entry]:
        """By stack, and equal stacks from the button round."""
        chart = next(iter(self._venue.charts))
        seats = sorted(chart.taken().items(), key=lambda taken: (taken[0] < chart.button, taken[0]))
        return sorted((self._venue.field[id] for _, id in seats), key=lambda entry: -entry.chips)

    def _terms(self, entries: list[Entry], step: Step) -> DealTerms:
        prizes = [self._pool.prize_for(place) for place in range(1, len(entries) + 1)]
        reserve, sure = min(self._venue.settings.deal_reserve, prizes[0] - prizes[1]), prizes[-1]
        prizes[0] -= reserve
        # The last prize is taken out first, so that no rounding can leave anyone with less.
        contested = [prize - sure for prize in prizes]
        values = icm([entry.chips for entry in entries], contested)
        amounts = share(sum(contested), [Fraction(f"{v:.12g}") for v in values]) if any(contested) else contested
        shares = [
            DealShare(entry.id, entry.player, entry.seat.nickname, entry.chips, place, sure + amount)
            for place, (entry, amount) in enumerate(zip(entries, amounts, strict=True), 1)
        ]
        return DealTerms(step.now, shares, reserve, step.now + TERMS_MS)

    def _make(self, terms: DealTerms, step: Step) -> None:
        self._drop(step)
        step.public.append(DealMade(terms))
        self._pool.state.dealt = [terms.reserve] + [0] * (len(terms.shares) - 1)
        for part in terms.shares:
            self._pool.pay(self._venue.field[part.entry], part.amount, step)
        if not terms.reserve:
            self._places.put_out((part.entry, -part.place) for part in terms.shares)

    def _fall_through(self, nickname: str | None, step: Step) -> None:
        self._drop(step)
        step.public.append(DealFellThrough(nickname))

    def _drop(self, step: Step) -> None:
        self.state.willing, self.state.terms, self.state.accepted = [], None, []
        self._venue.clock.lift("deal", step.now)
