"""Hole cards as PHH gives them: dealt at once or one by one, and known wholly, partly or not at all."""

from fullring.history.phh_steps import HIDDEN
from fullring.history.record import BadHand, RecordedPlayer


class Holes:
    """Gathers what is dealt and shown. A record keeps only whole hands, so the odd known card is checked here."""

    def __init__(self, players: list[RecordedPlayer], size: int) -> None:
        self._players, self._size = players, size
        self._dealt: list[tuple[str, ...]] = [()] * len(players)
        self._shows: list[tuple[int, tuple[str, ...]]] = []

    def deal(self, position: int, cards: tuple[str, ...]) -> None:
        self._dealt[position] += cards

    def show(self, position: int, cards: tuple[str, ...]) -> None:
        """No cards stands for those that were dealt."""
        self._shows.append((position, cards))

    def give_out(self, boards: list[list[str]]) -> None:
        """Sets each player's `cards`, `shown` and `withheld`."""
        known: list[list[str]] = []
        for player, cards in zip(self._players, self._dealt, strict=True):
            self._check_count(player, "is dealt", cards)
            known.append([card for card in cards if card != HIDDEN])
        for position, cards in self._shows:
            player, hole = self._players[position], known[position]
            fresh = [card for card in cards if card != HIDDEN and card not in hole]
            self._check_count(player, "shows", cards)
            if len(hole) + len(fresh) > self._size:
                raise BadHand(f"{player.name} shows {''.join(cards)}, but was dealt {''.join(hole)}")
            hole += fresh
            player.shown = player.shown or (HIDDEN not in cards and len(hole) == self._size)
            player.withheld = not player.shown
        seen = {card for board in boards for card in board}
        for player, hole in zip(self._players, known, strict=True):
            for card in hole:
                if card in seen:
                    raise BadHand(f"{card} appears twice")
                seen.add(card)
            if len(hole) == self._size:
                player.cards = hole

    def _check_count(self, player: RecordedPlayer, verb: str, cards: tuple[str, ...]) -> None:
        if len(cards) > self._size or (0 < len(cards) < self._size and HIDDEN not in cards):
            raise BadHand(f"{player.name} {verb} {''.join(cards)}, but the game has {self._size} hole cards")
