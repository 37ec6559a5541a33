"""How a tournament ended, kept for good."""

from msgspec import Struct, json

from fullring.game import PlayerId
from fullring.tournament.views import Ending

RESULT_VERSION = 1


class Finisher(Struct):
    entry: int
    player: PlayerId
    nickname: str
    place: int | None
    paid: int
    """With the fee."""
    prize: int
    """A ticket counts at its value."""
    bounties: int = 0
    disqualified: bool = False


class Summary(Struct, kw_only=True):
    name: str
    groups: list[str]
    listed: bool
    currency: str
    started: int | None
    ended: int
    ending: Ending
    cancelled: bool
    entrants: int
    pool: int
    winner: str | None
    twister: bool = False


class Result(Summary, kw_only=True):
    house_net: int
    """What the house kept, less what it added."""
    finishers: list[Finisher]
    seats: int = 9
    """At each table."""


def adds_up(record: bytes) -> bool:
    result = json.decode(record, type=Result)
    return sum(it.paid - it.prize - it.bounties for it in result.finishers) == result.house_net
