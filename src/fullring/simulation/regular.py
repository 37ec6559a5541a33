"""A simulated cash player, who does at random all that a person can: also late, twice and out of turn."""

import re
from collections import defaultdict, deque
from random import Random

from msgspec import json

from fullring.cash import commands as c
from fullring.cash.views import CashTable, Place
from fullring.game import BrokenInvariant, Command, GameId
from fullring.protocol.socket import ServerMessage, Snapshot, Update
from fullring.protocol.view import GameView
from fullring.simulation.patron import Patron
from fullring.simulation.tables import OTHER_CURRENCY
from fullring.simulation.world import World
from fullring.table.commands import (
    AutoTimeBank,
    Call,
    CallTime,
    ComeBack,
    Fold,
    RaiseTo,
    ShowCards,
    SitOut,
    UseTimeBank,
)
from fullring.table.views import Felt, Hole, Seating, Turn

_CARD = re.compile(r'"([2-9TJQKA][cdhs])"')


class Regular(Patron):
    def __init__(self, player: str, game: GameId, world: World, whim: Random) -> None:
        super().__init__(player)
        self.game, self._world, self._whim = game, world, whim
        self.connected = False
        self.repeats = self.disconnects = 0
        self.tickets: list[int] = []
        self.purchases: set[str] = set()
        self.seen, self.rabbits = defaultdict[int, set[str]](set), defaultdict[int, set[str]](set)
        """By hand: every card anywhere in the bytes that came, and those that came as a rabbit."""
        self.showed: set[int] = set()
        self._back_at = 0
        self._sent = deque[tuple[str, Command]](maxlen=3)

    def drop(self, for_ms: int) -> None:
        self.connected, self._back_at = False, self._world.now + for_ms
        self.views.clear()

    def take(self, message: ServerMessage) -> None:
        if not self.connected:
            return
        super().take(message)
        if isinstance(message, Update | Snapshot) and (view := self.views.get(self.game)):
            cards, hand = set(_CARD.findall(json.encode(message).decode())), view[Felt].hand
            if hand and not hand.turn:
                self.seen[hand.number] |= cards
                self.rabbits[hand.number].update(*hand.rabbit)
                return
            known = {*view[Hole].cards, *(card for board in hand.boards for card in board)} if hand else set()
            if cards - known:
                raise BrokenInvariant(f"{self.player} was sent {sorted(cards - known)} before the betting was over")
            if hand:
                self.seen[hand.number] |= cards

    def tick(self) -> None:
        world, roll = self._world, self._whim.random()
        self.events.clear()
        if not self.connected:
            if world.now >= self._back_at:
                self.connected = True
                world.room.watch(self.game, self)
        elif roll < 0.0005:
            world.room.unwatch(self.game, self)
            self.drop(self._whim.choice((2000, 10_000, 10_000, 200_000)))
            self.disconnects += 1
        elif roll < 0.01 and self._sent:
            command_id, again = self._whim.choice(self._sent)
            self.receipts.pop(command_id, None)
            self.purchases.discard(command_id)
            world.room.submit(self.game, again, self, command_id)
            self.repeats += 1
        elif roll < 0.015:
            world.room.rename(self.player, self.nickname)
        elif (view := self.views.get(self.game)) and (command := self._choose(view, roll)):
            self._sent.append((world.new_id(), command))
            world.room.submit(self.game, command, self, self._sent[-1][0])
            if isinstance(command, c.Sit | c.AddChips):
                self.purchases.add(self._sent[-1][0])
            elif isinstance(command, ShowCards):
                self.showed.add(command.hand)

    def _choose(self, view: GameView, roll: float) -> Command | None:
        whim, place, hand, table = self._whim, view[Place].seat, view[Felt].hand, view[CashTable]
        if place and hand and hand.turn and hand.turn.seat == place.seat:
            return self._act(hand.turn)
        if place and place.offer is not None and table.deciding and roll < 0.5:
            return c.Decide(table.deciding.id, whim.random() < 0.4 + 0.4 * (table.deciding.question == "run-twice"))
        if place and hand and hand.over and roll > 0.97:
            return whim.choice((ShowCards(hand.number), c.HuntRabbit(hand.number)))
        if roll < 0.9:
            return None
        settings, comeback = table.settings, view[Place].comeback
        amount = whim.randint(settings.min_buy_in - 1, settings.max_buy_in or 10 * settings.min_buy_in)
        if place is None:
            if len(view[Seating].seats) + len(table.waiting) >= settings.seats and whim.random() < 0.5:
                return c.Wait(whim.random() < 0.9)
            amount = whim.choice((amount, comeback.bring, settings.max_buy_in or amount)) if comeback else amount
            seat, wallet = (
                whim.choice((None, whim.randrange(settings.seats))),
                whim.choice((None, "chips", OTHER_CURRENCY)),
            )
            return c.Sit(amount, seat, whim.random() < 0.2, wallet, self._wishes())
        own = next(seat for seat in view[Seating].seats if seat.seat == place.seat)
        if own.status == "away":
            short = place.may_add[0] if place.may_add else amount
            return ComeBack(whim.random() < 0.3) if own.stack else c.AddChips(whim.choice((amount, amount, short)))
        return self._fidget(view, amount) if roll > 0.992 else None

    def _fidget(self, view: GameView, amount: int) -> Command:
        whim, hand, settings = self._whim, view[Felt].hand, view[CashTable].settings
        turn = hand.turn.id if hand and hand.turn else 0
        stakes = c.ChangeStakes(settings.small_blind, settings.big_blind, settings.ante, amount, settings.max_buy_in)
        others = [seat.player for seat in view[Seating].seats]
        return whim.choice(
            (
                c.Leave(),
                SitOut(whim.choice(("now", "next-hand", "next-big-blind"))),
                c.AddChips(amount // 4 + 1),
                c.AutoTopUp(whim.choice((None, amount))),
                AutoTimeBank(whim.random() < 0.5),
                c.SetWishes(self._wishes()),
                c.UseFreeBlind(whim.choice(self.tickets or [1])),
                Call(turn),
                CallTime(turn),
                whim.choice((c.CallBombPot(), stakes, c.RemovePlayer(whim.choice(others)), c.PauseTable(False))),
            )
        )

    def _wishes(self) -> c.Wishes:
        whim = self._whim
        twice = whim.choice((c.Wishes("never"), c.Wishes("always"), c.Wishes("always"), c.Wishes("ask"))).run_twice
        return c.Wishes(twice, whim.random() < 0.5, whim.random() < 0.3, whim.random() < 0.5)

    def _act(self, turn: Turn) -> Command:
        roll, least, most = self._whim.random(), turn.min_raise_to, turn.max_raise_to
        if roll < 0.01:
            return self._whim.choice((UseTimeBank(turn.id), RaiseTo(turn.id, 1), Call(turn.id - 1)))
        if roll < 0.3 and least and most:
            return RaiseTo(turn.id, most if roll < 0.05 else self._whim.randint(least, min(most, 2 * least)))
        return Fold(turn.id) if roll > 0.55 and turn.to_call else Call(turn.id)
