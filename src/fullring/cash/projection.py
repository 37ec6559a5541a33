"""What a cash game shows its viewers and the lobby, beyond what the table does."""

from fullring.cash.all_in import AllIn
from fullring.cash.chips import Chips
from fullring.cash.interlude import Interlude
from fullring.cash.lineup import Lineup
from fullring.cash.pit import Pit
from fullring.cash.state import CashState
from fullring.cash.views import CashListing, CashTable, Comeback, OwnSeat, Place
from fullring.cash.vote import Vote
from fullring.game import GameId, Part, PlayerId, Step


class Projection:
    def __init__(
        self, state: CashState, pit: Pit, chips: Chips, lineup: Lineup, all_in: AllIn, vote: Vote, interlude: Interlude
    ) -> None:
        self._state, self._pit, self._seats = state, pit, pit.seats
        self._chips, self._lineup, self._all_in = chips, lineup, all_in
        self._vote, self._interlude = vote, interlude
        self._on_show = self._notices()

    def view(self, viewer: PlayerId | None) -> list[Part]:
        return [self._on_show, *self._pit.table.view(viewer), self.place(viewer)]

    def publish(self, step: Step) -> None:
        if (notices := self._notices()) != self._on_show:
            self._on_show = notices
            step.public.append(notices)
        step.public.append(self._pit.table.seating())
        for player in {*step.private, *(seat.player for seat in self._seats.people())}:
            step.tell(player, self.place(player))

    def listing(self, game: GameId) -> CashListing:
        seats, settings = self._seats.present(), self._pit.settings
        return CashListing(
            id=game,
            name=settings.name,
            groups=settings.groups,
            listed=self._state.listed,
            settings=settings,
            players=[seat.player for seat in seats],
            nicknames=[seat.nickname for seat in seats],
            waiting=[waiter.player for waiter in self._state.waiting.waiters],
            paused=self._state.paused,
            tournament=self._interlude.tournament,
            kept_for=list(self._interlude.kept_seats()),
        )

    def place(self, viewer: PlayerId | None) -> Place:
        number = self._seats.number_of(viewer)
        if number is None or (seat := self._seats[number]).arriving:
            gone = self._state.chips.departures.by_player.get(viewer or "")
            comeback = Comeback(gone.bring, gone.until) if gone and gone.bring else None
            return Place(None, comeback, self._interlude.offer_to(viewer or ""))
        sitting = self._pit.sitting(seat)
        live, dead = self._lineup.dues(sitting)
        return Place(
            OwnSeat(
                seat=number,
                sit_out=seat.sit_out,
                owes_live=live,
                owes_dead=dead,
                wait_for_big_blind=sitting.wait_for_big_blind,
                chips_coming=sitting.chips_coming,
                may_add=self._chips.may_add(seat),
                auto_top_up=sitting.auto_top_up,
                auto_time_bank=seat.auto_bank,
                bank=seat.bank,
                wishes=sitting.wishes,
                pays_in=sitting.purse.currency,
                rate=sitting.purse.rate,
                free_blinds=list(sitting.free_blind.unpaid) if sitting.free_blind else [],
                offer=self._all_in.offer_to(seat.player),
            ),
            may_propose_at=self._state.vote.waits.get(seat.player, 0),
        )

    def _notices(self) -> CashTable:
        state, settings, programme = self._state, self._pit.settings, self._state.lineup.programme
        return CashTable(
            settings=settings,
            listed=state.listed,
            game=programme.current(settings),
            closing=state.closing,
            paused=state.paused,
            next_stakes=state.next_stakes,
            bomb_pot_next=programme.bomb_pot_due(settings) is not None,
            waiting=list(state.waiting.waiters),
            deciding=state.all_in.deciding,
            proposal=self._vote.view(),
            tournament=self._interlude.tournament,
            kept_seats=list(self._interlude.kept_seats().values()),
        )
