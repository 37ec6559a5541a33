"""Quick tournaments with every setting drawn at random."""

from random import Random

from msgspec import structs

from fullring.game import Refusal
from fullring.simulation.rehearsal import for_bots
from fullring.simulation.tables import OTHER_CURRENCY, random_game
from fullring.table.clock import Timing
from fullring.tournament.settings import AddOn, Breaks, Level, Prizes, Structure, TournamentSettings, Window

_PRIZES = (
    Prizes(),
    Prizes(),
    Prizes("winner"),
    Prizes("percent", percent=(50.0, 33.33, 16.67)),
    Prizes("fixed", amounts=(70, 50, 11)),
    Prizes("percent", percent=(25.0, 25.0, 25.0, 25.0)),
)


def random_tournament(whim: Random, players: int) -> TournamentSettings:
    while True:
        try:
            settings = for_bots(_draw(whim), players)
        except Refusal:
            continue
        return structs.replace(settings, max_players=max(2, players * 3 // 4)) if settings.waiting_list else settings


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
        starts_at=whim.randrange(60) * 60_000,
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
