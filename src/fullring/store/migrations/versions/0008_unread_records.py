"""The queue of records that the readers have yet to study. It starts with all that the room has."""

from alembic import op
from sqlalchemy import BigInteger, Column, Integer, PrimaryKeyConstraint, Text

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.create_table(
        "unread",
        Column("id", BigInteger().with_variant(Integer(), "sqlite"), nullable=False),
        Column("game", Text, nullable=False),
        Column("number", BigInteger, nullable=False),
        PrimaryKeyConstraint("id", name="pk_unread"),
    )
    op.execute("INSERT INTO unread (game, number) SELECT game, number FROM records ORDER BY at, game, number")
