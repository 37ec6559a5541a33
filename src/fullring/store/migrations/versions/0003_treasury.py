"""Currencies, tickets and the jackpot."""

from alembic import op
from sqlalchemy import BigInteger, Column, ForeignKeyConstraint, Integer, PrimaryKeyConstraint, Text

revision = "0003"
down_revision = "0002"

Serial = BigInteger().with_variant(Integer(), "sqlite")


def upgrade() -> None:
    op.create_table(
        "currencies",
        Column("code", Text, nullable=False),
        Column("rate", Text),
        Column("set_at", BigInteger, nullable=False),
        PrimaryKeyConstraint("code", name="pk_currencies"),
    )
    op.create_table(
        "tickets",
        Column("id", Serial, nullable=False),
        Column("player", Text, nullable=False),
        Column("kind", Text, nullable=False),
        Column("value", BigInteger, nullable=False),
        Column("currency", Text, nullable=False),
        Column("campaign", Text),
        Column("expires_at", BigInteger, nullable=False),
        Column("state", Text, nullable=False),
        Column("game", Text),
        PrimaryKeyConstraint("id", name="pk_tickets"),
    )
    op.create_index("ix_tickets_player_state", "tickets", ["player", "state"])
    op.create_index("ix_tickets_state_expires_at", "tickets", ["state", "expires_at"])
    _jackpot()


def _jackpot() -> None:
    jackpot = op.create_table(
        "jackpot",
        Column("id", Integer, nullable=False, autoincrement=False),
        Column("cap", BigInteger, nullable=False),
        Column("review_seconds", Integer, nullable=False),
        Column("posted_at", BigInteger, nullable=False),
        PrimaryKeyConstraint("id", name="pk_jackpot"),
    )
    op.bulk_insert(jackpot, [{"id": 1, "cap": 100_000_00, "review_seconds": 120, "posted_at": 0}])
    op.create_table(
        "hits",
        Column("id", Serial, nullable=False),
        Column("at", BigInteger, nullable=False),
        Column("game", Text, nullable=False),
        Column("table_name", Text, nullable=False),
        Column("hand", BigInteger, nullable=False),
        Column("due_at", BigInteger, nullable=False),
        PrimaryKeyConstraint("id", name="pk_hits"),
    )
    op.create_table(
        "hit_shares",
        Column("hit", BigInteger, nullable=False),
        Column("player", Text, nullable=False),
        Column("part", Text, nullable=False),
        Column("amount", BigInteger, nullable=False),
        Column("state", Text, nullable=False),
        PrimaryKeyConstraint("hit", "player", name="pk_hit_shares"),
        ForeignKeyConstraint(["hit"], ["hits.id"], name="fk_hit_shares_hit"),
    )
    op.create_index("ix_hit_shares_state", "hit_shares", ["state"])
    op.create_table(
        "hit_rulings",
        Column("id", Serial, nullable=False),
        Column("hit", BigInteger, nullable=False),
        Column("at", BigInteger, nullable=False),
        Column("ruling", Text, nullable=False),
        Column("player", Text),
        Column("reason", Text, nullable=False),
        Column("author", Text, nullable=False),
        PrimaryKeyConstraint("id", name="pk_hit_rulings"),
        ForeignKeyConstraint(["hit"], ["hits.id"], name="fk_hit_rulings_hit"),
    )
    op.create_index("ix_hit_rulings_hit", "hit_rulings", ["hit"])
