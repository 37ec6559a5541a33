"""How long a draft will last. The server runs this as a program: a `Draft` comes in, and a `Forecast` goes out."""

import os
import sys
from math import log
from statistics import fmean
from time import process_time

from msgspec import json, structs

from fullring.money import MAX_AMOUNT
from fullring.protocol.api_tournaments import Draft, Forecast
from fullring.simulation.rehearsal import Rehearsal, for_bots
from fullring.tournament.clock import MINUTE
from fullring.tournament.settings import Prizes, TournamentSettings
from fullring.tournament.structure import blinds_at

MOST_SIMULATED, MOST_RUNS, CPU_SECONDS = 27, 9, 2.5
LAST_BIG_BLINDS = 30
"""About how many are in play at a tournament's end. It is used only if there is no time to play one out."""


def forecast(draft: Draft, cpu_seconds: float = CPU_SECONDS) -> Forecast:
    """A field that is so many times larger than the one played lasts until the blinds are as many times higher."""
    players, stop_at = min(draft.players, MOST_SIMULATED), process_time() + cpu_seconds
    settings, scale, ends = draft.settings, draft.players / players, list[tuple[float, int]]()
    prizes = settings.prizes if scale == 1 else Prizes()
    settings = for_bots(structs.replace(settings, prizes=prizes, guarantee=sum(prizes.amounts) or 1), players)
    for seed in range(MOST_RUNS):
        rehearsal = Rehearsal(settings, players, seed)
        venue = rehearsal.director.venue
        while not venue.over and (process_time() < stop_at or not venue.running):
            rehearsal.play_on()
        level = venue.clock.state.level
        if venue.over:
            last_blind = blinds_at(settings.structure, level).big_blind * scale
        elif ends:
            break
        else:
            last_blind = venue.field.chips / venue.field.left * draft.players / LAST_BIG_BLINDS
        more, level = _climb(settings, level, last_blind)
        ends.append((rehearsal.elapsed / MINUTE + _with_breaks(settings, more), level))
    return Forecast(max(1, round(fmean(end[0] for end in ends))), round(fmean(end[1] for end in ends)))


def _climb(settings: TournamentSettings, level: int, big_blind: float) -> tuple[float, int]:
    """The minutes of play from this level until the big blind is that high, and the level then."""
    minutes, big_blind, blinds = 0.0, min(big_blind, MAX_AMOUNT), blinds_at(settings.structure, level)
    while blinds.big_blind < big_blind:
        following = blinds_at(settings.structure, blinds.level + 1)
        if following.big_blind > big_blind:
            share = log(big_blind / blinds.big_blind, following.big_blind / blinds.big_blind)
            return minutes + share * blinds.minutes, blinds.level + round(share)
        minutes, blinds = minutes + blinds.minutes, following
    return minutes, blinds.level


def _with_breaks(settings: TournamentSettings, minutes: float) -> float:
    breaks = settings.breaks
    return minutes * (1 + breaks.minutes / (breaks.every_minutes or 60 - breaks.minutes)) if breaks else minutes


if __name__ == "__main__":
    if sys.platform != "win32":
        os.nice(5)  # on a single core the room comes first
    sys.stdout.buffer.write(json.encode(forecast(json.decode(sys.stdin.buffer.read(), type=Draft))))
