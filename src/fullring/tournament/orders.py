"""What staff can do to a tournament (T14), and the agreement that one who has entered needs for the worst of it."""

from msgspec import Struct

from fullring.game import Answer, PlayerId, Refusal, Step
from fullring.tournament import commands as c
from fullring.tournament.cancellation import preview
from fullring.tournament.dealing import Dealing
from fullring.tournament.desk import Desk
from fullring.tournament.entry import Entry
from fullring.tournament.pool import Pool
from fullring.tournament.programme import Programme
from fullring.tournament.reports import Ballot, Payment
from fullring.tournament.venue import Venue
from fullring.tournament.views import Motion

MOTION_MS = 120_000
_HAS_CHIPS = ("playing", "bagged")
Grave = c.CancelTournament | c.Disqualify


class Proposal(Struct):
    id: int
    order: Grave
    by: PlayerId
    nickname: str
    target: str
    voters: set[PlayerId]
    votes: dict[PlayerId, bool] = {}
    accused: PlayerId | None = None


class OrdersState(Struct):
    proposal: Proposal | None = None
    cancelling: tuple[c.CancelTournament, str] | None = None
    """With who ordered it, while the house is asked for a shortfall."""


class Orders:
    def __init__(
        self, state: OrdersState, venue: Venue, desk: Desk, dealing: Dealing, programme: Programme, pool: Pool
    ) -> None:
        self._pool = pool
        self._state, self._venue, self._field, self._clock = state, venue, venue.field, venue.clock
        self._desk, self._dealing, self._programme = desk, dealing, programme
        self._payments: tuple[int, dict[PlayerId, list[Payment]]] = -1, {}

    @property
    def field_is_fixed(self) -> bool:
        return any(policy.locks_field for policy in self._venue.policies)

    def voters(self, sender: PlayerId | None) -> set[PlayerId]:
        """Whose agreement the sender needs. Before the start everyone is refunded, so there is nothing to gain."""
        if not (sender and self._venue.state.started and self._field.of(sender)):
            return set()
        others = [entry for entry in self._field if entry.in_it and not entry.seat.bot and entry.player != sender]
        return {entry.player for entry in others if entry.status in _HAS_CHIPS} or {entry.player for entry in others}

    def ballot(self, player: PlayerId) -> Ballot | None:
        if (it := self._state.proposal) is None or player not in it.voters:
            return None
        if isinstance(it.order, c.Disqualify):
            return Ballot(it.id, player in it.votes, None, 0)
        if self._payments[0] != it.order.revision:  # settled once, as every voter asks
            self._payments = it.order.revision, {}
            for payment in preview(self._venue, self._pool).payments:
                self._payments[1].setdefault(payment.player, []).append(payment)
        own = self._payments[1].get(player, [])
        return Ballot(it.id, player in it.votes, sum(one.amount for one in own), sum(one.ticket for one in own))

    def motion(self) -> Motion | None:
        if (it := self._state.proposal) is None:
            return None
        until, ayes = self._clock.stops.get("motion") or 0, sum(it.votes.values())
        needed = len(it.voters) // 2 + 1
        if isinstance(it.order, c.Disqualify):
            barred = None if it.accused in it.voters else it.accused
            return Motion(it.id, "disqualify", it.by, it.nickname, it.target, ayes, needed, until, barred)
        return Motion(it.id, "cancel", it.by, it.nickname, "", ayes, needed, until)

    def obey(self, order: c.DirectorOrder, step: Step) -> None:
        venue, by = self._venue, step.nickname
        if venue.over or not (venue.running or isinstance(order, _BEFORE_THE_START)):
            raise Refusal("not-running")
        match order:
            case c.PausePlay() if order.on != ("paused" in self._clock.stops):
                (self._clock.stop if order.on else self._clock.lift)("paused", step.now)
                venue.announce("paused" if order.on else "resumed", by, step)
            case c.StartNow():
                self._start(step)
            case c.SetLevel():
                self._clock.set_level(order.level, order.seconds_left and order.seconds_left * 1000, step.now)
                venue.announce("level-set", by, step, number=order.level)
            case c.ExtendRegistration():
                self._require_nothing_paid()
                self._clock.extend_registration(order.minutes, step.now)
                venue.announce("registration-extended", by, step, number=order.minutes)
            case c.MoveEntry():
                self._move(self._field.one_of(order.entry, ["playing"]), order.table, step)
            case c.RemoveNoShows():
                self._remove_no_shows(step)
            case c.RefusePlayer():
                nickname = next((entry.seat.nickname for entry in self._field.of(order.player)), "")
                self._desk.refuse(order.player, step)
                venue.announce("refused", by, step, nickname)
            case c.CancelTournament() | c.Disqualify():
                self._propose(order, step)
            case c.SecondMotion():
                proposal = self._open(order.motion)
                if order.yes and proposal.by == step.player:
                    raise Refusal("own-motion")
                if order.yes:
                    proposal.nickname += f" + {by}"  # the notice names both
                self._decide(proposal, order.yes, step)

    def support(self, vote: c.Support, step: Step) -> None:
        proposal = self._open(vote.motion)
        if step.player == proposal.by:
            raise Refusal("own-motion")
        if step.player is None or step.player not in proposal.voters:
            raise Refusal("no-such-entry")
        proposal.votes[step.player] = vote.yes
        ayes, voters = sum(proposal.votes.values()), len(proposal.voters)
        if 2 * ayes > voters or 2 * (len(proposal.votes) - ayes) >= voters:
            self._decide(proposal, 2 * ayes > voters, step)

    def tend(self, step: Step) -> None:
        proposal = self._state.proposal
        if proposal and self._venue.over:
            self._state.proposal = None
        elif proposal and ((self._clock.stops.get("motion") or 0) <= step.now or self._is_stale(proposal.order)):
            self._decide(proposal, False, step)

    def hear_house(self, answer: Answer, step: Step) -> None:
        cancelling, self._state.cancelling = self._state.cancelling, None
        if cancelling and not self._venue.over:
            if answer.refusal or self._is_stale(cancelling[0]):
                self._venue.announce("motion-failed", cancelling[1], step)
            else:
                self._cancel(*cancelling, step)

    def _start(self, step: Step) -> None:
        if self._venue.running:
            raise Refusal("already-started")
        if self._venue.state.started and self._field.of(step.player):  # their rivals would be blinded away
            raise Refusal("needs-other-staff")
        if not self._programme.days.can_start(least := self._pool.least_players):
            raise Refusal("too-few-players", least=least)
        self._programme.start(step)
        self._venue.announce("started", step.nickname, step)

    def _move(self, entry: Entry, table: int, step: Step) -> None:
        if table not in self._venue.charts or table == entry.table:
            raise Refusal("no-such-table")
        if None not in self._venue.charts[table].ring:
            raise Refusal("table-full")
        if not self._venue.seating.may_join(entry, self._venue.charts[table]):
            raise Refusal("entries-would-meet")
        with self._field.changing(entry):
            entry.moving_to = table
        self._dealing.look_at(entry.table)
        self._venue.announce("moved", step.nickname, step, entry.seat.nickname, table)

    def _remove_no_shows(self, step: Step) -> None:
        self._require_nothing_paid()
        absent = [it for it in self._field if self._venue.is_no_show(it, step.now) and it.chips and not it.removal]
        if not absent:
            raise Refusal("no-no-shows")
        for entry in absent:
            with self._field.changing(entry):
                entry.removal = "no-show"
            self._dealing.dismiss(entry, step)
        self._venue.announce("no-shows-removed", step.nickname, step, number=len(absent))

    def _require_nothing_paid(self) -> None:
        if self.field_is_fixed:
            raise Refusal("prizes-paid")

    def _is_stale(self, order: Grave) -> bool:
        """Whether it would pay other than the settlement that was shown."""
        return isinstance(order, c.CancelTournament) and order.revision != self._venue.state.revision

    def _propose(self, order: Grave, step: Step) -> None:
        if self._state.proposal or self._state.cancelling:
            raise Refusal("motion-open")
        if self._is_stale(order):
            raise Refusal("settlement-changed")
        target = self._field.one_of(order.entry, _HAS_CHIPS).seat.nickname if isinstance(order, c.Disqualify) else ""
        others = self.voters(step.player)
        accused = self._field[order.entry].player if isinstance(order, c.Disqualify) else None
        others = others - {accused} or others  # nobody judges their own case, unless there is no one else to ask
        if step.player and others:
            self._state.proposal = Proposal(
                step.now, order, step.player, step.nickname, target, others, accused=accused
            )
            self._clock.stop("motion", step.now, step.now + MOTION_MS)
        else:
            self._carry_out(order, step.nickname, step)

    def _open(self, motion: int) -> Proposal:
        if self._state.proposal is None or self._state.proposal.id != motion:
            raise Refusal("stale")
        return self._state.proposal

    def _decide(self, proposal: Proposal, carried: bool, step: Step) -> None:
        self._state.proposal = None
        self._clock.lift("motion", step.now)
        if carried:
            self._carry_out(proposal.order, proposal.nickname, step)
        else:
            self._venue.announce("motion-failed", proposal.nickname, step, proposal.target)

    def _carry_out(self, order: Grave, by: str, step: Step) -> None:
        if isinstance(order, c.CancelTournament):
            self._cancel(order, by, step)
        elif order.entry in self._field.sheets and (named := self._field[order.entry]).in_it:
            self._desk.refuse(named.player, step)
            for entry in [entry for entry in self._field.of(named.player) if entry.in_it]:
                with self._field.changing(entry):
                    entry.removal = "disqualified"
                self._dealing.dismiss(entry, step)
            self._venue.announce("disqualified", by, step, named.seat.nickname)

    def _cancel(self, order: c.CancelTournament, by: str, step: Step) -> None:
        if self._programme.cancel("by-staff", step, step.player or ""):
            self._programme.state.followed |= order.series
            self._venue.announce("cancelled", by, step)
        else:
            self._state.cancelling = order, by


_BEFORE_THE_START = c.StartNow | c.RefusePlayer | c.CancelTournament | c.SecondMotion | c.Disqualify
