"""Times reading and replaying files of hands, and PokerKit on a sample of those in PHH.

python benchmarks/replay.py FILE...      # with the package and PokerKit installed
"""

import sys
import time
import warnings
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from pokerkit import HandHistory

from fullring.history import BadHand, read_file, read_text, replay
from fullring.history.phh_reader import split

SAMPLE = 300


def rate(job: Callable[[], int]) -> float:
    """Hands in a second of CPU time, at the best of three rounds."""
    rates = []
    for _ in range(3):
        start = time.process_time()
        rates.append(job() / (time.process_time() - start))
    return max(rates)


def ours(files: list[Path]) -> int:
    replayed = 0
    for file in files:
        for hand in read_file(file):
            with suppress(BadHand):
                replayed += not isinstance(hand, BadHand) and bool(replay(hand))
    return replayed


def ours_on(texts: list[str]) -> int:
    return len([replay(hand) for text in texts for hand in read_text(text) if not isinstance(hand, BadHand)])


def pokerkit_on(texts: list[str]) -> int:
    with warnings.catch_warnings(action="ignore"):
        return len([list(HandHistory.loads(text)) for text in texts])


def main(files: list[Path]) -> None:
    phh = [file for file in files if file.suffix in (".phh", ".phhs")]
    for name, group in (("PHH", phh), ("PokerStars text", [file for file in files if file not in phh])):
        if group:
            print(f"{name}: {ours(group):,} hands, {rate(lambda group=group: ours(group)):,.0f} a second")
    texts = [text for file in phh for text in split(file.read_text("utf-8"))]
    if sample := texts[:: max(1, len(texts) // SAMPLE)]:
        mine, theirs = rate(lambda: ours_on(sample)), rate(lambda: pokerkit_on(sample))
        print(f"A sample of {len(sample)}: {mine:,.0f} a second; PokerKit {theirs:,.0f}; {mine / theirs:.1f} times")


if __name__ == "__main__":
    main([Path(name) for name in sys.argv[1:]])
