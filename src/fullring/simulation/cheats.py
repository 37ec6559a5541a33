"""Pairs who cheat, for the detectors to find. Outside their plot they play like anybody else."""

from random import Random

from fullring.game import PlayerId
from fullring.hand import Hand
from fullring.simulation.crowd import legal_raise
from fullring.table.seated_hand import CALL, FOLD

DUMP_HANDS = 5
DUMP_STEPS = (3, 8, 17, 30)
"""How many big blinds are in by the end of each round."""
DUMP_WAYS = ("raise-and-fold", "bluff-and-fold", "call-down")


class Dump:
    """150 big blinds in five hands, all in one sitting: as soon as they can, or `spread` through it."""

    def __init__(self, giver: PlayerId, taker: PlayerId, way: str, spread: bool) -> None:
        self.pair, self.way, self.spread = (giver, taker), way, spread
        self.done, self._due, self._on = 0, 0, False

    @property
    def finished(self) -> bool:
        return self.done == DUMP_HANDS

    def deal(self, hand: Hand, players: list[PlayerId], chance: Random) -> None:
        self._giver, self._taker = (players.index(player) for player in self.pair)
        self._due -= 1
        self._on = not self.finished and self._due <= 0
        self._wait = chance.randint(5, 20) if self.spread else 0

    def move(self, hand: Hand, actor: int) -> int | None:
        giver, taker, blind, top = self._giver, self._taker, hand.rules.big_blind, max(hand.bets)
        if actor not in (giver, taker):
            return None
        others = [n for n, folded in enumerate(hand.folded) if not folded and n not in (giver, taker)]
        self._on &= not any(hand.street or hand.bets[n] > DUMP_STEPS[0] * blind for n in others)
        if not self._on:
            return None
        early = self.way == "raise-and-fold"
        goal = blind * (DUMP_STEPS[-1] if early else DUMP_STEPS[hand.street])
        want = goal - (hand.starting_stacks[actor] - hand.stacks[actor] - hand.bets[actor])
        ends = early or hand.street == len(DUMP_STEPS) - 1
        if ends and (self.way != "call-down" or not self._loses(hand)):
            if actor == taker:
                return legal_raise(hand, 3 * top) if early or hand.bets[giver] >= want else CALL
            if hand.bets[giver] >= want or top >= want:
                return FOLD
            return legal_raise(hand, 3 * top if early and top == blind else want)
        leads = not hand.street or actor == (taker if self.way == "call-down" else giver)
        return legal_raise(hand, want) if leads and top < want else CALL

    def _loses(self, hand: Hand) -> bool:
        value = hand.rules.game.high
        return value(hand.hole(self._giver), hand.board) < value(hand.hole(self._taker), hand.board)

    def end(self, hand: Hand) -> None:
        nets = [after - before for after, before in zip(hand.stacks, hand.starting_stacks, strict=True)]
        if self._on and min(-nets[self._giver], nets[self._taker]) >= DUMP_STEPS[-1] * hand.rules.big_blind:
            self.done, self._due = self.done + 1, self._wait


class Truce:
    """Checks down four in five of the pots that they are left in together. In the fifth, one of them does bet."""

    def __init__(self, one: PlayerId, other: PlayerId) -> None:
        self.pair, self.pots = (one, other), 0

    def deal(self, hand: Hand, players: list[PlayerId], chance: Random) -> None:
        self._both = {players.index(player) for player in self.pair}
        self._quiet, self._alone, self._fought = chance.random() < 0.8, False, False

    def move(self, hand: Hand, actor: int) -> int | None:
        live = {n for n, folded in enumerate(hand.folded) if not folded}
        self._alone |= bool(hand.street) and live == self._both and not any(hand.bets)
        self._fought |= self._alone and any(hand.bets)
        if not self._alone or self._fought:
            return None
        if self._quiet:
            return CALL
        return legal_raise(hand, 3 * hand.rules.big_blind) if hand.street == 3 and actor == max(live) else None

    def end(self, hand: Hand) -> None:
        self.pots += self._alone
