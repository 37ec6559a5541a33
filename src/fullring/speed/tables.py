"""Runs a pool's hands. Each table works in a step of its own, whose events reach only the entries still there."""

from collections.abc import Callable
from functools import partial

from fullring.cash.rake import rake_by_pot
from fullring.game import Command, Event, Step
from fullring.money import HOUSE, find_currency
from fullring.speed.entry import Entry
from fullring.speed.hand import PoolHand
from fullring.speed.pool import Pool
from fullring.speed.projection import in_pool, place, tell
from fullring.speed.shoes import Shoes
from fullring.table.commands import TimeUp
from fullring.table.recording import record
from fullring.table.seated_hand import SeatedHand, Terms
from fullring.table.views import Acted, Voided


class Tables:
    def __init__(self, pool: Pool, shoes: Shoes) -> None:
        self._pool, self._shoes = pool, shoes
        self._due = {number: due for number, hand in pool.hands.items() if (due := hand.due()) is not None}

    def due(self) -> int | None:
        return min(self._due.values(), default=None)

    def deal(self, entries: list[Entry], step: Step) -> None:
        pool, own = self._pool, Step(step.now, step.chance)
        pool.state.hands_dealt += 1
        hand = PoolHand.deal(pool.state.hands_dealt, entries, pool.settings, partial(self._shoes.draw, step=step), own)
        pool.hands[hand.number] = hand
        own.public.insert(0, hand.table.seating())  # the events name seats, so the new company comes first
        self._follow(hand, own, step)

    def apply(self, hand: PoolHand, command: Command, step: Step) -> None:
        self.run(hand, lambda own: hand.table.apply(command, own), step)

    def run(self, hand: PoolHand, work: Callable[[Step], None], step: Step) -> None:
        own = Step(step.now, step.chance, step.player)
        work(own)
        self._follow(hand, own, step)

    def fast_fold(self, hand: PoolHand, entry: Entry, step: Step) -> None:
        seat, own = hand.seat_of(entry), Step(step.now, step.chance, step.player)
        hand.fast_fold(seat, own)
        if own.public:
            self._follow(hand, own, step)
        else:  # the table is told nothing
            self._release(hand, seat)
            self._keep_or_close(hand)

    def tick(self, step: Step) -> None:
        for _, number in sorted((due, number) for number, due in self._due.items() if due <= step.now):
            hand = self._pool.hands[number]
            if clock := hand.dealer.state.turns.clock:
                self.apply(hand, TimeUp(clock.turn), step)
            else:
                self._break_up(hand)

    def keep_record(self, deal: SeatedHand, step: Step) -> None:
        settings, entries = self._pool.settings, self._pool.hands[deal.script.number].state.entries
        purses = [self._pool.entries[entries[seat]].purse for seat in deal.script.seats]
        step.records.append(record(deal, settings.name, settings.seats, find_currency(settings.currency), purses))

    def _follow(self, hand: PoolHand, own: Step, step: Step) -> None:
        pool, deal = self._pool, hand.dealer.deal
        for seat, id in hand.present().items():
            if hand.has_folded(seat):
                tell(pool.entries[id], [e for e in own.public if isinstance(e, Acted) and e.seat == seat], step)
                self._release(hand, seat)
        if unsettled := hand.dealer.unsettled:
            self._settle(hand, unsettled, own, step)
        # A plain move changes the felt alone.
        seating = [] if own.journal_only else [hand.table.seating()]
        for seat, id in hand.present().items():
            entry = pool.entries[id]
            if not entry.seat.bot:
                events: list[Event] = [*own.public, *own.private.get(entry.player, ())]
                events += [*seating, place(pool, entry, seat)] if seating else []
                tell(entry, [*events, in_pool(pool, entry, hand, seat)], step)
        if deal is None:
            if any(isinstance(event, Voided) for event in own.public):
                pool.state.blinds.charge(hand.arranged(), hands=-1)
            self._break_up(hand)
        else:
            self._keep_or_close(hand)

    def _settle(self, hand: PoolHand, deal: SeatedHand, own: Step, step: Step) -> None:
        settings, rake = self._pool.settings, rake_by_pot(self._pool.settings.rake, deal)
        deal.settle(Terms(rake=rake if any(rake) else []))
        hand.dealer.pay(own)
        if not deal.shown():  # there is only the pot to see
            hand.dealer.state.rests_until = step.now + settings.timing.pause_ms // 2
        self._pool.till.pay(HOUSE, sum(rake), "rake", step)
        self.keep_record(deal, step)
        self._give_differences(hand)

    def _release(self, hand: PoolHand, seat: int) -> None:
        entry = self._pool.entries[hand.state.entries[seat]]
        hand.release(seat, entry)
        self._pool.touch(entry)

    def _give_differences(self, hand: PoolHand) -> None:
        for seat in hand.state.taken:
            if difference := hand.difference(seat):
                entry = self._pool.entries[hand.state.entries[seat]]
                entry.returned += difference
                self._pool.touch(entry)

    def _break_up(self, hand: PoolHand) -> None:
        for seat in hand.present():
            self._release(hand, seat)
        self._keep_or_close(hand)

    def _keep_or_close(self, hand: PoolHand) -> None:
        """Whatever happens at a table ends here."""
        pool = self._pool
        hand.note_change()
        self._due.pop(hand.number, None)
        if hand.dealer.in_play or hand.present():
            if (due := hand.due()) is not None:
                self._due[hand.number] = due
            return
        self._give_differences(hand)
        del pool.hands[hand.number]
        for id in hand.state.entries.values():
            entry = pool.entries[id]
            entry.hands.remove(hand.number)
            if entry.number is None:
                pool.touch(entry)
