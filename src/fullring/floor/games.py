"""Opening and closing games and tables, the waiting lists (L1), and notes on players (L1, L12)."""

from itertools import count

from fullring.cash.pit import PitState
from fullring.cash.settings import CashSettings
from fullring.floor import commands as c
from fullring.floor.premises import GameSheet, Premises
from fullring.floor.table import TableSheet
from fullring.game import PlayerId, Refusal, Step
from fullring.table.table import TableState

MOST_GAMES, MOST_TABLES, MOST_WAITING, MOST_PAIRS = 30, 100, 200, 1000
_ONLINE_ONLY = ("bots", "api_bots", "run_twice", "cash_out", "free_blinds", "bomb_pots", "seven_deuce")


class Games:
    def __init__(self, premises: Premises) -> None:
        self._premises, self._state = premises, premises.state

    def open_game(self, settings: CashSettings) -> None:
        settings.check()
        for field in _ONLINE_ONLY:
            if getattr(settings, field):
                raise Refusal("not-at-a-live-table", field=field)
        if len(self._state.games) >= MOST_GAMES:
            raise Refusal("too-many-tables", most=MOST_GAMES)
        id = self._state.games_opened = self._state.games_opened + 1
        self._state.games[id] = GameSheet(id, settings)

    def close_game(self, game: GameSheet) -> None:
        if any(table.players() for table in self._premises.tables(game)):
            raise Refusal("players-still-seated")
        for number in game.tables:
            self._premises.sheets.remove(number)
        del self._state.games[game.id]

    def open_table(self, game: GameSheet, recorded: bool) -> None:
        sheets = self._premises.sheets
        if len(sheets) >= MOST_TABLES:
            raise Refusal("too-many-tables", most=MOST_TABLES)
        number = next(number for number in count(1) if number not in sheets)
        pit = PitState(game.settings, TableState.empty(game.settings.seats))
        sheets.put(number, TableSheet(number, game.id, recorded, pit))
        game.tables.append(number)
        self._premises.touched.add(number)

    def close_table(self, number: int) -> None:
        """If it was the main table, the first feeder becomes that."""
        table = self._premises.look(number)
        if table.players():
            raise Refusal("players-still-seated")
        self._premises.game(table.sheet.game).tables.remove(number)
        self._premises.sheets.remove(number)

    def join_list(self, game: GameSheet, guest: c.Guest) -> None:
        if any(other.player == guest.player for other in self._state.removed):
            raise Refusal("removed-from-the-floor")
        if any(other.player == guest.player for other in game.waiting):
            raise Refusal("already-listed")
        if any(guest.player in table.players() for table in self._premises.tables(game)):
            raise Refusal("already-seated")
        if len(game.waiting) >= MOST_WAITING:
            raise Refusal("waiting-list-full", most=MOST_WAITING)
        game.waiting.append(guest)

    def leave_list(self, game: GameSheet, guest: c.Guest) -> None:
        game.waiting = [other for other in game.waiting if other.player != guest.player]

    def keep_apart(self, order: c.KeepApart) -> None:
        pair = {order.guest.player, order.other.player}
        if len(pair) < 2:
            raise Refusal("same-player")
        others = [known for known in self._state.apart if {guest.player for guest in known} != pair]
        if order.on and len(others) >= MOST_PAIRS:
            raise Refusal("too-many-pairs", most=MOST_PAIRS)
        self._state.apart = others + [(order.guest, order.other)] * order.on

    def note_conduct(self, order: c.NoteConduct, step: Step) -> None:
        """Someone who is removed is dealt no more hands. Staff still count and cash their chips."""
        guest, state = order.guest, self._state
        if order.why == "other" and order.kind != "let-back" and not order.text.strip():
            raise Refusal("reason-needed", field="text")
        table = self._premises.where(guest.player)
        if order.kind in ("removal", "let-back"):
            state.removed = [other for other in state.removed if other.player != guest.player]
        if order.kind == "removal":
            state.removed.append(guest)
            self._deal_out(guest, step.now)
        line = self._premises.note(order.kind, step, guest, table)
        line.detail, line.text = order.why, " ".join(order.text.split())

    def send_home(self, player: PlayerId, step: Step) -> None:
        """Only staff can count their chips, so the log asks them to."""
        table = self._premises.where(player)
        if table and (seat := table.seat_of(player)):
            self._premises.note("sent-home", step, c.Guest(player, seat.nickname), table)
        self._deal_out(c.Guest(player), step.now)

    def _deal_out(self, guest: c.Guest, now: int) -> None:
        for game in self._state.games.values():
            self.leave_list(game, guest)
        if (table := self._premises.where(guest.player)) and (seat := table.seat_of(guest.player)):
            seat.go_away("chosen", now)
