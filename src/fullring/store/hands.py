"""The tables of hand history. All but `shared_hands` are worked out from `records`."""

from sqlalchemy import BigInteger, Boolean, Column, Table, Text, UniqueConstraint

from fullring.store.schema import metadata

COUNTS = (
    "hands",
    "net",
    "adjusted",
    "all_ins",
    "could_play",
    "played",
    "raised",
    "could_three_bet",
    "three_bet",
    "faced_three_bet",
    "folded_to_three_bet",
    "could_continue",
    "continued",
    "saw_flop",
    "showdown",
    "won_showdown",
)
"""The fields of `Counts`."""
GAME = ("money", "kind", "variant", "betting", "small_blind", "big_blind")


def _shared(game_is_key: bool) -> list[Column[int] | Column[str]]:
    return [
        *(Column(name, Text, nullable=False, primary_key=game_is_key) for name in GAME[:4]),
        *(Column(name, BigInteger, nullable=False, primary_key=game_is_key) for name in GAME[4:]),
        *(Column(name, BigInteger, nullable=False) for name in COUNTS),
    ]


# A row for each member in each hand. One player's rows lie together, so a search reads them in one sweep.
hand_players = Table(
    "hand_players",
    metadata,
    Column("player", Text, primary_key=True),
    Column("at", BigInteger, primary_key=True),
    Column("game", Text, primary_key=True),
    Column("number", BigInteger, primary_key=True),
    Column("table_key", Text, nullable=False),
    Column("cards", BigInteger, nullable=False),  # a bit for each of their own
    Column("company", BigInteger, nullable=False),  # the marks of all its players
    Column("pot", BigInteger, nullable=False),
    *_shared(game_is_key=False),
    sqlite_with_rowid=False,
)

# The same, added up for each quarter of an hour, so that a career is quick to chart.
# A day starts on a quarter in every time zone.
hand_totals = Table(
    "hand_totals",
    metadata,
    Column("player", Text, primary_key=True),
    Column("at", BigInteger, primary_key=True),
    *_shared(game_is_key=True),
    sqlite_with_rowid=False,
)

# Which house game each table dealt.
house_tables = Table(
    "house_tables",
    metadata,
    Column("game", Text, primary_key=True),
    Column("name", Text, nullable=False),
)

shared_hands = Table(
    "shared_hands",
    metadata,
    Column("token", Text, primary_key=True),
    Column("player", Text, nullable=False),
    Column("game", Text, nullable=False),
    Column("number", BigInteger, nullable=False),
    Column("own_cards", Boolean, nullable=False),
    UniqueConstraint("player", "game", "number", "own_cards"),
)
