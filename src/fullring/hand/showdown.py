"""Who wins each pot and who must show (H5, H17-H19): a function of pots, boards and hole cards alone."""

from __future__ import annotations

from typing import Final

from fullring.cards.ranking import NO_LOW
from fullring.cards.variant import Variant
from fullring.hand.pot import Pot
from fullring.hand.record import Record

_NO_HAND: Final = NO_LOW  # under every real value, high or low


class Award(Record):
    """A player's share of one pot on one board, for the high hand or for the low."""

    def __init__(self, pot: int, board: int, position: int, amount: int, low: bool = False) -> None:
        self.pot: Final = pot
        self.board: Final = board
        self.position: Final = position
        self.amount: Final = amount
        self.low: Final = low

    def fields(self) -> dict[str, object]:
        return {"pot": self.pot, "board": self.board, "position": self.position, "amount": self.amount, "low": self.low}


class Result(Record):
    """How a hand ended."""

    def __init__(
        self, returned: list[int], pots: list[Pot], awards: list[Award], shown: list[int], faced_up_at: int | None
    ) -> None:
        self.returned: Final = returned  # uncalled chips, by position
        self.pots: Final = pots
        self.awards: Final = awards
        self.shown: Final = shown  # the positions that show, in order
        self.faced_up_at: Final = faced_up_at  # how many board cards were out when an all-in turned the hands up

    def fields(self) -> dict[str, object]:
        return {
            "returned": self.returned,
            "pots": self.pots,
            "awards": self.awards,
            "shown": self.shown,
            "faced_up_at": self.faced_up_at,
        }


class Showdown:
    """Hands compared on each board. `holes` is by position, with None for a hand that is folded or not shown."""

    def __init__(self, variant: Variant, boards: list[list[int]], holes: list[list[int] | None]) -> None:
        self._highs: Final[list[list[int]]] = []
        self._lows: Final[list[list[int]]] = []
        for board in boards:
            self._highs.append([_NO_HAND if hole is None else variant.high(hole, board) for hole in holes])
            if variant.has_low:
                self._lows.append([_NO_HAND if hole is None else variant.low(hole, board) for hole in holes])

    def awards(self, pots: list[Pot]) -> list[Award]:
        """Each pot divided between boards, then between high and low, then among tied hands (H18)."""
        awards: list[Award] = []
        for index, pot in enumerate(pots):
            if len(pot.claimants) == 1:
                awards.append(Award(index, 0, pot.claimants[0], pot.amount))
                continue
            for board in range(len(self._highs)):
                chips = _share(pot.amount, len(self._highs), board)
                high = _best(self._highs[board], pot.claimants)
                low = _best(self._lows[board], pot.claimants) if self._lows else []
                if not high:
                    raise ValueError(f"none of positions {pot.claimants} has shown a hand for pot {index}")
                for_low = chips // 2 if low else 0
                for place, position in enumerate(high):
                    awards.append(Award(index, board, position, _share(chips - for_low, len(high), place)))
                for place, position in enumerate(low):
                    awards.append(Award(index, board, position, _share(for_low, len(low), place), True))
        return awards

    def must_show(self, order: list[int]) -> list[int]:
        """Those who, in their turn to show for one pot, are not beaten everywhere by hands already on the table."""
        shown: list[int] = []
        for position in order:
            rivals = (*shown, position)
            if any(position in _best(values, rivals) for values in self._highs + self._lows):
                shown.append(position)
        return shown


def _best(values: list[int], claimants: tuple[int, ...]) -> list[int]:
    best = _NO_HAND
    for position in claimants:
        best = max(best, values[position])
    return [] if best == _NO_HAND else [position for position in claimants if values[position] == best]


def _share(chips: int, ways: int, place: int) -> int:
    """An equal share, with the odd chips one each to the first places."""
    return (chips + ways - 1 - place) // ways
