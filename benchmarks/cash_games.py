"""A long simulated night with every feature, and the time that a cash-out offer takes.

python benchmarks/cash_games.py [--hands 100000] [--seed N]
"""

import argparse
from random import Random
from statistics import median
from time import process_time

from fullring.cards import equity
from fullring.cash.all_in import cash_out_offers
from fullring.simulation import Night
from fullring.table.seated_hand import CALL, Script, SeatedHand
from fullring.table.views import Stakes

HANDS_A_NIGHT = 5000
"""Each night has tables of its own, so more of them try more combinations."""


def all_in(luck: Random, players: int) -> SeatedHand:
    """Before the flop, with stacks that all differ, so that there is a side pot for each player."""
    names, stacks = [str(n) for n in range(players)], luck.sample(range(100, 2000), players)
    stakes, deck = Stakes("holdem", "no-limit", 5, 10, 0), luck.sample(range(52), 52)
    deal = SeatedHand(
        Script(1, 0, stakes, False, list(range(players)), names, names, stacks, [(0, "big-blind", 10)], deck)
    )
    while deal.hand.actor is not None:
        deal.play(deal.hand.max_raise_to or CALL, False)
    return deal


def time_offers(luck: Random) -> None:
    equity(["AsKs", "QdQc"])  # as the server does when it starts
    for players in (2, 3, 6, 10):
        times = []
        for deal in [all_in(luck, players) for _ in range(100)]:
            start = process_time()
            cash_out_offers(deal, [0] * len(deal.hand.pots()))
            times.append(1000 * (process_time() - start))
        print(f"offers to {players:2} players: median {median(times):.2f} ms, worst {max(times):.2f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=100_000)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    time_offers(Random(options.seed))
    for night in range(-(-options.hands // HANDS_A_NIGHT)):
        print(Night(options.seed * 1000 + night, mishaps=0.02).play(HANDS_A_NIGHT), flush=True)


if __name__ == "__main__":
    main()
