"""API tokens, and the log of what staff do."""

from alembic import op
from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    ForeignKeyConstraint,
    Integer,
    PrimaryKeyConstraint,
    Text,
    UniqueConstraint,
)

revision = "0014"
down_revision = "0013"


def upgrade() -> None:
    op.create_table(
        "api_tokens",
        Column("id", Text, nullable=False),
        Column("token_hash", Text, nullable=False),
        Column("member", Text, nullable=False),
        Column("name", Text, nullable=False),
        Column("scopes", JSON, nullable=False),
        Column("read_only", Boolean, nullable=False),
        Column("at", BigInteger, nullable=False),
        Column("expires_at", BigInteger),
        Column("used_at", BigInteger),
        PrimaryKeyConstraint("id", name="pk_api_tokens"),
        UniqueConstraint("token_hash", name="uq_api_tokens_token_hash"),
        ForeignKeyConstraint(["member"], ["members.id"], name="fk_api_tokens_member", ondelete="CASCADE"),
    )
    op.create_index("ix_api_tokens_member", "api_tokens", ["member"])
    op.create_table(
        "staff_log",
        Column("id", BigInteger().with_variant(Integer(), "sqlite"), nullable=False),
        Column("at", BigInteger, nullable=False),
        Column("author", Text, nullable=False),
        Column("token", Text),
        Column("action", Text, nullable=False),
        Column("words", Text, nullable=False),
        Column("subject", Text),
        Column("game", Text),
        Column("game_name", Text),
        Column("case_id", BigInteger),
        Column("discreet", Boolean, nullable=False),
        Column("reason", Text, nullable=False),
        Column("details", JSON, nullable=False),
        Column("search_key", Text, nullable=False),
        Column("order_key", Text),
        Column("confirmed", Boolean, nullable=False),
        PrimaryKeyConstraint("id", name="pk_staff_log"),
    )
    op.create_index("ix_staff_log_order_key", "staff_log", ["order_key"])
    op.create_index("ix_staff_log_subject", "staff_log", ["subject"])
