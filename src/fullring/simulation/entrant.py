"""A person in a simulated tournament, who turns up late, dozes, rebuys and deals on a whim."""

from random import Random

from fullring.game import Command, GameId, PlayerId
from fullring.simulation.patron import Patron
from fullring.simulation.rehearsal import GAME
from fullring.simulation.world import World
from fullring.table.commands import Call, ComeBack, RaiseTo, SitOut
from fullring.table.views import Felt
from fullring.tournament import commands as c
from fullring.tournament.director import Director


class Entrant(Patron):
    def __init__(self, player: PlayerId, world: World, whim: Random) -> None:
        super().__init__(player)
        self._world, self._whim = world, whim
        self._ticks_late = whim.choice((0, 0, 30))

    def tick(self) -> None:
        director, whim = self._world.room.machine(GAME), self._whim
        self.events.clear()
        self._ticks_late -= 1
        if self._ticks_late > 0 or not isinstance(director, Director):
            return
        progress = director.shown.progress()
        for entry in director.shown.entries(self.player).entries:
            if entry.status == "playing" and entry.table:
                self._play(entry.table)
            if entry.status == "booked" and whim.random() < 0.02:
                self._send(GAME, c.Unregister(entry.id))
            if entry.may_rebuy and whim.random() < 0.5:
                self._send(
                    GAME, c.Decline(entry.id) if entry.offer_until and whim.random() < 0.3 else c.Rebuy(entry.id)
                )
            if entry.may_add_on and whim.random() < 0.3:
                self._send(GAME, c.TakeAddOn(entry.id))
        if (talks := progress.talks) and whim.random() < 0.3:
            self._send(GAME, c.AcceptDeal(talks.terms.id, whim.random() < 0.8) if talks.terms else c.WantDeal(True))
        if progress.twister and (offer := progress.twister.offer) and whim.random() < 0.7:
            self._send(GAME, c.Boost(offer.id, whim.random() < 0.8))
        if progress.motion and whim.random() < 0.3:
            self._send(GAME, c.Support(progress.motion.id, whim.random() < 0.7))

    def _play(self, game: GameId) -> None:
        room, roll = self._world.room, self._whim.random()
        if (table := room.machine(game)) is None:
            return
        if self not in room.watchers(game):
            room.watch(game, self)
        elif roll < 0.03:
            room.unwatch(game, self)
        elif roll < 0.2:
            self._send(game, SitOut("next-hand") if roll < 0.05 else ComeBack())
        elif (hand := next(part.hand for part in table.view(None) if isinstance(part, Felt))) and (turn := hand.turn):
            self._send(game, RaiseTo(turn.id, turn.max_raise_to) if turn.max_raise_to and roll < 0.5 else Call(turn.id))

    def _send(self, game: GameId, command: Command) -> None:
        self._world.room.submit(game, command, self, self._world.new_id())
