"""Times the engine's jobs on one core: CPU time, seeded inputs, the median of five rounds after one to warm up.

python benchmarks/engine.py [WORD...]      # with the package installed; only the jobs whose names have a WORD

Equity has a benchmark of its own, beside this one.
"""

import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial
from random import Random
from statistics import median
from typing import Any

import numpy as np

import fullring
from fullring import Hand, Rules, evaluate, evaluate_many, icm
from fullring.cards import VARIANTS, best_hand, cards_text

ROUNDS = 5
rng = Random(1)

Job = Callable[[], float]  # makes fresh inputs, and gives the seconds for one


def each(work: Callable[..., Any], inputs: list[Any]) -> float:
    start = time.process_time()
    for arguments in inputs:
        work(*arguments)
    return (time.process_time() - start) / len(inputs)


def deal(variant: str, *sizes: int) -> list[list[int]]:
    cards = rng.sample(VARIANTS[variant].deck, sum(sizes))
    return [[cards.pop() for _ in range(size)] for size in sizes]


def play(rules: Rules) -> None:
    hand = Hand(rules, [200] * 6, rng=rng)
    while hand.actor is not None:
        roll = rng.random()
        if roll < 0.15 and hand.to_call:
            hand.fold()
        elif roll >= 0.85 and (least := hand.min_raise_to):
            hand.raise_to(least)
        else:
            hand.call()


def whole_hands(variant: str, limit: str) -> float:
    return each(play, [(Rules(variant, limit),)] * 2000)


def holdings(work: Callable[..., Any], variant: str) -> float:
    return each(work, [(*deal(variant, VARIANTS[variant].hole_cards, 5), variant) for _ in range(5000)])


def batch(rows: int = 100_000) -> float:
    decks = np.tile(np.arange(52, dtype=np.uint8), (rows, 1))
    hands = np.random.default_rng(rng.getrandbits(32)).permuted(decks, axis=1)[:, :7].copy()
    return each(evaluate_many, [(hands,)]) / rows


def prize_pools(players: int, prizes: int, spots: int) -> float:
    fields = [[rng.randint(1000, 9000) for _ in range(players)] for _ in range(spots)]
    return each(icm, [(stacks, range(prizes, 0, -1)) for stacks in fields])


def from_cold(call: str) -> float:
    script = f"import time; start = time.process_time(); import fullring; {call}; print(time.process_time() - start)"
    return float(subprocess.check_output([sys.executable, "-c", script]))


JOBS: dict[str, Job] = {
    "hand, six-handed no-limit holdem": partial(whole_hands, "holdem", "no-limit"),
    "hand, six-handed pot-limit omaha-hi-lo": partial(whole_hands, "omaha-hi-lo", "pot-limit"),
    "evaluate, seven numbers": lambda: each(evaluate, [deal("holdem", 7) for _ in range(20_000)]),
    "evaluate, seven cards as text": lambda: each(evaluate, [(cards_text(*deal("holdem", 7)),) for _ in range(5000)]),
    **{f"evaluate, {name}": partial(holdings, evaluate, name) for name in ("holdem", "omaha", "omaha-5")},
    **{f"best_hand, {name}": partial(holdings, best_hand, name) for name in ("holdem", "omaha")},
    "evaluate_many, per hand": batch,
    "icm, 9 players and 9 prizes": partial(prize_pools, 9, 9, 20),
    "icm, 1,000 players and 150 prizes": partial(prize_pools, 1000, 150, 1),
    "import": partial(from_cold, "pass"),
    "import and first evaluate_many": partial(from_cold, "fullring.evaluate_many([range(7)])"),
}


def duration(seconds: float) -> str:
    unit, scale = next((pair for pair in (("ms", 1e-3), ("µs", 1e-6)) if seconds >= pair[1]), ("ns", 1e-9))
    return f"{seconds / scale:7.1f} {unit}"


if __name__ == "__main__":
    print("Uncompiled" if fullring.hand.betting.__file__.endswith(".py") else "Compiled")
    for name, job in JOBS.items():
        if not sys.argv[1:] or any(word in name for word in sys.argv[1:]):
            seconds = median([job() for _ in range(ROUNDS + 1)][1:])
            print(f"{name:40} {duration(seconds)} {1 / seconds:14,.0f} a second", flush=True)
