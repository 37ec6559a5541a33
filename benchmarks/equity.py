"""Times exact equity in each variant, on each street, from heads-up to a full table.

    python benchmarks/equity.py [--spots N] [--seed N]

Figures are CPU milliseconds for one call on random deals: the median, then the slowest. The last column is a new
process's import and first call before the flop. Use a compiled install.
"""

import argparse
import subprocess
import sys
from random import Random
from statistics import median
from time import process_time

from fullring.cards import VARIANTS, Variant, pot_shares

STREETS = {"pre-flop": 0, "flop": 3, "turn": 4}

FIRST_CALL = """
import time
start = time.process_time()
import fullring
fullring.equity({holes}, variant={variant!r})
print(1000 * (time.process_time() - start))
"""


def deal(rng: Random, variant: Variant, players: int, shown: int) -> tuple[list[list[int]], list[int]]:
    cards = rng.sample(variant.deck, shown + players * variant.hole_cards)
    return [cards[shown + seat :: players] for seat in range(players)], cards[:shown]


def one_call(holes: list[list[int]], board: list[int], variant: Variant) -> float:
    start = process_time()
    pot_shares(holes, board, variant)
    return 1000 * (process_time() - start)


def first_call(holes: list[list[int]], variant: Variant) -> float:
    return float(subprocess.check_output([sys.executable, "-c", FIRST_CALL.format(holes=holes, variant=variant.name)]))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--spots", type=int, default=30, help="deals for each figure")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    rng = Random(options.seed)
    print(f"{'variant':14}{'hands':>6}", *(f"{street:>16}" for street in STREETS), f"{'first call':>12}")
    for variant in VARIANTS.values():
        for players in sorted({2, 3, 4, 6, 9, variant.max_players()}):
            cells = []
            for shown in STREETS.values():
                times = [one_call(*deal(rng, variant, players, shown), variant) for _ in range(options.spots + 1)]
                cells.append(f"{median(times[1:]):9.3f}{max(times[1:]):7.2f}")
            first = first_call(deal(rng, variant, players, 0)[0], variant)
            print(f"{variant.name:14}{players:6}", *cells, f"{first:12.0f}", flush=True)


if __name__ == "__main__":
    main()
