"""Sheets, and letters between games."""

from alembic import op
from sqlalchemy import BigInteger, Column, Integer, LargeBinary, PrimaryKeyConstraint, Text

revision = "0004"
down_revision = "0003"

Serial = BigInteger().with_variant(Integer(), "sqlite")


def upgrade() -> None:
    op.create_table(
        "sheets",
        Column("game", Text, nullable=False),
        Column("pile", Text, nullable=False),
        Column("number", BigInteger, nullable=False),
        Column("body", LargeBinary, nullable=False),
        PrimaryKeyConstraint("game", "pile", "number", name="pk_sheets"),
    )
    op.create_table(
        "letters",
        Column("id", Serial, nullable=False),
        Column("game", Text, nullable=False),
        Column("command", LargeBinary, nullable=False),
        PrimaryKeyConstraint("id", name="pk_letters"),
    )
    op.create_index("ix_games_kind", "games", ["kind"])
