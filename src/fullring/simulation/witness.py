"""Checks finished hands against what their viewers were sent, and against the order of the blinds."""

from collections.abc import Iterable

from fullring.game import BrokenInvariant, GameId, PlayerId
from fullring.history import HandRecord
from fullring.simulation.regular import Regular
from fullring.table.blinds import between


class Witness:
    def __init__(self, game: GameId, regulars: Iterable[Regular], big_blind_ante: bool) -> None:
        self._big_blind_ante = big_blind_ante
        self.game, self._regulars = game, list(regulars)
        self.last_hand = 0
        self._big_blind: int | None = None

    def check(self, hand: HandRecord) -> None:
        """Give it each of the table's hands, in order."""
        if hand.number != self.last_hand + 1:
            raise BrokenInvariant(f"{self.game} has no record of hand {self.last_hand + 1}")
        self.last_hand += 1
        self._check_big_blind(hand)
        volunteers = {regular.player for regular in self._regulars if self.last_hand in regular.showed}
        for regular in self._regulars:
            seen, rabbit = regular.seen.pop(self.last_hand, set()), regular.rabbits.pop(self.last_hand, set())
            dealt = {card for player in hand.players for card in player.cards}
            if leaked := seen - _may_know(hand, regular.player, volunteers) - (rabbit - dealt):
                raise BrokenInvariant(
                    f"{regular.player} was sent {sorted(leaked)} in hand {hand.number} of {self.game}"
                )

    def _check_big_blind(self, hand: HandRecord) -> None:
        position = next((post.position for post in hand.posts if post.kind == "big-blind"), None)
        if position is None or _button_is_bought(hand, self._big_blind_ante):
            return
        seats, last = [player.seat or 0 for player in hand.players], self._big_blind
        self._big_blind = seats[position]
        if last is not None and (last == seats[position] or any(between(last, n, seats[position]) for n in seats)):
            raise BrokenInvariant(f"the big blind was repeated or skipped in hand {hand.number} of {self.game}")


def _button_is_bought(hand: HandRecord, by_big_blind: bool) -> bool:
    """The first player then posts both blinds. An ante paid `by_big_blind` is dead money too."""
    kinds = [(post.position, post.kind) for post in hand.posts if post.kind != "ante"]
    return kinds == [(0, "big-blind"), *[(0, "dead")] * (1 + by_big_blind)]


def _may_know(hand: HandRecord, viewer: PlayerId, volunteers: set[PlayerId]) -> set[str]:
    gone = {action.position for action in hand.actions if action.kind in ("fold", "muck")}
    showdown = len(hand.players) - sum(action.kind == "fold" for action in hand.actions) > 1
    known = {card for board in hand.boards for card in board}
    for position, player in enumerate(hand.players):
        seven_deuce = position not in gone and sorted(card[0] for card in player.cards) == ["2", "7"] and player.shown
        if player.id == viewer or player.id in volunteers or seven_deuce or (showdown and position not in gone):
            known.update(player.cards)
    return known
