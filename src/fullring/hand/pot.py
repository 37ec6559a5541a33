"""The main pot and the side pots (H17)."""

from __future__ import annotations

from typing import Final

from fullring.hand.record import Record


class Pot(Record):
    def __init__(self, amount: int, claimants: tuple[int, ...]) -> None:
        self.amount: Final = amount
        self.claimants: Final = claimants  # the live positions that covered it, ascending

    def fields(self) -> dict[str, object]:
        return {"amount": self.amount, "claimants": self.claimants}


def form_pots(paid: list[int], dead: int, live: list[int], all_in: list[int]) -> list[Pot]:
    """The pots, main pot first, from what each position has paid. `all_in` are the live positions that pay no more."""
    total = dead
    for chips in paid:
        total += chips
    pots: list[Pot] = []
    potted = 0
    claimants = live
    for level in sorted([paid[position] for position in all_in]):
        deeper = [position for position in claimants if paid[position] > level or position not in all_in]
        if not deeper:
            break  # the last pot also takes any folded chips above it
        reach = dead
        for chips in paid:
            reach += min(chips, level)
        if reach > potted:
            pots.append(Pot(reach - potted, tuple(claimants)))
        potted, claimants = reach, deeper
    if total > potted:
        pots.append(Pot(total - potted, tuple(claimants)))
    return pots
