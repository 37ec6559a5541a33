"""What every part of a cash game works on: the table, its settings, its players' sittings and its accounts."""

from msgspec import Struct, field

from fullring.bots import decide
from fullring.cash.settings import CashSettings
from fullring.cash.sitting import Sitting
from fullring.game import GameId, PlayerId
from fullring.game.till import Till, TillState
from fullring.table.seat import Seat
from fullring.table.table import Table, TableState


class PitState(Struct):
    settings: CashSettings
    table: TableState
    sittings: dict[PlayerId, Sitting] = {}
    till: TillState = field(default_factory=TillState)


class Pit:
    def __init__(self, game: GameId, state: PitState) -> None:
        self._state, self.sittings = state, state.sittings
        self.table = Table(state.table, state.settings.timing, decide)
        self.seats, self.dealer = self.table.seats, self.table.dealer
        self.till = Till(state.till, game, state.settings.currency, state.settings.name)

    @property
    def settings(self) -> CashSettings:
        return self._state.settings

    def sitting(self, seat: Seat) -> Sitting:
        return self.sittings[seat.player]
