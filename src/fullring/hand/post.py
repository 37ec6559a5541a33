"""Forced bets: who owes what before the cards, and in which order (H7, H8)."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final, SupportsIndex

from fullring.hand.chips import at_least
from fullring.hand.record import Record
from fullring.hand.rules import Rules

KINDS: Final = ("ante", "small-blind", "big-blind", "straddle", "live", "dead")


class Post(Record):
    """A forced bet.

    An "ante" is matched like a bet but is no part of a call. "live" is a newcomer's big blind, which keeps the option
    and does not move the opener. "dead" goes to the main pot whoever covers it, as a big-blind ante does.
    """

    def __init__(self, position: SupportsIndex, kind: str, amount: SupportsIndex) -> None:
        self.position: Final = at_least(0, position, "a post's position")
        self.kind: Final = kind
        self.amount: Final = at_least(0, amount, "a post's amount")

    def fields(self) -> dict[str, object]:
        return {"position": self.position, "kind": self.kind, "amount": self.amount}


def forced_bets(rules: Rules, players: int, blinds: Sequence[Post] | None) -> list[Post]:
    """Everything that is owed, in the order of posting, whatever the stacks can pay."""
    owed = _usual_blinds(rules, players) if blinds is None else _checked(blinds, players)
    if not rules.ante:
        return owed
    if rules.big_blind_ante:
        return owed + [Post(post.position, "ante", rules.ante) for post in owed if post.kind == "big-blind"][:1]
    return [Post(position, "ante", rules.ante) for position in range(players)] + owed


def _usual_blinds(rules: Rules, players: int) -> list[Post]:
    if not rules.big_blind:
        return []
    small = 1 if players == 2 else 0  # heads-up the button has the small blind
    blinds = [Post(small, "small-blind", rules.small_blind), Post(1 - small, "big-blind", rules.big_blind)]
    if rules.straddle:
        if players < 3:
            raise ValueError("a straddle needs three or more players")
        blinds.append(Post(2, "straddle", rules.straddle))
    return blinds


def _checked(blinds: Sequence[Post], players: int) -> list[Post]:
    for post in blinds:
        if post.kind not in KINDS:
            raise ValueError(f"unknown kind of post {post.kind!r}: choose from {', '.join(KINDS)}")
        if post.position >= players:
            raise ValueError(f"position {post.position} cannot post: there are {players} players")
    return list(blinds)
