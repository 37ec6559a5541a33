"""The tournaments that a host starts from, in the form and on the command line."""

from typing import Any

from fullring.table.clock import Timing
from fullring.tournament.settings import (
    AddOn,
    Bounty,
    Breaks,
    Flights,
    Level,
    Prizes,
    Satellite,
    Structure,
    TournamentSettings,
    Twister,
    Window,
)

_CLUB_BIG_BLINDS = (100, 150, 200, 300, 400, 600, 800, 1000, 1500, 2000, 3000, 4000, 6000, 8000, 10_000)
_HOURLY = Breaks(minutes=5, at_minute=55)


def _club_structure(minutes: int) -> Structure:
    """Gentler than the default ladder, with a big-blind ante from the fourth level."""
    levels = (Level(blind // 2, blind, blind if blind >= 300 else 0, minutes) for blind in _CLUB_BIG_BLINDS)
    return Structure(tuple(levels), big_blind_ante=True)


def _evening(name: str, minutes: int = 10, late_levels: int = 4, **more: Any) -> TournamentSettings:
    late = Window(levels=late_levels)
    return TournamentSettings(name, structure=_club_structure(minutes), breaks=_HOURLY, late_registration=late, **more)


TEMPLATES: dict[str, TournamentSettings] = {
    "sit-and-go": TournamentSettings(
        name="Sit & Go",
        start="when-full",
        seats=6,
        max_players=6,
        stack=1500,
        structure=Structure((Level(10, 20, minutes=5),)),
        timing=Timing(turn_seconds=15),
        prizes=Prizes("percent", percent=(65.0, 35.0)),
    ),
    "freezeout": _evening("Freezeout"),
    "rebuy": _evening(
        "Rebuy", 10, 5, stack=5000, rebuys=3, rebuy_window=Window(levels=5), add_on=AddOn(1000, 7500, after_level=5)
    ),
    "re-entry": _evening("Re-entry", 9, 6, re_entries=2),
    "multi-entry": _evening("Multi-entry", entries_at_once=3),
    "freeroll": _evening("Freeroll", 8, buy_in=0, guarantee=10_000),
    "knockout": _evening("Knockout", bounty=Bounty()),
    "progressive-knockout": _evening("Progressive knockout", bounty=Bounty("progressive")),
    "mystery-bounty": _evening("Mystery bounty", bounty=Bounty("mystery")),
    "satellite": _evening("Satellite", 6, satellite=Satellite(value=5000)),
    "flighted": _evening("Main event", flights=Flights("regular")),
    "best-stack-forward": _evening("Best Stack Forward", flights=Flights("best-stack")),
    "stack-builder": _evening("Stack Builder", flights=Flights("stack-builder")),
    "twister": TournamentSettings(
        name="Twister",
        start="when-full",
        reopens=True,
        seats=3,
        max_players=3,
        buy_in=100,
        stack=500,
        structure=Structure((Level(10, 20, minutes=3),)),
        timing=Timing(turn_seconds=12),
        twister=Twister(),
    ),
}
