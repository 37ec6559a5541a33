"""What a large tournament costs, or with --seeds a long run of random ones through crashes.

python benchmarks/tournament.py [--players 1000 10000]
python benchmarks/tournament.py --seeds 300 [--first 0]
"""

import argparse
import resource
from collections import Counter
from random import Random
from time import process_time

from fullring.simulation.ordeal import Ordeal
from fullring.simulation.rehearsal import Rehearsal, for_bots
from fullring.tournament.templates import TEMPLATES


def measure(players: int) -> float:
    """Returns the milliseconds for a hand, with registration and prizes counted in."""
    start = process_time()
    rehearsal = Rehearsal(for_bots(TEMPLATES["freezeout"], players), players, seed=1)
    result = rehearsal.play()
    seconds, megabytes = process_time() - start, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    each = 1000 * seconds / rehearsal.hands
    print(
        f"{result.entrants:,} players: {rehearsal.hands:,} hands in {rehearsal.elapsed // 60_000} simulated minutes, "
        f"{seconds:.1f} s of CPU, {each:.2f} ms a hand, {megabytes:.0f} MB at most",
        flush=True,
    )
    return each


def endure(seeds: range) -> None:
    tally = Counter[str]()
    for seed in seeds:
        whim = Random(seed)
        players, mishaps = round(2 * 100 ** whim.random()), whim.choice((0.03, 0.1, 0.2))
        players = 3 if seed % 8 == 0 else players  # the only field that a Twister takes
        try:
            tally += Ordeal(seed, players, mishaps).endure()
        except Exception as error:
            error.add_note(f"In Ordeal({seed}, {players}, {mishaps})")
            raise
    print(f"{len(seeds)} tournaments of 2 to 200 players add up:", dict(tally))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, nargs="+", default=[1000, 10_000])
    parser.add_argument("--seeds", type=int)
    parser.add_argument("--first", type=int, default=0)
    options = parser.parse_args()
    if options.seeds:
        endure(range(options.first, options.first + options.seeds))
    else:
        costs = [measure(players) for players in sorted(options.players)]
        print(f"A hand of the largest costs {costs[-1] / costs[0]:.2f} times one of the smallest.")


if __name__ == "__main__":
    main()
