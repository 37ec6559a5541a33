"""The house games' rules, and whose each record is."""

from alembic import op
from sqlalchemy import BigInteger, Column, LargeBinary, PrimaryKeyConstraint, Text

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.create_table(
        "house_games",
        Column("game", Text, nullable=False),
        Column("rules", LargeBinary, nullable=False),
        Column("odds", LargeBinary, nullable=False),
        PrimaryKeyConstraint("game", name="pk_house_games"),
    )
    op.create_table(
        "record_players",
        Column("player", Text, nullable=False),
        Column("kind", Text, nullable=False),
        Column("at", BigInteger, nullable=False),
        Column("game", Text, nullable=False),
        Column("number", BigInteger, nullable=False),
        PrimaryKeyConstraint("player", "kind", "at", "game", "number", name="pk_record_players"),
    )
