"""Limits, breaks, sanctions and closed accounts."""

from alembic import op
from sqlalchemy import JSON, BigInteger, Column, Integer, LargeBinary, PrimaryKeyConstraint, Text, UniqueConstraint

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    op.add_column("members", Column("closed_at", BigInteger))
    op.create_table(
        "restraints",
        Column("member", Text, nullable=False),
        Column("kind", Text, nullable=False),
        Column("until", BigInteger),
        Column("firm_until", BigInteger),
        Column("ends_at", BigInteger),
        PrimaryKeyConstraint("member", "kind", name="pk_restraints"),
    )
    op.create_table(
        "play_limits",
        Column("member", Text, nullable=False),
        Column("measure", Text, nullable=False),
        Column("period", Text, nullable=False),
        Column("most", BigInteger, nullable=False),
        Column("changes_at", BigInteger),
        Column("next_most", BigInteger),
        Column("time_zone", Text, nullable=False),
        Column("tally", LargeBinary),
        PrimaryKeyConstraint("member", "measure", "period", name="pk_play_limits"),
    )
    op.create_table(
        "play_time",
        Column("member", Text, nullable=False),
        Column("quarter", BigInteger, nullable=False),
        Column("ms", BigInteger, nullable=False),
        PrimaryKeyConstraint("member", "quarter", name="pk_play_time"),
    )
    op.create_table(
        "decisions",
        Column("id", BigInteger().with_variant(Integer(), "sqlite"), nullable=False),
        Column("key", Text),
        Column("member", Text, nullable=False),
        Column("at", BigInteger, nullable=False),
        Column("kind", Text, nullable=False),
        Column("reason", Text, nullable=False),
        Column("author", Text, nullable=False),
        Column("case_id", BigInteger),
        Column("until", BigInteger),
        Column("amount", BigInteger, nullable=False),
        Column("currency", Text),
        Column("tournament", Text),
        PrimaryKeyConstraint("id", name="pk_decisions"),
        UniqueConstraint("key", name="uq_decisions_key"),
    )
    op.create_index("ix_decisions_member_id", "decisions", ["member", "id"])
    op.create_index("ix_decisions_case_id", "decisions", ["case_id"])
    op.create_table(
        "erasures",
        Column("member", Text, nullable=False),
        Column("nicknames", JSON, nullable=False),
        Column("alias", Text, nullable=False),
        PrimaryKeyConstraint("member", name="pk_erasures"),
    )
