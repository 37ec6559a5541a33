"""A table as one client sees it and plays at it."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator, Callable
from typing import TYPE_CHECKING

from fullring.cash.commands import AddChips, Leave, Sit
from fullring.cash.settings import CashSettings
from fullring.cash.views import CashTable, OwnSeat, Place
from fullring.game import Event, GameId, Refusal
from fullring.protocol.socket import (
    Chat,
    ChatLine,
    Closed,
    PlayerCommand,
    Refused,
    ServerMessage,
    Snapshot,
    Stalled,
    Update,
)
from fullring.protocol.view import GameView
from fullring.speed.commands import FastFold
from fullring.speed.views import AtEntry, InPool
from fullring.table.commands import Call, Fold, RaiseTo
from fullring.table.views import Felt, HandView, Hole, Seating, SeatView, Turn

if TYPE_CHECKING:
    from fullring.client.link import Link

KEPT_EVENTS = 500


class TableClosed(Exception):
    pass


class RemoteTable:
    _view: GameView

    def __init__(self, game: GameId, entry: int, link: "Link") -> None:
        self.id, self.entry, self._link = game, entry, link
        self.events = deque[Event](maxlen=KEPT_EVENTS)
        """The latest things that happened, oldest first."""
        self.chat: dict[int, ChatLine] = {}
        self._current = False
        self._ended: Exception | None = None
        self._changed = asyncio.Event()
        self._offered: int | None = None

    @property
    def settings(self) -> CashSettings:
        return self._view[CashTable].settings

    @property
    def seats(self) -> list[SeatView]:
        return self._view[Seating].seats

    @property
    def hand(self) -> HandView | None:
        return self._view[Felt].hand

    @property
    def hole(self) -> Hole:
        return self._view[Hole]

    @property
    def seat(self) -> OwnSeat | None:
        return self._view[Place].seat

    @property
    def turn(self) -> Turn | None:
        """The turn in progress, if it is this player's."""
        hand, seat = self.hand, self.seat
        return hand.turn if hand and hand.turn and seat and hand.turn.seat == seat.seat else None

    @property
    def may_fast_fold(self) -> bool:
        return InPool in self._view.parts and self._view[InPool].fast_fold is not None

    async def until(self, condition: Callable[[], object]) -> None:
        """Wait until the view is current and the condition holds."""
        while not (self._current and condition()):
            if self._ended:
                raise self._ended
            self._changed.clear()
            await self._changed.wait()

    async def turns(self) -> AsyncIterator[Turn]:
        """Each of this player's turns, once, for as long as they have a seat."""
        last = None
        try:
            while True:
                await self.until(lambda: not self.seat or (self.turn and self.turn.id != last))  # noqa: B023
                if self.turn is None:
                    return
                last = self._offered = self.turn.id
                yield self.turn
        except TableClosed:
            return
        finally:
            self._offered = None

    async def do(self, command: PlayerCommand) -> None:
        """Send any command, and wait until it is committed."""
        await self._link.do(self.id, self.entry, command)

    async def sit(self, buy_in: int, seat: int | None = None) -> None:
        await self.do(Sit(buy_in, seat))

    async def add_chips(self, amount: int) -> None:
        await self.do(AddChips(amount))

    async def leave(self) -> None:
        """Fold in turn, and wait until the stack is back in the wallet."""
        await self.do(Leave())
        await self.until(lambda: not self.seat)

    async def fold(self) -> None:
        await self.do(Fold(self._answering()))

    async def fast_fold(self, hand: int) -> None:
        """Fold in a pool, ahead of the turn if need be. It names the hand, so that it never lands on a later one."""
        if InPool not in self._view.parts:
            raise Refusal("not-in-this-game")
        if self.hand is None or self.hand.number != hand:
            raise Refusal("stale")
        if (token := self._view[InPool].fast_fold) is None:
            raise Refusal("no-bet-to-fold-to")
        await self.do(FastFold(token))

    async def call(self) -> None:
        """Call, or check when nothing is owed."""
        await self.do(Call(self._answering()))

    async def raise_to(self, amount: int) -> None:
        await self.do(RaiseTo(self._answering(), amount))

    async def say(self, text: str) -> None:
        await self._link.say(self.id, text)

    def take(self, message: ServerMessage) -> bool:
        """Returns whether more may come."""
        match message:
            case Update() if self._current:
                self.events += self._view.apply(message)
            case Snapshot():
                most = sum(isinstance(part, AtEntry) for part in message.parts) or 1
                if self.entry in range(most):
                    self._view, self._current = GameView(message, self.entry), True
                else:
                    self.end(Refusal("too-many-entries", most=most))
            case Chat():
                self.chat = dict(sorted((self.chat | {line.id: line for line in message.lines}).items())[-KEPT_EVENTS:])
            case Stalled():
                self.lose_touch()
            case Closed():
                self.end(TableClosed(self.id))
            case Refused():
                self.end(Refusal.of(message.code, message.params))
        self._changed.set()
        return self._ended is None

    def lose_touch(self) -> None:
        self._current = False

    def end(self, why: Exception) -> None:
        self._ended = why
        self._changed.set()

    def _answering(self) -> int:
        """The turn that `turns` gave, so that a slow decision is stale, and never lands on a later turn."""
        if self._offered is not None:
            return self._offered
        if self.turn is None:
            raise Refusal("not-your-turn")
        return self.turn.id
