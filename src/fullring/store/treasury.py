"""The tables of currencies, tickets and the jackpot. A change here needs a migration in `migrations/versions`."""

from sqlalchemy import BigInteger, Column, ForeignKey, Index, Integer, LargeBinary, Table, Text

from fullring.store.schema import Serial, metadata

# Those that the host has added.
currencies = Table(
    "currencies",
    metadata,
    Column("code", Text, primary_key=True),
    Column("rate", Text),  # a fraction: one whole unit in whole chips; null if it is not exchanged
    Column("set_at", BigInteger, nullable=False),
)

tickets = Table(
    "tickets",
    metadata,
    Column("id", Serial, primary_key=True),
    Column("player", Text, nullable=False),
    Column("kind", Text, nullable=False),
    Column("value", BigInteger, nullable=False),
    Column("currency", Text, nullable=False),
    Column("campaign", Text),  # its name
    Column("expires_at", BigInteger, nullable=False),
    Column("latest_expiry", BigInteger),  # past which no refund renews a bonus ticket
    Column("state", Text, nullable=False),  # live, redeemed or expired
    Column("game", Text),  # the one that has redeemed it
    Column("target", Text),  # the tournament that it was won for
    Column("label", Text),  # the name of that tournament or live event
    Index(None, "player", "state"),
    Index(None, "state", "expires_at"),
    Index(None, "campaign", "state"),
)

# Those whose rules the host has changed, with the odds that were worked out for them.
house_games = Table(
    "house_games",
    metadata,
    Column("game", Text, primary_key=True),
    Column("rules", LargeBinary, nullable=False),
    Column("odds", LargeBinary, nullable=False),
)

# One row.
jackpot = Table(
    "jackpot",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("cap", BigInteger, nullable=False),
    Column("review_seconds", Integer, nullable=False),
    Column("posted_at", BigInteger, nullable=False),
)

hits = Table(
    "hits",
    metadata,
    Column("id", Serial, primary_key=True),
    Column("at", BigInteger, nullable=False),
    Column("game", Text, nullable=False),
    Column("table_name", Text, nullable=False),
    Column("hand", BigInteger, nullable=False),
    Column("due_at", BigInteger, nullable=False),  # when its review is over
)

hit_shares = Table(
    "hit_shares",
    metadata,
    Column("hit", BigInteger, ForeignKey("hits.id"), primary_key=True),
    Column("player", Text, primary_key=True),
    Column("part", Text, nullable=False),  # beaten, winner or table
    Column("amount", BigInteger, nullable=False),
    Column("state", Text, nullable=False),  # waiting, held, paid or void
    Index(None, "state"),
)

hit_rulings = Table(
    "hit_rulings",
    metadata,
    Column("id", Serial, primary_key=True),
    Column("hit", BigInteger, ForeignKey("hits.id"), nullable=False),
    Column("at", BigInteger, nullable=False),
    Column("ruling", Text, nullable=False),  # hold, release or void
    Column("player", Text),  # null for the whole hit
    Column("reason", Text, nullable=False),
    Column("author", Text, nullable=False),
    Index(None, "hit"),
)
