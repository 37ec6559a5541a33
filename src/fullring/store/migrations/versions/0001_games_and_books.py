"""Games, their journal and records, the books, and chat."""

from alembic import op
from sqlalchemy import BigInteger, Boolean, Column, Integer, LargeBinary, PrimaryKeyConstraint, Text, UniqueConstraint

revision = "0001"
down_revision = None

Serial = BigInteger().with_variant(Integer(), "sqlite")


def upgrade() -> None:
    op.create_table(
        "games",
        Column("id", Text, nullable=False),
        Column("kind", Text, nullable=False),
        Column("epoch", BigInteger, nullable=False),
        Column("open", Boolean, nullable=False),
        Column("void", Boolean, nullable=False),
        Column("version", Integer, nullable=False),
        Column("step", BigInteger, nullable=False),
        Column("seq", BigInteger, nullable=False),
        Column("recent", LargeBinary, nullable=False),
        Column("checkpoint", LargeBinary, nullable=False),
        PrimaryKeyConstraint("id", name="pk_games"),
    )
    op.create_index("ix_games_open", "games", ["open"])
    op.create_table(
        "journal",
        Column("position", Serial, nullable=False),
        Column("entries", LargeBinary, nullable=False),
        PrimaryKeyConstraint("position", name="pk_journal"),
    )
    op.create_table(
        "requests",
        Column("id", Text, nullable=False),
        Column("game", Text, nullable=False),
        Column("command", Text),
        Column("answer", LargeBinary, nullable=False),
        PrimaryKeyConstraint("id", name="pk_requests"),
    )
    op.create_table(
        "records",
        Column("game", Text, nullable=False),
        Column("number", BigInteger, nullable=False),
        Column("at", BigInteger, nullable=False),
        Column("version", Integer, nullable=False),
        Column("body", LargeBinary, nullable=False),
        PrimaryKeyConstraint("game", "number", name="pk_records"),
    )
    _books()
    op.create_table(
        "chat",
        Column("id", Serial, nullable=False),
        Column("key", Text, nullable=False),
        Column("game", Text, nullable=False),
        Column("at", BigInteger, nullable=False),
        Column("player", Text, nullable=False),
        Column("nickname", Text, nullable=False),
        Column("text", Text, nullable=False),
        PrimaryKeyConstraint("id", name="pk_chat"),
        UniqueConstraint("key", name="uq_chat_key"),
    )
    op.create_index("ix_chat_game_id", "chat", ["game", "id"])


def _books() -> None:
    op.create_table(
        "accounts",
        Column("name", Text, nullable=False),
        Column("currency", Text, nullable=False),
        Column("balance", BigInteger, nullable=False),
        PrimaryKeyConstraint("name", "currency", name="pk_accounts"),
    )
    op.create_table(
        "postings",
        Column("id", Serial, nullable=False),
        Column("key", Text),
        Column("at", BigInteger, nullable=False),
        Column("source", Text, nullable=False),
        Column("target", Text, nullable=False),
        Column("amount", BigInteger, nullable=False),
        Column("currency", Text, nullable=False),
        Column("reason", Text, nullable=False),
        Column("note", Text, nullable=False),
        Column("author", Text),
        PrimaryKeyConstraint("id", name="pk_postings"),
        UniqueConstraint("key", name="uq_postings_key"),
    )
    op.create_index("ix_postings_source_currency_id", "postings", ["source", "currency", "id"])
    op.create_index("ix_postings_target_currency_id", "postings", ["target", "currency", "id"])
