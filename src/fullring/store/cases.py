"""The tables of cases, and of what the detectors remember. A change here needs a migration in `migrations/versions`."""

from sqlalchemy import JSON, BigInteger, Column, ForeignKey, Index, LargeBinary, Table, Text

from fullring.store.schema import Serial, metadata

cases = Table(
    "cases",
    metadata,
    # Random, since a gap in a count would tell staff of a case about them.
    Column("id", BigInteger, primary_key=True, autoincrement=False),
    Column("first", Text, nullable=False),
    Column("second", Text, nullable=False),  # empty in a case about one player
    Column("status", Text, nullable=False),
    Column("opened_at", BigInteger, nullable=False),
    Column("changed_at", BigInteger, nullable=False),
    Index(None, "first", "second"),
    Index(None, "status", "changed_at"),
)

# The latest word of each detector.
case_findings = Table(
    "case_findings",
    metadata,
    Column("case_id", BigInteger, ForeignKey("cases.id"), primary_key=True),
    Column("kind", Text, primary_key=True),
    Column("player", Text, primary_key=True),
    Column("at", BigInteger, nullable=False),
    Column("figures", JSON, nullable=False),
)

case_hands = Table(
    "case_hands",
    metadata,
    Column("case_id", BigInteger, ForeignKey("cases.id"), primary_key=True),
    Column("game", Text, primary_key=True),
    Column("number", BigInteger, primary_key=True),
    Column("ground", Text, nullable=False),
)

case_log = Table(
    "case_log",
    metadata,
    Column("id", Serial, primary_key=True),
    Column("key", Text, unique=True),  # the sender's id for the request
    Column("case_id", BigInteger, ForeignKey("cases.id"), nullable=False),
    Column("at", BigInteger, nullable=False),
    Column("event", Text, nullable=False),
    Column("author", Text),
    Column("text", Text, nullable=False),
    Index(None, "case_id", "id"),
    Index(None, "author", "event", "at"),
)

# One row of bounded size for each player.
dossiers = Table(
    "dossiers",
    metadata,
    Column("player", Text, primary_key=True),
    Column("at", BigInteger, nullable=False),
    Column("body", LargeBinary, nullable=False),
    Index(None, "at"),
)

whereabouts = Table(
    "whereabouts",
    metadata,
    Column("player", Text, primary_key=True),
    Column("kind", Text, primary_key=True),
    Column("mark", Text, primary_key=True),  # a short hash of a network address or of a browser's cookie
    Column("day", BigInteger, nullable=False),
    Index(None, "mark"),
    Index(None, "day"),
)
