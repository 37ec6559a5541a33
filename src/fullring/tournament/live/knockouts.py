"""Eliminations as staff record them, and taking back the last. A paid prize comes back by a correcting entry."""

from fullring.game import Answer, Hold, PlayerId, Refusal, Step
from fullring.tournament.live.counts import Counts
from fullring.tournament.live.dealing import LiveDealing
from fullring.tournament.live.log import DeskLog
from fullring.tournament.live.policies import LivePool
from fullring.tournament.live.state import Exit, LastKnockOut, LiveState, Reclaim
from fullring.tournament.live.views import LastOut
from fullring.tournament.places import Places
from fullring.tournament.venue import Venue

CORRECTION = "correction"


class KnockOuts:
    def __init__(
        self,
        live: LiveState,
        venue: Venue,
        pool: LivePool,
        places: Places,
        dealing: LiveDealing,
        counts: Counts,
        log: DeskLog,
    ) -> None:
        self._live, self._venue, self._field, self._pool = live, venue, venue.field, pool
        self._places, self._dealing, self._counts, self._log = places, dealing, counts, log

    def record(self, ties: list[list[int]], step: Step) -> None:
        field, live, spots = self._field, self._live, self._dealing.spots
        ranks = {id: rank for rank, tie in enumerate(ties) for id in tie}
        if len(ranks) < sum(map(len, ties)):
            raise Refusal("named-twice")
        if not ranks.keys() <= spots.keys():
            raise Refusal("changed-meanwhile")
        if len(ranks) >= field.left:
            raise Refusal("nobody-left")
        entries = [field[id] for id in ranks]
        if live.reclaim or any(entry.buying for entry in entries):
            raise Refusal("buy-in-pending")
        exits = [Exit(entry.id, spots[entry.id], entry.chips, entry.won) for entry in entries]
        for entry in entries:
            self._counts.set_stack(entry, 0)
        self._counts.forget()
        self._places.put_out(ranks.items())
        live.last = LastKnockOut(live.issue(), exits, field.placed, bool(self._pool.state.dealt))
        self._log.write("knocked-out", entries, step)

    def last_out(self) -> LastOut | None:
        """None once the tournament has built on it, with a later exit, a re-entry, a deal or its end."""
        last, field = self._live.last, self._field
        if not (last and self._venue.running):
            return None
        entries = [field[exit.entry] for exit in last.exits]
        came_back = any(field.of(entry.player)[-1] is not entry for entry in entries)
        if came_back or (last.placed, last.dealt) != (field.placed, bool(self._pool.state.dealt)):
            return None
        return LastOut(last.id, [entry.id for entry in entries], sum(self._prizes(last).values()))

    def undo(self, knock_out: int, player: PlayerId, step: Step) -> None:
        live, field, till, last = self._live, self._field, self._venue.till, self._live.last
        if last is None or last.id != knock_out or live.reclaim:
            raise Refusal("changed-meanwhile")
        if self.last_out() is None:
            raise Refusal("too-late-to-undo")
        if all(field[exit.entry].player != player for exit in last.exits):
            raise Refusal("no-such-entry")
        if prizes := self._prizes(last):
            live.reclaim = Reclaim(step.nickname, {field[id].player: id for id in prizes})
            for id, prize in prizes.items():
                till.ask_wallet(field[id].player, prize, field[id].purse, step, CORRECTION)
        else:
            self._reinstate(last, step.nickname, step)

    def hear(self, answer: Answer, step: Step) -> bool:
        """Every prize comes back, or none."""
        live, field, till, reclaim = self._live, self._field, self._venue.till, self._live.reclaim
        if not (reclaim and isinstance(answer.request, Hold) and answer.request.reason == CORRECTION):
            return False
        with field.changing(entry := field[reclaim.asked.pop(answer.request.player)]):
            till.note_purchase(answer, entry.purse)
        reclaim.held[entry.id] = answer.held
        reclaim.failed |= bool(answer.refusal)
        if reclaim.asked:
            return True
        live.reclaim = None
        if live.last and self.last_out() and not reclaim.failed:
            self._reinstate(live.last, reclaim.by, step)
            return True
        for id, held in reclaim.held.items():
            with field.changing(entry := field[id]):
                till.pay_wallet(entry.player, held, entry.purse, CORRECTION, step)
        self._log.write("undo-failed", [field[id] for id in reclaim.held], step, by=reclaim.by)
        return True

    def _prizes(self, last: LastKnockOut) -> dict[int, int]:
        return {exit.entry: prize for exit in last.exits if (prize := self._field[exit.entry].won - exit.won)}

    def _reinstate(self, last: LastKnockOut, by: str, step: Step) -> None:
        field, dealing, taken_back = self._field, self._dealing, sum(self._prizes(last).values())
        self._live.last = None
        self._unmove(last, step)
        for exit in last.exits:
            entry = field[exit.entry]
            field.exits.pop(entry.out or 0, None)
            self._pool.note(entry, exit.won - entry.won)
            with field.changing(entry):
                entry.out, entry.tie, entry.won, entry.paid_off = None, 1, exit.won, False
            dealing.put_back(entry, exit.spot, step)
            dealing.spots[entry.id] = exit.spot
            self._counts.set_stack(entry, exit.stack)
        self._counts.forget()
        self._log.write("undone", [field[exit.entry] for exit in last.exits], step, taken_back, by=by)

    def _unmove(self, last: LastKnockOut, step: Step) -> None:
        """A table that it broke sits as it did, and an alternate whom it let in waits again."""
        field, venue = self._field, self._venue
        moved = [(field[id], origin) for id, origin in (last.displaced or {}).items() if id in self._dealing.spots]
        moved = [(entry, origin) for entry, origin in moved if origin or venue.registration_open]
        for entry, _ in moved:
            venue.seating.unseat(entry)
        for entry, origin in moved:
            if origin:
                self._dealing.put_back(entry, origin, step)
            else:
                with field.changing(entry):
                    entry.status, entry.table = "waiting", None
