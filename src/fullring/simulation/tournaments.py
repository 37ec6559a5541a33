"""Quick tournaments with every setting drawn at random."""

from itertools import accumulate
from random import Random

from msgspec import structs

from fullring.game import BrokenInvariant, Refusal
from fullring.game.durations import MINUTE
from fullring.simulation.rehearsal import for_bots
from fullring.simulation.tables import OTHER_CURRENCY, random_game
from fullring.table.clock import Timing
from fullring.tournament.settings import (
    AddOn,
    Bounty,
    Breaks,
    Flights,
    LaterDay,
    Level,
    Odds,
    Package,
    Prizes,
    Satellite,
    Structure,
    TournamentSettings,
    Twister,
    Window,
)

MOST_DRAWS = 10_000
_PRIZES = (
    Prizes(),
    Prizes(),
    Prizes("winner"),
    Prizes("percent", percent=(50.0, 33.33, 16.67)),
    Prizes("fixed", amounts=(70, 50, 11)),
    Prizes("percent", percent=(25.0, 25.0, 25.0, 25.0)),
)


def random_tournament(whim: Random, players: int) -> TournamentSettings:
    """The formats are drawn first, so that one which few settings fit is no rarer for it."""
    twister = players == 3 and whim.random() < 0.5
    bounty, multi_entry, satellite, flights = (whim.random() < share for share in (0.45, 0.3, 0.25, 0.35))
    for _ in range(MOST_DRAWS):
        settings = structs.replace(
            _draw(whim),
            bounty=_bounty(whim) if bounty else None,
            entries_at_once=whim.randint(2, 4) if multi_entry else 1,
            satellite=_satellite(whim) if satellite else None,
            flights=_flights(whim) if flights else None,
        )
        try:
            settings = for_bots(_twister(whim) if twister else settings, players)
        except Refusal:
            continue
        return structs.replace(settings, max_players=max(2, players * 3 // 4)) if settings.waiting_list else settings
    raise BrokenInvariant("all the settings that were drawn for these formats were refused")


def _bounty(whim: Random) -> Bounty:
    percent = whim.choice((50, 50, 33, 100))
    if whim.random() < 0.55:
        return Bounty(whim.choice(("knockout", "progressive")), percent, whim.choice((50, 1, 77)))
    if whim.random() < 0.25:
        return Bounty("mystery", percent, starts="level", after_level=whim.randint(1, 4))
    return Bounty("mystery", percent, starts=whim.choice(("entries-closed", "money", "day-2")))


def _satellite(whim: Random) -> Satellite:
    package = Package("Organiser", travel=whim.choice((0, 250))) if whim.random() < 0.3 else None
    return Satellite(target_name="Final", value=whim.choice((150, 1000, 2500, 10_000)), package=package)


def _flights(whim: Random) -> Flights:
    """Some days are due before the last is over."""
    day_ones, later, last_level = whim.randint(1, 3), whim.choice((1, 1, 2, 3)), whim.randint(1, 4)
    starts = [0, *accumulate(whim.choice((2, 30, 600)) for _ in range(day_ones + later - 1))]
    days = [LaterDay(at, last_level + n if n < later else None) for n, at in enumerate(starts[day_ones:], 1)]
    carry = whim.choice(("regular", "best-stack", "stack-builder"))
    return Flights(carry, tuple(starts[:day_ones]), last_level, tuple(days))  # type: ignore[arg-type]


def _twister(whim: Random) -> TournamentSettings:
    """The larger buy-in often makes a prize that pays all three."""
    plain, odds = _draw(whim), (Odds(1, 2), Odds(2, 5), Odds(4, 2), Odds(10, 1))
    return TournamentSettings(
        name=plain.name,
        currency=plain.currency,
        seats=3,
        buy_in=whim.choice((333, 50_001)),
        stack=plain.stack,
        start="when-full",
        structure=plain.structure,
        breaks=plain.breaks,
        timing=plain.timing,
        deal_reserve=plain.deal_reserve,
        twister=Twister(odds, 10, boost=whim.random() < 0.6),
    )


def _draw(whim: Random) -> TournamentSettings:
    def maybe(share: float = 0.5) -> bool:
        return whim.random() < share

    def window() -> Window:
        return Window(levels=whim.randint(1, 4)) if maybe() else Window(minutes=whim.randint(1, 12))

    game, late, rebuys, buy_in = random_game(whim), maybe(0.6), maybe(0.4), whim.choice((0, 100, 333, 1000))
    big_blind, ante = whim.choice((2, 25, 100)), whim.choice((0, 0, 1, 2))
    return TournamentSettings(
        name="Simulated",
        currency=whim.choice(("chips", "chips", "chips", OTHER_CURRENCY, "practice")),
        variant=game.variant,
        limit=game.limit,
        seats=whim.randint(2, 10),
        buy_in=buy_in,
        fee=whim.choice((0, buy_in // 10)),
        guarantee=whim.choice((0, 0, 777, 50_000)),
        stack=big_blind * whim.choice((2, 8, 15, 30)) + whim.randrange(3),
        start="scheduled" if maybe(0.7) else "when-full",
        starts_at=whim.randrange(60) * MINUTE,
        waiting_list=late and maybe(0.3),
        structure=Structure((Level(big_blind // 2, big_blind, ante, whim.randint(1, 4)),), bool(ante) and maybe()),
        breaks=whim.choice(
            (None, Breaks(2, every_minutes=whim.randint(2, 9)), Breaks(3, at_minute=whim.randrange(60)))
        ),
        timing=Timing(turn_seconds=10, pause_ms=whim.choice((0, 2500)), bot_ms=whim.choice((1500, 4000))),
        late_registration=window() if late else None,
        bubble_pause=late and maybe(),
        re_entries=whim.randint(0, 2) * late,
        rebuys=whim.randint(1, 3) * rebuys,
        rebuy_window=window() if rebuys else None,
        rebuy_when_short=rebuys and maybe(),
        add_on=AddOn(whim.choice((0, 150)), 10 * big_blind, whim.randint(1, 3)) if maybe(0.3) else None,
        prizes=whim.choice(_PRIZES),
        hand_for_hand=whim.choice(((), ("bubble", "last-two-tables"), ("bubble", "in-the-money"))),
        deal_reserve=whim.choice((0, 20)),
    )
