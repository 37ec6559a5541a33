"""The long calculation. As a program it reads pay tables, and writes lines of progress and then the odds."""

import os
import sys

from msgspec import json

from fullring.housegames.odds import casino, switch
from fullring.housegames.odds.edges import Odds, Progress
from fullring.housegames.settings import CasinoHoldemPays, Pays


def work_out(pays: Pays, progress: Progress = lambda _: None) -> Odds:
    if isinstance(pays, CasinoHoldemPays):
        return casino.work_out(pays.ante, progress)
    return switch.work_out(pays.ante_bonus, progress)


def _say(line: float | Odds) -> None:
    print(json.encode(line).decode(), flush=True)


if __name__ == "__main__":
    if sys.platform != "win32":
        os.nice(5)  # on a single core the room comes first
    _say(work_out(json.decode(sys.stdin.buffer.read(), type=Pays), _say))
