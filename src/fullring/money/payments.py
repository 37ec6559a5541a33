"""Who pays whom (A6)."""

from collections.abc import Mapping
from heapq import heapify, heappop, heappush


def pay_off(dues: Mapping[str, int]) -> list[tuple[str, str, int]]:
    """Payer, payee and amount, for dues that sum to zero. Each payment clears someone, so n people need n - 1."""
    if sum(dues.values()):
        raise ValueError("what is owed and what is due differ")
    payments: list[tuple[str, str, int]] = []
    owed: dict[int, list[str]] = {}
    for name in sorted((name for name in dues if dues[name] > 0), reverse=True):
        owed.setdefault(dues[name], []).append(name)
    payers = []
    for name in sorted(name for name in dues if dues[name] < 0):
        if match := owed.get(-dues[name]):  # one payment clears two
            payments.append((name, match.pop(), -dues[name]))
        else:
            payers.append((dues[name], name))
    payees = [(-amount, name) for amount, names in owed.items() for name in names]
    heapify(payers)
    heapify(payees)
    while payers:
        (debt, payer), (claim, payee) = heappop(payers), heappop(payees)
        payments.append((payer, payee, amount := -max(debt, claim)))
        for heap, left, name in ((payers, debt + amount, payer), (payees, claim + amount, payee)):
            if left:
                heappush(heap, (left, name))
    return payments
