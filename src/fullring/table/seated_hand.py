"""One hand at a table: the engine's positions tied to seats and people, in a form that can be stored."""

from functools import lru_cache
from typing import cast

from msgspec import Struct, structs

from fullring.cards import card_text
from fullring.game import PlayerId, Refusal
from fullring.hand import Hand, IllegalAction, Post, Rules
from fullring.table.views import Acted, ActionKind, PostKind, Stakes

FOLD, CALL = -1, 0
"""A move is one of these, or the total to raise to."""

Blind = tuple[int, PostKind, int]
"""Position, kind and amount."""


class Script(Struct):
    """All that it takes to play the hand again up to where it stands."""

    number: int
    started: int
    stakes: Stakes
    muck: bool
    seats: list[int]
    players: list[PlayerId]
    nicknames: list[str]
    stacks: list[int]
    blinds: list[Blind]
    deck: list[int]
    moves: list[int] = []
    forced: list[int] = []
    """Indices of the moves that were made for their players."""
    volunteered: list[int] = []
    """Positions that showed their cards after the hand."""


@lru_cache(maxsize=256)
def rules_for(stakes: Stakes) -> Rules:
    return Rules(**structs.asdict(stakes))


class SeatedHand:
    def __init__(self, script: Script) -> None:
        """Raises `Refusal` or `ValueError` if today's rules do not allow the script."""
        self.script = script
        self.hand = Hand(
            rules_for(script.stakes),
            script.stacks,
            deck=script.deck,
            blinds=[Post(*blind) for blind in script.blinds],
            muck=script.muck,
        )
        self.holes = [[card_text(card) for card in self.hand.hole(n)] for n in range(len(script.seats))]
        self._open_round()
        for post in self.hand.posts:
            if post.kind not in ("ante", "dead"):
                self.last[post.position] = cast(PostKind, post.kind)
        for move in script.moves:
            self._move(move, False)

    def play(self, move: int, forced: bool) -> Acted:
        acted = self._move(move, forced)
        if forced:
            self.script.forced.append(len(self.script.moves))
        self.script.moves.append(move)
        return acted

    def shown(self) -> list[int]:
        """The positions whose cards everyone may see."""
        result = self.hand.result
        return [*result.shown, *self.script.volunteered] if result else []

    def _move(self, move: int, forced: bool) -> Acted:
        hand, stacks, bets = self.hand, self.hand.stacks, self.hand.bets
        try:
            if move == CALL:
                hand.call()
            elif move == FOLD:
                hand.fold()
            else:
                hand.raise_to(move)
        except IllegalAction:
            least, most = hand.min_raise_to, hand.max_raise_to
            if least is None or most is None:
                raise Refusal("cannot-raise") from None
            raise Refusal("raise-out-of-range", least=least, most=most) from None
        street, position, name, amount = hand.actions[-1]
        kind = self.last[position] = cast(ActionKind, name)
        if hand.actor is not None and hand.street != street:
            self._open_round()
        added = move - bets[position] if move > CALL else amount
        return Acted(self.script.seats[position], kind, amount, added == stacks[position], forced)

    def _open_round(self) -> None:
        """Note what stays the same through a betting round, so that no action works it out again."""
        self.last: list[ActionKind | PostKind | None] = [None] * len(self.holes)
        self.boards = [[card_text(card) for card in self.hand.board]]
        self.pots = [pot.amount for pot in self.hand.pots()]
