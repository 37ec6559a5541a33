"""What a ticket was won for."""

from alembic import op
from sqlalchemy import Column, Text

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.add_column("tickets", Column("target", Text))
    op.add_column("tickets", Column("label", Text))
