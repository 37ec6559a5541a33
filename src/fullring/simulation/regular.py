"""A simulated cash player, who does at random all that a person can: also late, twice and out of turn."""

from collections import deque
from random import Random

from fullring.cash.commands import AddChips, AutoTopUp, Leave, Sit
from fullring.cash.views import CashTable, Place
from fullring.game import Command, GameId, Purchase
from fullring.protocol.view import GameView
from fullring.simulation.patron import Patron
from fullring.simulation.world import World
from fullring.table.commands import AutoTimeBank, Call, ComeBack, Fold, RaiseTo, ShowCards, SitOut, UseTimeBank
from fullring.table.views import Felt, Hole, Seating, Turn


class Regular(Patron):
    def __init__(self, player: str, game: GameId, world: World, whim: Random) -> None:
        super().__init__(player)
        self.game, self._world, self._whim = game, world, whim
        self.connected = False
        self.repeats = self.disconnects = 0
        self.purchases: set[str] = set()
        self._back_at = 0
        self._sent = deque[tuple[str, Command]](maxlen=3)

    def drop(self, for_ms: int) -> None:
        self.connected, self._back_at = False, self._world.now + for_ms
        self.views.clear()

    def send(self, frame: bytes) -> None:
        if self.connected:
            super().send(frame)

    def tick(self) -> None:
        world, roll = self._world, self._whim.random()
        self.events.clear()
        if not self.connected:
            if world.now >= self._back_at:
                self.connected = True
                self.views.clear()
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
            if isinstance(command, Purchase):
                self.purchases.add(self._sent[-1][0])

    def _choose(self, view: GameView, roll: float) -> Command | None:
        whim, place, hand = self._whim, view[Place].seat, view[Felt].hand
        turn = hand.turn if hand else None
        if place and turn and turn.seat == place.seat:
            return self._act(turn)
        if roll < 0.9:
            return None
        settings = view[CashTable].settings
        amount = whim.randint(settings.min_buy_in - 1, settings.max_buy_in or 10 * settings.min_buy_in)
        if place is None:
            return Sit(amount, whim.choice((None, whim.randrange(settings.seats))), whim.random() < 0.2)
        seat = next(seat for seat in view[Seating].seats if seat.seat == place.seat)
        if seat.status == "away":
            return ComeBack(whim.random() < 0.3) if seat.stack else AddChips(amount)
        if roll < 0.995:
            return None
        return whim.choice(
            (
                Leave(),
                SitOut(whim.choice(("now", "next-hand", "next-big-blind"))),
                AddChips(amount // 4 + 1),
                AutoTopUp(whim.choice((None, amount))),
                AutoTimeBank(whim.random() < 0.5),
                ShowCards(view[Hole].hand),
                Call(turn.id if turn else 0),
            )
        )

    def _act(self, turn: Turn) -> Command:
        roll, least, most = self._whim.random(), turn.min_raise_to, turn.max_raise_to
        if roll < 0.01:
            return self._whim.choice((UseTimeBank(turn.id), RaiseTo(turn.id, 1), Call(turn.id - 1)))
        if roll < 0.3 and least and most:
            return RaiseTo(turn.id, most if roll < 0.05 else self._whim.randint(least, min(most, 2 * least)))
        return Fold(turn.id) if roll > 0.55 and turn.to_call else Call(turn.id)
