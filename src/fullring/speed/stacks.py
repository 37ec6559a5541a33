"""Chips into and out of a pool (C2, C3), by the cash table's rules."""

from msgspec import Struct

from fullring.bots import NICKNAMES
from fullring.cash import buy_ins
from fullring.cash.commands import Sit
from fullring.cash.departures import BARRED_MS, Departure, departure
from fullring.cash.views import StoodUp, TopUpFailed
from fullring.game import Answer, PlayerId, Refusal, Step, check_bot_welcome
from fullring.game.till import Purse
from fullring.speed.entry import Entry
from fullring.speed.pool import Pool
from fullring.speed.projection import may_add, tell
from fullring.table.seat import Seat

POOL_LIMIT = 2000
"""Entries in one pool. Each hand's end saves them all, so more would slow it down."""


class Ask(Struct):
    """A hold that has yet to be answered. A player has one at a time, as an answer names only the player."""

    entry: int
    automatic: bool = False
    comeback: str = ""
    """The departure that it makes good."""


def _bar_key(player: PlayerId) -> str:
    """Apart from the entries' keys, which each new entry uses up."""
    return f"barred {player}"


class Stacks:
    def __init__(self, asked: dict[PlayerId, Ask], pool: Pool) -> None:
        self._asked, self._pool, self._settings = asked, pool, pool.settings

    def sit(self, player: PlayerId, command: Sit, step: Step) -> None:
        pool, settings, gone = self._pool, self._settings, self._pool.state.departures
        if pool.state.closing:
            raise Refusal("table-closing")
        check_bot_welcome(player, settings.api_bots)
        gone.check_welcome(_bar_key(player), step.now)
        if step.entry >= pool.state.settings.entries:
            raise Refusal("too-many-entries", most=pool.state.settings.entries)
        if step.entry in pool.held.get(player, ()):
            raise Refusal("already-seated")
        if len(pool.entries) >= POOL_LIMIT:
            raise Refusal("pool-full", most=POOL_LIMIT)
        key = self._departure_keys(player, step.now)[-1]
        allowed = gone.buy_in(key, settings.min_buy_in, buy_ins.most(settings), settings.coming_back, step.now)
        buy_ins.within(command.buy_in, *allowed)
        self._refuse_if_pending(player)
        entry = pool.enter(step.entry, self._new_seat(player, step.nickname))
        if (bank := gone.of(key, step.now).bank) is not None:
            entry.seat.bank = bank
        entry.wishes = command.wishes
        entry.purse = Purse(None if command.pays_in == settings.currency else command.pays_in)
        self._ask(entry, command.buy_in, Ask(entry.id, comeback=key), step)

    def seat_bots(self, step: Step) -> None:
        for n in range(0 if self._pool.state.closing else self._pool.state.settings.bots):
            player, (lap, name) = f"bot-{n + 1}", divmod(n, len(NICKNAMES))
            if player not in self._pool.held and player not in self._asked:
                entry = self._pool.enter(0, self._new_seat(player, NICKNAMES[name] + f" {lap + 1}" * bool(lap)))
                entry.seat.bot = True
                self._ask(entry, buy_ins.bot_stack(self._settings), Ask(entry.id), step)

    def add(self, entry: Entry, amount: int, step: Step) -> None:
        seat = self._pool.seat(entry)
        if seat.leaving:
            raise Refusal("leaving")
        allowed = may_add(self._pool, entry, seat)
        if allowed is None:
            raise Refusal("stack-at-maximum")
        buy_ins.within(amount, *allowed)
        self._refuse_if_pending(entry.player)
        self._ask(entry, amount, Ask(entry.id), step)

    def answer(self, answer: Answer, step: Step) -> None:
        pool, ask = self._pool, self._asked.pop(answer.player)
        entry = pool.entries[ask.entry]
        pool.till.take(answer, "buy-in", step)
        pool.till.note_purchase(answer, entry.purse)
        for other in (entry, *pool.of(entry.player)):  # another may have been waiting to top up
            pool.touch(other)
        if entry.number is None:
            entry.returned += answer.held
        elif entry.seat.arriving and answer.held:
            entry.seat.stack, entry.seat.arriving = answer.held, False
            pool.state.departures.by_player.pop(ask.comeback, None)
            pool.came_or_went[entry.player] = None
        elif entry.seat.arriving:
            self._withdraw(entry, step.now)
        elif answer.held:
            entry.bought += answer.held
        elif ask.automatic:
            entry.auto_top_up = None
            tell(entry, [TopUpFailed()], step)

    def bar(self, player: PlayerId, now: int) -> None:
        """From the order on: otherwise they could open a new entry while the old ones finish their hands."""
        barred = departure(0, 0, self._settings.coming_back, now)
        barred.barred_until = now + BARRED_MS
        self._note(_bar_key(player), barred, now)

    def next_forgotten(self) -> int | None:
        """All departures are kept equally long, so the oldest goes first."""
        return next((gone.until for gone in self._pool.state.departures.by_player.values()), None)

    def forget_departures(self, now: int) -> None:
        """On time, or a view would go on naming a lapsed stack in place of a smaller one that must still come back."""
        if (due := self.next_forgotten()) and due <= now:
            self._note("", Departure(now), now)  # an empty one is not kept

    def between_hands(self, entry: Entry, step: Step) -> bool:
        """Bring the stack of an entry that is at no table up to date. Returns whether it can be dealt in."""
        pool, seat = self._pool, entry.seat
        seat.leaving |= entry.parting == "stopped"
        if entry.number is not None and (seat.leaving or pool.state.closing):
            self._stand_up(entry, step)
        ask = self._asked.get(entry.player)
        asking = ask if ask and ask.entry == entry.id else None
        if entry.number is None:
            self._pay_back(entry, entry.returned, "refund", step)
            entry.returned = 0
            if not (entry.hands or asking):
                del pool.entries[entry.id]
            return False
        if seat.arriving:
            return False
        if entry.returned:
            seat.stack, entry.returned = seat.stack + entry.returned, 0
            seat.come_back("no-chips")
        if entry.bought:
            self._pay_back(entry, buy_ins.add_to_stack(self._settings, seat, entry.bought), "refund", step)
            entry.bought = 0
        if seat.sit_out == "next-hand":
            seat.go_away("chosen", step.now)
        topping_up = self._top_up(entry, step) or bool(asking and asking.automatic)
        if not (seat.stack or topping_up):
            seat.go_away("no-chips", step.now)
        return seat.online and not (seat.away or topping_up)

    def _top_up(self, entry: Entry, step: Step) -> bool:
        short = buy_ins.top_up_to(self._settings, entry.seat, entry.auto_top_up) - entry.seat.stack
        wanted = entry.top_up_due = entry.top_up_due and short > 0 and not entry.seat.away
        if wanted and entry.player not in self._asked:
            entry.top_up_due = False
            self._ask(entry, short, Ask(entry.id, automatic=True), step)
        return wanted

    def _stand_up(self, entry: Entry, step: Step) -> None:
        seat, amount = entry.seat, entry.chips()
        self._pay_back(entry, amount, "cash-out", step)
        seat.stack = entry.bought = entry.returned = 0
        tell(entry, [StoodUp(amount, entry.parting if seat.leaving else "table-closed")], step)
        self._withdraw(entry, step.now)
        if not (seat.arriving or seat.bot):
            key = self._departure_keys(entry.player, step.now)[0]
            left = departure(amount, self._settings.min_buy_in, self._settings.coming_back, step.now)
            left.bank = seat.bank
            self._note(key, left, step.now)

    def _note(self, key: str, gone: Departure, now: int) -> None:
        for lapsed in self._pool.state.departures.note(key, gone, now):
            self._pool.came_or_went[lapsed.partition(" ")[2]] = None

    def _departure_keys(self, player: PlayerId, now: int) -> list[str]:
        """The unused ones first, and the largest stack last."""
        gone = {key: self._pool.state.departures.of(key, now) for key in self._pool.departure_keys(player)}
        return sorted(gone, key=lambda key: (gone[key].bring, gone[key].until))

    def _withdraw(self, entry: Entry, now: int) -> None:
        self._pool.withdraw(entry)
        if entry.player not in self._pool.held:
            until = departure(0, 0, self._settings.coming_back, now).until
            self._pool.state.blinds.note_departure(entry.player, until, now)

    def _pay_back(self, entry: Entry, amount: int, reason: str, step: Step) -> None:
        if amount:
            self._pool.till.pay_wallet(entry.player, amount, entry.purse, reason, step)

    def _new_seat(self, player: PlayerId, nickname: str) -> Seat:
        seat = Seat(player, nickname, 0, self._settings.timing.bank_seconds * 1000, arriving=True)
        for other in self._pool.of(player):  # the runtime reports the presence only of a player who is new here
            seat.offline_since = self._pool.seat(other).offline_since
        return seat

    def _refuse_if_pending(self, player: PlayerId) -> None:
        if player in self._asked:
            raise Refusal("buy-in-pending")

    def _ask(self, entry: Entry, amount: int, ask: Ask, step: Step) -> None:
        self._asked[entry.player] = ask
        self._pool.till.ask_wallet(entry.player, amount, entry.purse, step)
