"""The settings on which rooms disagree, and the three presets of them."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from fullring.money import Amount, PositiveAmount
from fullring.table.clock import Timing
from fullring.table.views import LimitName, VariantName

ComingBack = Literal["free", "two-hours", "day"]
"""For how long a player who leaves must come back with as much (C3)."""


class RakeCap(Struct, frozen=True, forbid_unknown_fields=True):
    players: Annotated[int, Meta(ge=2, le=10)]
    """It holds for hands with up to this many dealt in."""
    cap: Amount


class Rake(Struct, frozen=True, forbid_unknown_fields=True):
    basis_points: Annotated[int, Meta(ge=1, le=2000)] = 500
    cap: PositiveAmount = 300
    short_handed: Annotated[tuple[RakeCap, ...], Meta(max_length=9)] = (RakeCap(players=2, cap=100),)


class JackpotDrop(Struct, frozen=True, forbid_unknown_fields=True):
    amount: PositiveAmount = 100
    from_pot: PositiveAmount = 2000
    players: Annotated[int, Meta(ge=3, le=10)] = 5


class BombPots(Struct, frozen=True, forbid_unknown_fields=True):
    ante: PositiveAmount
    every: Annotated[int, Meta(ge=0, le=1000)] = 0
    """Every so many hands; 0 for only on the host's call."""
    boards: Literal[1, 2] = 1


class Game(Struct, frozen=True, forbid_unknown_fields=True):
    variant: VariantName
    limit: LimitName


_HOME: dict[str, Any] = {
    "straddle": "left",
    "newcomers_post": False,
    "buy_button": False,
    "timing": Timing(),
    "coming_back": "free",
    "short_buy": False,
    "rake": None,
    "jackpot": None,
    "rabbit": True,
    "muck": True,
}
PRESETS = {
    "home": _HOME,
    "online": _HOME
    | {"newcomers_post": True, "coming_back": "two-hours", "rake": Rake(), "rabbit": False, "muck": False},
    "card-room": _HOME
    | {
        "straddle": "button",
        "newcomers_post": True,
        "buy_button": True,
        "timing": Timing(called_seconds=60),
        "coming_back": "day",
        "short_buy": True,
        "rake": Rake(),
        "jackpot": JackpotDrop(),
        "rabbit": False,
    },
}
"""Fields of `CashSettings`, whose own defaults are those of `home`."""
