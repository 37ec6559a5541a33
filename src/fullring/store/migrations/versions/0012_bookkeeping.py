"""Credit limits, sittings, settled nights, groups and accepted terms. Each posting learns its game."""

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

revision = "0012"
down_revision = "0011"

_SERIAL = BigInteger().with_variant(Integer(), "sqlite")


def upgrade() -> None:
    _index_postings()
    op.create_table(
        "credit_limits",
        Column("account", Text, nullable=False),
        Column("currency", Text, nullable=False),
        Column("amount", BigInteger, nullable=False),
        Column("owed", BigInteger, nullable=False),
        PrimaryKeyConstraint("account", "currency", name="pk_credit_limits"),
    )
    op.create_table(
        "sittings",
        Column("id", _SERIAL, nullable=False),
        Column("game", Text, nullable=False),
        Column("player", Text, nullable=False),
        Column("after", BigInteger, nullable=False),
        Column("began", BigInteger, nullable=False),
        Column("ended", BigInteger),
        PrimaryKeyConstraint("id", name="pk_sittings"),
    )
    op.create_index("ix_sittings_ended_game_player_began", "sittings", ["ended", "game", "player", "began"])
    op.create_table(
        "settlements",
        Column("id", _SERIAL, nullable=False),
        Column("key", Text, nullable=False),
        Column("at", BigInteger, nullable=False),
        Column("author", Text, nullable=False),
        Column("since", BigInteger, nullable=False),
        Column("until", BigInteger, nullable=False),
        Column("game", Text),
        Column("currency", Text, nullable=False),
        Column("payments", JSON, nullable=False),
        Column("in_wallets", Boolean, nullable=False),
        Column("undone_at", BigInteger),
        PrimaryKeyConstraint("id", name="pk_settlements"),
        UniqueConstraint("key", name="uq_settlements_key"),
    )
    op.create_index("ix_settlements_until", "settlements", ["until"])
    op.create_table(
        "member_groups",
        Column("name", Text, nullable=False),
        Column("former_names", JSON, nullable=False),
        PrimaryKeyConstraint("name", name="pk_member_groups"),
    )
    op.add_column("members", Column("former_groups", JSON, nullable=False, server_default="[]"))
    op.create_table(
        "acceptances",
        Column("member", Text, nullable=False),
        Column("version", Integer, nullable=False),
        Column("at", BigInteger, nullable=False),
        PrimaryKeyConstraint("member", "version", name="pk_acceptances"),
        ForeignKeyConstraint(["member"], ["members.id"], name="fk_acceptances_member", ondelete="CASCADE"),
    )


def _index_postings() -> None:
    op.add_column("postings", Column("game", Text))
    for side in ("source", "target"):
        for prefix in ("escrow:", "holds:"):
            op.execute(f"UPDATE postings SET game = substr({side}, {len(prefix) + 1}) WHERE {side} LIKE '{prefix}%'")
        op.drop_index(f"ix_postings_{side}_currency_id")
        op.create_index(f"ix_postings_{side}_currency_id_amount", "postings", [side, "currency", "id", "amount"])
    # Money that passed through the exchange or the cage was posted right beside its other half.
    for step, which in (
        ("+", "source = 'cage' OR target = 'exchange'"),
        ("-", "target = 'cage' OR source = 'exchange'"),
    ):
        beside = f"SELECT other.game FROM postings AS other WHERE other.id = postings.id {step} 1"
        op.execute(f"UPDATE postings SET game = ({beside}) WHERE game IS NULL AND ({which})")
    hit = "SELECT hits.game FROM hits WHERE 'hit:' || hits.id = postings.source"
    op.execute(f"UPDATE postings SET game = ({hit}) WHERE source LIKE 'hit:%'")
    op.create_index("ix_postings_at", "postings", ["at"])
    op.create_index("ix_postings_game_at", "postings", ["game", "at"])
