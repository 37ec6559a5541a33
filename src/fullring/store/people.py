"""The tables of the people. A change here needs a migration in `migrations/versions`."""

from sqlalchemy import JSON, BigInteger, Boolean, Column, ForeignKey, Index, Integer, Table, Text

from fullring.store.schema import Serial, metadata

# One row.
room = Table(
    "room",
    metadata,
    Column("id", Text, primary_key=True),
    Column("settings", Text, nullable=False),
    Column("url", Text),  # where it was last served, for links that the command line prints
    Column("conduct", Text),  # null until the host edits the default
)

terms = Table(
    "terms",
    metadata,
    Column("version", Integer, primary_key=True, autoincrement=False),
    Column("at", BigInteger, nullable=False),
    Column("terms", Text, nullable=False),
    Column("privacy", Text, nullable=False),
)

members = Table(
    "members",
    metadata,
    Column("id", Text, primary_key=True),
    Column("nickname", Text, nullable=False),
    Column("nickname_key", Text, nullable=False, unique=True),
    Column("role", Text, nullable=False),
    Column("group_names", JSON, nullable=False),
    Column("former_groups", JSON, nullable=False, server_default="[]"),  # earlier names of those groups
    Column("chat_muted", Boolean, nullable=False),
    Column("approved", Boolean, nullable=False),
    Column("password_hash", Text),
    Column("joined_at", BigInteger, nullable=False),
    Column("renamed_at", BigInteger),  # the last time that they changed it themselves
    Column("terms_version", Integer),  # accepted at `joined_at`
    Column("invitation", Text),
    Column("closed_at", BigInteger),  # a closed account is no longer `approved`
    Index(None, "approved"),
    Index(None, "invitation"),
)

sessions = Table(
    "sessions",
    metadata,
    Column("token_hash", Text, primary_key=True),
    Column("member", Text, ForeignKey("members.id", ondelete="CASCADE"), nullable=False),
    Column("renewed_at", BigInteger, nullable=False),
    Index(None, "member"),
)

# One-time links, each deleted when it is used.
links = Table(
    "links",
    metadata,
    Column("token_hash", Text, primary_key=True),
    Column("purpose", Text, nullable=False),
    Column("member", Text, ForeignKey("members.id", ondelete="CASCADE")),
    Column("author", Text),
    Column("expires_at", BigInteger, nullable=False),
)

invitations = Table(
    "invitations",
    metadata,
    Column("id", Text, primary_key=True),
    # Not hashed, since staff show the same link again. It opens nobody's account.
    Column("token", Text, nullable=False, unique=True),
    Column("game", Text),
    Column("group_names", JSON, nullable=False),
    Column("needs_approval", Boolean, nullable=False),
    Column("author", Text, nullable=False),
    Column("at", BigInteger, nullable=False),
    Column("expires_at", BigInteger),
    Column("revoked", Boolean, nullable=False),
)

wall_links = Table(
    "wall_links",
    metadata,
    Column("id", Text, primary_key=True),
    Column("token_hash", Text, nullable=False, unique=True),
    Column("name", Text, nullable=False),
    Column("author", Text, nullable=False),
    Column("at", BigInteger, nullable=False),
)

account_log = Table(
    "account_log",
    metadata,
    Column("id", Serial, primary_key=True),
    Column("member", Text, ForeignKey("members.id", ondelete="CASCADE"), nullable=False),
    Column("at", BigInteger, nullable=False),
    Column("event", Text, nullable=False),
    Column("detail", Text, nullable=False),
    Column("author", Text),
    Index(None, "member", "id"),
)

chip_requests = Table(
    "chip_requests",
    metadata,
    Column("id", Serial, primary_key=True),
    Column("key", Text, nullable=False, unique=True),
    Column("member", Text, ForeignKey("members.id"), nullable=False),
    Column("at", BigInteger, nullable=False),
    Column("granted", BigInteger),  # null while it waits; 0 if it was declined
    Index(None, "member", "id"),
    Index(None, "granted"),
)

mutes = Table(
    "mutes",
    metadata,
    Column("member", Text, ForeignKey("members.id"), primary_key=True),
    Column("muted", Text, ForeignKey("members.id"), primary_key=True),
)
