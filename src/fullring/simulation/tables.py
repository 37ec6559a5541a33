"""Cash tables with every feature switched on or off at random."""

from random import Random
from typing import get_args

from fullring.cash.house_rules import BombPots, ComingBack, Game, JackpotDrop, Rake, RakeCap
from fullring.cash.settings import CashSettings
from fullring.game import Refusal
from fullring.table.clock import Timing
from fullring.table.views import LimitName, VariantName

OTHER_CURRENCY = "EUR"


def random_table(whim: Random) -> CashSettings:
    while True:
        settings = _draw(whim)
        try:
            settings.check()
        except Refusal:
            continue
        return settings


def random_game(whim: Random) -> Game:
    variant: VariantName = whim.choice(("holdem", whim.choice(get_args(VariantName))))
    return Game(variant, whim.choice(("no-limit", whim.choice(get_args(LimitName)))))


def _draw(whim: Random) -> CashSettings:
    def maybe(share: float = 0.5) -> bool:
        return whim.random() < share

    game, big_blind, seats, ante = (
        random_game(whim),
        whim.choice((2, 5, 50)),
        whim.randint(2, 10),
        whim.choice((0, 0, 1)),
    )
    currency, holdem = (
        whim.choice(("chips", "chips", "chips", "chips", OTHER_CURRENCY, "practice")),
        game.variant == "holdem",
    )
    return CashSettings(
        name="Simulated",
        currency=currency,
        variant=game.variant,
        limit=game.limit,
        small_blind=big_blind // 2,
        big_blind=big_blind,
        ante=ante,
        antes=whim.choice(("each", "big-blind", "alone")) if ante else "each",
        straight_over_trips=maybe(),
        min_buy_in=5 * big_blind,
        max_buy_in=None if game.limit == "fixed-limit" else 100 * big_blind,
        seats=seats,
        bots=min(2, seats - 1) if currency == "practice" else 0,
        newcomers_post=maybe(),
        muck=maybe(),
        timing=Timing(pause_ms=whim.choice((0, 400)), called_seconds=20 * maybe(0.2)),
        buy_button=maybe(),
        coming_back=whim.choice(get_args(ComingBack)),
        short_buy=maybe(),
        rake=Rake(cap=3 * big_blind, short_handed=(RakeCap(2, big_blind),)) if maybe() else None,
        jackpot=JackpotDrop(1, 10 * big_blind, 3) if holdem and currency == "chips" and maybe() else None,
        straddle=whim.choice(("none", "left", "button")),
        run_twice=maybe(0.7),
        cash_out=holdem and maybe(0.7),
        free_blinds=currency != "practice" and maybe(),
        rabbit=maybe(),
        bomb_pots=BombPots(2 * big_blind, whim.choice((0, 7)), 2 if maybe() else 1) if maybe() else None,
        seven_deuce=big_blind * (holdem and maybe()),
        rotation=(random_game(whim),) if maybe(0.25) else (),
    )
