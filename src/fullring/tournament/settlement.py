"""What each remaining player is paid when a tournament is cancelled (X1 to X7)."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, structs

from fullring.money import Amount, share


def pays_all_three(twister_prize: int, decimals: int) -> bool:
    """From 1,000 whole units on (F9)."""
    unit: int = 10**decimals
    return twister_prize >= 1000 * unit


class Survivor(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    chips: Amount
    """As they stood before any unfinished hand."""
    paid: Amount
    """The live entry's buy-in, rebuys, add-on and boosts."""
    fee: Amount = 0
    bounty: Amount = 0
    """On their own head."""


class Cancellation(Struct, frozen=True, forbid_unknown_fields=True, kw_only=True):
    kind: Literal["sit-and-go", "multi-table", "twister", "flighted", "freeroll"]
    """A Sit & Go of more than two with rebuys, late entry or several tables counts as `multi-table`."""
    started: bool
    entrants: Amount
    collected: Amount
    """All buy-ins, rebuys and add-ons, without fees."""
    fees: Amount = 0
    paid_out: Amount = 0
    """Prizes and bounties so far."""
    house_money: Amount = 0
    """The house's share of the guarantee, or a freeroll's pool."""
    entries_open: bool = False
    next_prize: Amount | None = None
    """For the next player out; None before the money."""
    drawn_prize: Amount | None = None
    """A Twister's."""
    players: list[Survivor]
    """Odd units go to the largest remainders, and of equals to the earlier."""
    decimals: Annotated[int, Meta(ge=0, le=8)] = 2
    """Of the currency."""


class Payout(Struct, frozen=True):
    refund: int
    next_prize: int = 0
    bounty: int = 0
    share: int = 0

    @property
    def total(self) -> int:
        return self.refund + self.next_prize + self.bounty + self.share


class Settlement(Struct, frozen=True):
    rule: str
    parts: list[Payout]
    """In the order of `players`. The house covers whatever these come to above the fund."""

    @property
    def payouts(self) -> list[int]:
        return [payout.total for payout in self.parts]


def settle(cancellation: Cancellation) -> Settlement:
    rule, players = _rule(cancellation), cancellation.players
    refunds = [player.paid + player.fee for player in players]
    chips = [player.chips for player in players]
    if rule == "X1":
        return Settlement(rule, [Payout(refund) for refund in refunds])
    if rule == "X2":
        fund = cancellation.collected + sum(player.fee for player in players)
        owed, weights = [Payout(refund) for refund in refunds], [1] * len(players)
    elif rule == "X3":
        fund = cancellation.drawn_prize or 0
        large = pays_all_three(fund, cancellation.decimals)
        tenth = max(0, fund - sum(refunds)) // 10 if large else 0
        owed, weights = [Payout(refund, share=tenth) for refund in refunds], chips
    else:
        house_pays = rule == "X7" or (rule != "X6" and not cancellation.entries_open)
        fund = cancellation.collected + cancellation.fees + (cancellation.house_money if house_pays else 0)
        sure_of = cancellation.next_prize or 0
        owed = [Payout(refund, sure_of, player.bounty) for refund, player in zip(refunds, players, strict=True)]
        weights = _half_and_half(chips)
    rest = max(0, fund - cancellation.paid_out - sum(payout.total for payout in owed))
    shares = share(rest, weights if any(weights) else [1] * len(players)) if players else []
    return Settlement(rule, [structs.replace(it, share=it.share + more) for it, more in zip(owed, shares, strict=True)])


def _rule(cancellation: Cancellation) -> str:
    kind = cancellation.kind
    if not cancellation.started or (kind == "sit-and-go" and cancellation.entrants == 2):
        return "X1"
    if own := {"twister": "X3", "flighted": "X6", "freeroll": "X7"}.get(kind):
        return own
    if any(player.bounty for player in cancellation.players):
        return "X5"
    return "X2" if kind == "sit-and-go" and not cancellation.entries_open else "X4"


def _half_and_half(chips: list[int]) -> list[int]:
    """One set of weights for both halves, so that the shares are rounded once."""
    in_play = sum(chips)
    return [in_play + len(chips) * stack for stack in chips]
