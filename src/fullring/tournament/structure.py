"""The blinds at each level (T3)."""

from fractions import Fraction
from functools import lru_cache
from itertools import count, islice
from math import ceil

from fullring.money import MAX_AMOUNT
from fullring.table.views import Stakes
from fullring.tournament.settings import Level, Structure, TournamentSettings
from fullring.tournament.views import Blinds

_OPENING = (Fraction(1), Fraction(3, 2), Fraction(5, 2), Fraction(5), Fraction(15, 2))
_DECADE = (10, 15, 20, 30, 50, 75)
_ROUND_BIG_BLINDS = (10, 15, 20, 30, 40, 60, 80)
_STEPS_TO_THE_CAP = 100
"""By now even a blind of one chip has passed MAX_AMOUNT."""


def blinds_at(structure: Structure, level: int) -> Blinds:
    if level < 1:
        raise ValueError("levels count from 1")
    levels = structure.levels
    written = levels[min(level, len(levels)) - 1]
    steps = min(level - len(levels), _STEPS_TO_THE_CAP)
    amounts = _climbed(written, steps, len(levels) == 1) if steps > 0 else _amounts(written)
    small_blind, big_blind, ante = amounts
    return Blinds(level, small_blind, big_blind, ante, written.minutes)


def ladder(structure: Structure, count: int) -> list[Blinds]:
    return [blinds_at(structure, level) for level in range(1, count + 1)]


def stakes_at(settings: TournamentSettings, level: int) -> Stakes:
    """At fixed limit the big blind is the small bet. Six Plus has blinds like any other game."""
    blinds = blinds_at(settings.structure, level)
    by_big_blind = settings.structure.big_blind_ante and blinds.ante > 0
    amounts = blinds.small_blind, blinds.big_blind, blinds.ante
    return Stakes(settings.variant, settings.limit, *amounts, by_big_blind, 0, settings.straight_over_trips)


def _amounts(level: Level) -> tuple[int, ...]:
    return level.small_blind, level.big_blind, level.ante


@lru_cache(maxsize=4096)
def _climbed(last: Level, steps: int, by_default_ladder: bool) -> tuple[int, ...]:
    if by_default_ladder:
        amounts = [ceil(amount * _multiplier(steps)) for amount in _amounts(last)]
    else:
        # The default ladder's first steps are too steep for late in a tournament, and its products are seldom round.
        growth = Fraction(_round_big_blind(last.big_blind, steps), last.big_blind)
        amounts = [max(amount, _rounded(ceil(amount * growth))) for amount in _amounts(last)]
    return tuple(min(amount, MAX_AMOUNT) for amount in amounts)


def _multiplier(steps: int) -> Fraction:
    if steps < len(_OPENING):
        return _OPENING[steps]
    decade, place = divmod(steps - len(_OPENING), len(_DECADE))
    return Fraction(_DECADE[place] * 10**decade)


def _round_big_blind(last: int, steps: int) -> int:
    """The first step is a rise of at least a fifth."""
    series = (blind * 10**decade // 10 for decade in count() for blind in _ROUND_BIG_BLINDS)
    higher: int = next(islice((blind for blind in series if 5 * blind >= 6 * last), steps - 1, None))
    return higher


def _rounded(chips: int) -> int:
    """To two figures, of which the second is 0 or 5."""
    step: int = max(1, 10 ** (len(str(chips)) - 1) // 2)
    return (chips + step // 2) // step * step
