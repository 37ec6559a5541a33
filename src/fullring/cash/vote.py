"""A table's vote for a tournament (T16, T17): the proposal, the count, the countdown and the wallets' checks."""

from typing import Literal

from msgspec import Struct

from fullring.cash.commands import CastVote, ProposeTournament, TendVote
from fullring.cash.interlude import Interlude
from fullring.cash.pit import Pit
from fullring.cash.proposal import ProposedRules
from fullring.cash.views import Lapse, Proposal, ProposalLapsed
from fullring.game import Alarm, Answer, CheckFunds, PlayerId, Refusal, Step
from fullring.game.durations import MINUTE
from fullring.table.seat import Seat
from fullring.tournament.checks import check

OPEN_MS = AUTHOR_WAIT_MS = 5 * MINUTE
COUNTDOWN_MS = 30_000


class Ballot(Struct):
    id: int
    author: PlayerId
    nickname: str
    rules: ProposedRules
    lapses_at: int
    votes: dict[PlayerId, bool] = {}
    stage: Literal["unfunded", "voting", "countdown", "last-hand", "checking"] = "unfunded"
    """Nobody sees it while it is `unfunded`: its author's wallet has yet to answer."""
    starts_at: int | None = None

    def cast(self, yes: bool) -> list[PlayerId]:
        return [player for player, vote in self.votes.items() if vote == yes]


class VoteState(Struct):
    proposals: int = 0
    ballot: Ballot | None = None
    asked: dict[PlayerId, int] = {}
    """Whose wallets have yet to answer, and for which proposal."""
    waits: dict[PlayerId, int] = {}
    """When the authors of lapsed proposals may make another."""


class Vote:
    def __init__(self, state: VoteState, pit: Pit, interlude: Interlude) -> None:
        self._state, self._pit, self._seats, self._interlude = state, pit, pit.seats, interlude

    @property
    def checking(self) -> bool:
        return self._state.ballot is not None and self._state.ballot.stage == "checking"

    def propose(self, command: ProposeTournament, step: Step) -> None:
        state, settings, seat = self._state, self._pit.settings, self._voter(step.player)
        if not settings.tournament_votes:
            raise Refusal("no-votes")
        if state.ballot:
            raise Refusal("proposal-open")
        if (left := state.waits.get(seat.player, 0) - step.now) > 0:
            raise Refusal("proposed-lately", minutes=-(-left // MINUTE))
        check(command.rules.tournament(settings, step.now))
        state.proposals += 1
        state.ballot = Ballot(state.proposals, seat.player, seat.nickname, command.rules, step.now + OPEN_MS)
        self._ask_wallet(state.ballot, seat, step)

    def cast(self, command: CastVote, step: Step) -> None:
        ballot, seat = self._state.ballot, self._voter(step.player)
        if ballot is None or ballot.id != command.proposal or ballot.stage in ("unfunded", "checking"):
            raise Refusal("vote-over")
        if command.yes:
            self._ask_wallet(ballot, seat, step)
        else:
            ballot.votes[seat.player] = False

    def answer(self, answer: Answer, step: Step) -> None:
        self._pit.till.take(answer, "", step)
        ballot, proposal = self._state.ballot, self._state.asked.pop(answer.player)
        if ballot is None or ballot.id != proposal:
            return
        if not answer.refusal:
            ballot.votes[answer.player] = True
            ballot.stage = "voting" if ballot.stage == "unfunded" else ballot.stage
        elif ballot.stage == "unfunded":
            self._state.ballot = None
        elif ballot.votes.get(answer.player):
            del ballot.votes[answer.player]

    def tend(self, step: Step) -> None:
        """Count again, as votes, voters and the time may all have changed."""
        if (ballot := self._state.ballot) is None or ballot.stage == "unfunded":
            return
        voters = {seat.player for seat in self._voters()}
        ballot.votes = {player: vote for player, vote in ballot.votes.items() if player in voters}
        if ballot.stage == "checking":
            self._start(ballot, step)
        elif len(ballot.cast(True)) >= self._needed():
            ballot.starts_at = ballot.starts_at or step.now + COUNTDOWN_MS
            ballot.stage = "countdown" if step.now < ballot.starts_at else "last-hand"
        elif not voters:
            self.lapse("too-few", step)
        elif 2 * len(ballot.cast(False)) > len(voters):
            self.lapse("voted-down", step)
        elif ballot.lapses_at <= step.now:
            self.lapse("time", step)
        else:
            ballot.stage, ballot.starts_at = "voting", None

    def stops_the_deal(self, step: Step) -> bool:
        """Between hands. Once the countdown is over, and no money is on its way, the ayes' wallets are asked again."""
        self.tend(step)
        if (ballot := self._state.ballot) is None or ballot.stage not in ("last-hand", "checking"):
            return False
        if ballot.stage == "last-hand" and not self._pit.till.state.awaited:
            ballot.stage = "checking"
            for player in ballot.cast(True):
                self._ask_wallet(ballot, self._seats.of(player), step)
        return True

    def lapse(self, why: Lapse, step: Step) -> None:
        state = self._state
        ballot, state.ballot = state.ballot, None
        if ballot is None:
            return
        if why != "staff":
            state.waits = {player: until for player, until in state.waits.items() if until > step.now}
            state.waits[ballot.author] = step.now + AUTHOR_WAIT_MS
        step.public.append(ProposalLapsed(why))

    def resume(self, now: int) -> None:
        if ballot := self._state.ballot:
            ballot.lapses_at, ballot.starts_at = now + OPEN_MS, ballot.starts_at and now + COUNTDOWN_MS

    def alarm(self) -> Alarm | None:
        ballot = self._state.ballot
        if ballot and ballot.stage in ("voting", "countdown"):
            return ballot.starts_at or ballot.lapses_at, TendVote()
        return None

    def view(self) -> Proposal | None:
        if (ballot := self._state.ballot) is None or ballot.stage == "unfunded":
            return None
        return Proposal(
            id=ballot.id,
            nickname=ballot.nickname,
            rules=ballot.rules,
            buy_in=ballot.rules.buy_in(self._pit.settings),
            ayes=ballot.cast(True),
            noes=ballot.cast(False),
            voters=len(self._voters()),
            needed=self._needed(),
            lapses_at=ballot.lapses_at,
            starts_at=ballot.starts_at,
        )

    def _start(self, ballot: Ballot, step: Step) -> None:
        if self._state.asked:
            return
        if len(ayes := ballot.cast(True)) < self._fewest_people():
            self.lapse("too-few", step)
        else:
            self._state.ballot = None
            self._interlude.begin(ballot.rules.tournament(self._pit.settings, step.now), ayes, step)

    def _voters(self) -> list[Seat]:
        return [seat for seat in self._seats.present() if not (seat.bot or seat.leaving)]

    def _voter(self, player: PlayerId | None) -> Seat:
        seat = self._seats.of(player)
        if seat.arriving or seat.leaving:
            raise Refusal("leaving" if seat.leaving else "buy-in-pending")
        if seat.player in self._state.asked:
            raise Refusal("vote-pending")
        return seat

    def _fewest_people(self) -> int:
        """A tournament needs two entrants, and one of them must be a person."""
        return 1 if any(seat.bot for seat in self._seats.present()) else 2

    def _needed(self) -> int:
        return max(len(self._voters()) // 2 + 1, self._fewest_people())

    def _ask_wallet(self, ballot: Ballot, seat: Seat, step: Step) -> None:
        pit, sitting = self._pit, self._pit.sitting(seat)
        short = max(0, ballot.rules.buy_in(pit.settings) - pit.dealer.sure_stack(seat) - sitting.chips_coming)
        self._state.asked[seat.player] = ballot.id
        pit.till.ask(CheckFunds(seat.player, short, pit.settings.currency, sitting.purse.currency), step)
