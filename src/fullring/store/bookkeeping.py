"""The tables of credit, results, groups and terms. A change here needs a migration in `migrations/versions`."""

from sqlalchemy import JSON, BigInteger, Boolean, Column, ForeignKey, Index, Integer, Table, Text

from fullring.store.schema import Serial, metadata

credit_limits = Table(
    "credit_limits",
    metadata,
    Column("account", Text, primary_key=True),
    Column("currency", Text, primary_key=True),
    Column("amount", BigInteger, nullable=False),
    Column("owed", BigInteger, nullable=False),  # when the limit was set, which may be more than it
)

# Each stay at a cash table, in a pool or on the live floor.
sittings = Table(
    "sittings",
    metadata,
    Column("id", Serial, primary_key=True),
    Column("game", Text, nullable=False),
    Column("player", Text, nullable=False),
    Column("after", BigInteger, nullable=False),  # the last posting before it
    Column("began", BigInteger, nullable=False),
    Column("ended", BigInteger),
    Index(None, "ended", "game", "player", "began"),
)

settlements = Table(
    "settlements",
    metadata,
    Column("id", Serial, primary_key=True),
    Column("key", Text, nullable=False, unique=True),
    Column("at", BigInteger, nullable=False),
    Column("author", Text, nullable=False),
    Column("since", BigInteger, nullable=False),
    Column("until", BigInteger, nullable=False),
    Column("game", Text),  # null for the whole room
    Column("currency", Text, nullable=False),
    Column("payments", JSON, nullable=False),
    Column("in_wallets", Boolean, nullable=False),
    Column("undone_at", BigInteger),
    Index(None, "until"),
)

# Groups that staff have added or renamed. Any other exists for as long as someone is in it.
member_groups = Table(
    "member_groups",
    metadata,
    Column("name", Text, primary_key=True),
    Column("former_names", JSON, nullable=False),
)

# Of terms that were published after the member joined.
acceptances = Table(
    "acceptances",
    metadata,
    Column("member", Text, ForeignKey("members.id", ondelete="CASCADE"), primary_key=True),
    Column("version", Integer, primary_key=True),
    Column("at", BigInteger, nullable=False),
)
