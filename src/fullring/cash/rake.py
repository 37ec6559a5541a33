"""What comes off the pots for the house (C8) and the jackpot (C17)."""

from fullring.cash.house_rules import JackpotDrop, Rake
from fullring.table.seated_hand import SeatedHand


def rake_by_pot(rake: Rake | None, deal: SeatedHand) -> list[int]:
    """Each pot pays the rake on all pots up to it, less what the earlier ones paid."""
    pots, dealt_in = deal.hand.pots(), len(deal.script.seats)
    if rake is None or not (deal.hand.street or len(deal.live()) > 1):
        return [0] * len(pots)
    cap = min([rake.cap, *(short.cap for short in rake.short_handed if dealt_in <= short.players)])
    taken, total = list[int](), 0
    for pot in pots:
        total += pot.amount
        taken.append(min(cap, total * rake.basis_points // 10_000) - sum(taken))
    return taken


def plays_for_jackpot(drop: JackpotDrop | None, deal: SeatedHand) -> bool:
    return drop is not None and deal.script.stakes.variant == "holdem" and len(deal.script.seats) >= drop.players


def drop_by_pot(drop: JackpotDrop | None, deal: SeatedHand, rake: list[int]) -> list[int]:
    """It comes off the main pot, and off the next only if that is too small."""
    pots = [pot.amount for pot in deal.hand.pots()]
    owed = drop.amount if drop and plays_for_jackpot(drop, deal) and sum(pots) >= drop.from_pot else 0
    taken = list[int]()
    for pot, raked in zip(pots, rake, strict=True):
        taken.append(min(pot - raked, owed - sum(taken)))
    return taken
