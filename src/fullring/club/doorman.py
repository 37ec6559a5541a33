"""Turns away the commands of those who may not play now. It is asked of every command, so it reads no database."""

from fullring.cash.commands import AddChips, CastVote, ProposeTournament, UseFreeBlind, Wait
from fullring.floor import commands as floor
from fullring.game import Command, GameId, Join, Move, PlayerId, Refusal
from fullring.housegames.commands import PlaceBets, TakeStool
from fullring.ledger.restraints import SUSPENDING, in_force, objection
from fullring.protocol.api_care import PlayStop
from fullring.room import Room
from fullring.tournament.commands import Boost, Rebuy, Register, TakeAddOn
from fullring.tournament.live.commands import EnterPlayer, SellAddOn, SellRebuy

BARS = ("barred", "barred-multi-player")


def _enters_play(command: Command) -> bool:
    match command:
        case Wait(on=yes) | CastVote(yes=yes) | Boost(yes=yes):
            return yes
    return isinstance(
        command, Join | AddChips | UseFreeBlind | ProposeTournament | Register | Rebuy | TakeAddOn | PlaceBets
    )


def _guest_of(command: Command) -> PlayerId | None:
    """Whom staff are letting into play."""
    match command:
        case floor.SeatGuest() | floor.SellChips() | floor.JoinList() | floor.StepAway(away=False):
            return command.guest.player
        case EnterPlayer() | SellRebuy() | SellAddOn():
            return command.player
    return None


class Doorman:
    """The books check each stake again in its commit. This also covers what costs nothing, and cash at the cage."""

    def __init__(self, room: Room) -> None:
        self._room = room
        self.known: dict[PlayerId, list[PlayStop]] = {}

    def stops(self, player: PlayerId) -> list[PlayStop]:
        return in_force(self.known.get(player, ()), self._room.now())

    def suspends(self, player: PlayerId) -> bool:
        return any(stop.kind in SUSPENDING for stop in self.stops(player))

    def vet(self, sender: PlayerId, game: GameId, command: Command) -> None:
        if isinstance(command, Move):
            if sender in self.known:
                self._turn_away([stop for stop in self.stops(sender) if stop.kind in BARS], command)
        elif _enters_play(command):
            self._turn_away(self.stops(sender), command)
        elif (guest := _guest_of(command)) and self.stops(guest):
            self._turn_away(self.stops(guest) * (guest == sender), command)
            raise Refusal("guest-stopped")

    def _turn_away(self, stops: list[PlayStop], command: Command) -> None:
        if refusal := objection(stops, against_house=isinstance(command, TakeStool | PlaceBets)):
            raise refusal
