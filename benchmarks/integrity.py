"""How many planted cheats the detectors find in simulated play, and how many honest players they suspect.

python benchmarks/integrity.py [SEED...]      # about 40 s a seed

The thresholds were set on seeds 1 to 4 and 101 to 104. Never tune on the seeds below.
"""

import gc
import sys
import time
from collections import Counter

from fullring.simulation.sting import Sting, detect, studied

HELD_OUT = (201, 202, 203, 204)
HONEST, PLANTED, HANDS = 200, 12, 1000


def main(seeds: list[int]) -> bool:
    flagged, total = Counter[str](), Counter[str]()
    for seed in seeds:
        sting = Sting(seed, HONEST, PLANTED, HANDS)
        hands, start = list(sting.hands()), time.process_time()
        observations, middle = list(studied(hands)), time.process_time()
        gc.freeze()  # a room does not hold a whole run in memory for the collector to walk
        caught, end = sting.caught(detect(observations)), time.process_time()
        for group, flags in caught.items():
            flagged[group] += sum(flags)
            total[group] += len(flags)
        found = ", ".join(f"{group} {sum(flags)}/{len(flags)}" for group, flags in caught.items())
        study, tally = (1e6 * seconds / len(hands) for seconds in (middle - start, end - middle))
        print(
            f"Seed {seed}: {found}. For each of {len(hands):,} hands, {study:.0f} µs to study and {tally:.0f} to store"
        )
    for counts in (flagged, total):
        counts["all planted"] = counts.total() - counts["honest"]
    for group in total:
        print(f"{group:14} {flagged[group]:4} of {total[group]:4} flagged: {flagged[group] / total[group]:.1%}")
    return flagged["all planted"] >= 0.9 * total["all planted"] and flagged["honest"] <= 0.01 * total["honest"]


if __name__ == "__main__":
    sys.exit(not main([int(seed) for seed in sys.argv[1:]] or list(HELD_OUT)))
