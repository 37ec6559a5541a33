"""The tournaments that a host starts from, in the form and on the command line."""

from fullring.table.clock import Timing
from fullring.tournament.settings import AddOn, Breaks, Level, Prizes, Structure, TournamentSettings, Window

_CLUB_BIG_BLINDS = (100, 150, 200, 300, 400, 600, 800, 1000, 1500, 2000, 3000, 4000, 6000, 8000, 10_000)
_HOURLY = Breaks(minutes=5, at_minute=55)


def _club_structure(minutes: int) -> Structure:
    """Gentler than the default ladder, with a big-blind ante from the fourth level."""
    levels = (Level(blind // 2, blind, blind if blind >= 300 else 0, minutes) for blind in _CLUB_BIG_BLINDS)
    return Structure(tuple(levels), big_blind_ante=True)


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
    "freezeout": TournamentSettings(
        name="Freezeout", structure=_club_structure(10), breaks=_HOURLY, late_registration=Window(levels=4)
    ),
    "rebuy": TournamentSettings(
        name="Rebuy",
        stack=5000,
        structure=_club_structure(10),
        breaks=_HOURLY,
        late_registration=Window(levels=5),
        rebuys=3,
        rebuy_window=Window(levels=5),
        add_on=AddOn(price=1000, chips=7500, after_level=5),
    ),
    "re-entry": TournamentSettings(
        name="Re-entry", structure=_club_structure(9), breaks=_HOURLY, late_registration=Window(levels=6), re_entries=2
    ),
    "freeroll": TournamentSettings(
        name="Freeroll",
        buy_in=0,
        guarantee=10_000,
        structure=_club_structure(8),
        breaks=_HOURLY,
        late_registration=Window(levels=4),
    ),
}
