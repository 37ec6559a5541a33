"""The tables of seasons, missions and campaigns. A change here needs a migration in `migrations/versions`."""

from sqlalchemy import JSON, BigInteger, Boolean, Column, ForeignKey, Index, Integer, LargeBinary, Table, Text

from fullring.store.schema import Serial, metadata

seasons = Table(
    "seasons",
    metadata,
    Column("id", Serial, primary_key=True),
    Column("key", Text, nullable=False, unique=True),
    Column("rules", LargeBinary, nullable=False),
)

# A number for each player who has a place, so that a leaderboard is arithmetic on arrays.
competitors = Table(
    "competitors",
    metadata,
    Column("number", Serial, primary_key=True),
    Column("player", Text, nullable=False, unique=True),
)

# Each tournament that a season can count.
finishes = Table(
    "finishes",
    metadata,
    Column("game", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("group_names", JSON, nullable=False),
    Column("twister", Boolean, nullable=False),
    Column("started", BigInteger, nullable=False),
    Column("entries", Integer, nullable=False),
    Column("placings", LargeBinary, nullable=False),  # as in `seasons.finishes.PLACING`
    Index(None, "twister", "started"),
)

campaigns = Table(
    "campaigns",
    metadata,
    Column("id", Serial, primary_key=True),
    Column("key", Text, nullable=False, unique=True),
    Column("name", Text, nullable=False, unique=True),  # which its tickets carry
    Column("games", JSON, nullable=False),  # their names; empty for all that take its kind of ticket
    Column("kind", Text, nullable=False),
    Column("value", BigInteger, nullable=False),
    Column("currency", Text, nullable=False),
    Column("days", Integer, nullable=False),
    Column("budget", BigInteger, nullable=False),
    Column("issued", BigInteger, nullable=False),  # how many tickets
    Column("price", Integer),  # in promotion points; null if they cannot buy one
    Column("open", Boolean, nullable=False),
)

missions = Table(
    "missions",
    metadata,
    Column("id", Serial, primary_key=True),
    Column("key", Text, nullable=False, unique=True),
    Column("name", Text, nullable=False),
    Column("goal", Text, nullable=False),
    Column("target", Integer, nullable=False),
    Column("repeats", Text, nullable=False),
    Column("least_players", Integer, nullable=False),
    Column("group_names", JSON, nullable=False),
    Column("points", Integer, nullable=False),
    Column("campaign", BigInteger, ForeignKey("campaigns.id")),
    Column("started_at", BigInteger, nullable=False),
    Column("ended_at", BigInteger),
)

mission_progress = Table(
    "mission_progress",
    metadata,
    Column("mission", BigInteger, ForeignKey("missions.id"), primary_key=True),
    Column("period", Text, primary_key=True),  # its first day; empty if the mission does not repeat
    Column("player", Text, primary_key=True),
    Column("tally", Integer, nullable=False),
    Column("done", Boolean, nullable=False),
)

# What each hand has counted for. It is filed again when a player shows their cards, or a live one is corrected.
counted_hands = Table(
    "counted_hands",
    metadata,
    Column("game", Text, primary_key=True),
    Column("number", BigInteger, primary_key=True),
    Column("deeds", JSON, nullable=False),
)

rewards = Table(
    "rewards",
    metadata,
    Column("id", Serial, primary_key=True),
    Column("mission", BigInteger, ForeignKey("missions.id"), nullable=False),
    Column("period", Text, nullable=False),
    Column("player", Text, nullable=False),
    Column("at", BigInteger, nullable=False),
    Column("state", Text, nullable=False),  # waiting for its ticket, given or withheld
    Column("seen", Boolean, nullable=False),
    Index(None, "mission", "period", "player", unique=True),
    Index(None, "player", "seen"),
    Index(None, "state", "mission"),
)

promotion_points = Table(
    "promotion_points",
    metadata,
    Column("player", Text, primary_key=True),
    Column("earned", BigInteger, nullable=False),
    Column("spent", BigInteger, nullable=False),
    Index(None, "earned"),
)
