"""The tables of API tokens and the staff log. A change here needs a migration in `migrations/versions`."""

from sqlalchemy import JSON, BigInteger, Boolean, Column, ForeignKey, Index, Table, Text

from fullring.store.people import members
from fullring.store.schema import Serial, metadata

api_tokens = Table(
    "api_tokens",
    metadata,
    Column("id", Text, primary_key=True),
    Column("token_hash", Text, nullable=False, unique=True),
    Column("member", Text, ForeignKey(members.c.id, ondelete="CASCADE"), nullable=False),  # as whom it acts
    Column("name", Text, nullable=False),
    Column("scopes", JSON, nullable=False),
    Column("read_only", Boolean, nullable=False),
    Column("at", BigInteger, nullable=False),
    Column("expires_at", BigInteger),
    Column("used_at", BigInteger),
    Index(None, "member"),
)

# People are kept as ids, so that a closed account's name is nowhere in it.
staff_log = Table(
    "staff_log",
    metadata,
    Column("id", Serial, primary_key=True),
    Column("at", BigInteger, nullable=False),
    Column("author", Text, nullable=False),
    Column("token", Text),  # its name
    Column("action", Text, nullable=False),
    Column("words", Text, nullable=False),
    Column("subject", Text),
    Column("game", Text),
    Column("game_name", Text),
    Column("case_id", BigInteger),
    Column("discreet", Boolean, nullable=False),  # part of an investigation, which its subject may not see
    Column("reason", Text, nullable=False),
    Column("details", JSON, nullable=False),
    Column("search_key", Text, nullable=False),
    Column("order_key", Text),
    Column("confirmed", Boolean, nullable=False),
    Index(None, "order_key"),
    Index(None, "subject"),
)
