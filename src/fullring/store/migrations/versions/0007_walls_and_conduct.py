"""Links for wall screens, and the room's conduct rules."""

from alembic import op
from sqlalchemy import BigInteger, Column, PrimaryKeyConstraint, Text, UniqueConstraint

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.add_column("room", Column("conduct", Text))
    op.create_table(
        "wall_links",
        Column("id", Text, nullable=False),
        Column("token_hash", Text, nullable=False),
        Column("name", Text, nullable=False),
        Column("author", Text, nullable=False),
        Column("at", BigInteger, nullable=False),
        PrimaryKeyConstraint("id", name="pk_wall_links"),
        UniqueConstraint("token_hash", name="uq_wall_links_token_hash"),
    )
