"""The room's settings and terms, its members, and their sessions, links and requests."""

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

revision = "0002"
down_revision = "0001"

Serial = BigInteger().with_variant(Integer(), "sqlite")


def _member(table: str, column: str = "member", ondelete: str | None = None) -> ForeignKeyConstraint:
    return ForeignKeyConstraint([column], ["members.id"], name=f"fk_{table}_{column}", ondelete=ondelete)


def upgrade() -> None:
    op.create_table(
        "room",
        Column("id", Text, nullable=False),
        Column("settings", Text, nullable=False),
        Column("url", Text),
        PrimaryKeyConstraint("id", name="pk_room"),
    )
    op.create_table(
        "terms",
        Column("version", Integer, nullable=False, autoincrement=False),
        Column("at", BigInteger, nullable=False),
        Column("terms", Text, nullable=False),
        Column("privacy", Text, nullable=False),
        PrimaryKeyConstraint("version", name="pk_terms"),
    )
    op.create_table(
        "members",
        Column("id", Text, nullable=False),
        Column("nickname", Text, nullable=False),
        Column("nickname_key", Text, nullable=False),
        Column("role", Text, nullable=False),
        Column("group_names", JSON, nullable=False),
        Column("chat_muted", Boolean, nullable=False),
        Column("approved", Boolean, nullable=False),
        Column("password_hash", Text),
        Column("joined_at", BigInteger, nullable=False),
        Column("renamed_at", BigInteger),
        Column("terms_version", Integer),
        Column("invitation", Text),
        PrimaryKeyConstraint("id", name="pk_members"),
        UniqueConstraint("nickname_key", name="uq_members_nickname_key"),
    )
    op.create_index("ix_members_approved", "members", ["approved"])
    op.create_index("ix_members_invitation", "members", ["invitation"])
    _ways_in()
    _of_a_member()


def _ways_in() -> None:
    op.create_table(
        "sessions",
        Column("token_hash", Text, nullable=False),
        Column("member", Text, nullable=False),
        Column("renewed_at", BigInteger, nullable=False),
        PrimaryKeyConstraint("token_hash", name="pk_sessions"),
        _member("sessions", ondelete="CASCADE"),
    )
    op.create_index("ix_sessions_member", "sessions", ["member"])
    op.create_table(
        "links",
        Column("token_hash", Text, nullable=False),
        Column("purpose", Text, nullable=False),
        Column("member", Text),
        Column("author", Text),
        Column("expires_at", BigInteger, nullable=False),
        PrimaryKeyConstraint("token_hash", name="pk_links"),
        _member("links", ondelete="CASCADE"),
    )
    op.create_table(
        "invitations",
        Column("id", Text, nullable=False),
        Column("token", Text, nullable=False),
        Column("game", Text),
        Column("group_names", JSON, nullable=False),
        Column("needs_approval", Boolean, nullable=False),
        Column("author", Text, nullable=False),
        Column("at", BigInteger, nullable=False),
        Column("expires_at", BigInteger),
        Column("revoked", Boolean, nullable=False),
        PrimaryKeyConstraint("id", name="pk_invitations"),
        UniqueConstraint("token", name="uq_invitations_token"),
    )


def _of_a_member() -> None:
    op.create_table(
        "account_log",
        Column("id", Serial, nullable=False),
        Column("member", Text, nullable=False),
        Column("at", BigInteger, nullable=False),
        Column("event", Text, nullable=False),
        Column("detail", Text, nullable=False),
        Column("author", Text),
        PrimaryKeyConstraint("id", name="pk_account_log"),
        _member("account_log", ondelete="CASCADE"),
    )
    op.create_index("ix_account_log_member_id", "account_log", ["member", "id"])
    op.create_table(
        "chip_requests",
        Column("id", Serial, nullable=False),
        Column("key", Text, nullable=False),
        Column("member", Text, nullable=False),
        Column("at", BigInteger, nullable=False),
        Column("granted", BigInteger),
        PrimaryKeyConstraint("id", name="pk_chip_requests"),
        UniqueConstraint("key", name="uq_chip_requests_key"),
        _member("chip_requests"),
    )
    op.create_index("ix_chip_requests_member_id", "chip_requests", ["member", "id"])
    op.create_index("ix_chip_requests_granted", "chip_requests", ["granted"])
    op.create_table(
        "mutes",
        Column("member", Text, nullable=False),
        Column("muted", Text, nullable=False),
        PrimaryKeyConstraint("member", "muted", name="pk_mutes"),
        _member("mutes"),
        _member("mutes", "muted"),
    )
