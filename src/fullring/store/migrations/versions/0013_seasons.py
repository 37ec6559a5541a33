"""Seasons, missions and bonus campaigns."""

from alembic import op
from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    ForeignKeyConstraint,
    Integer,
    LargeBinary,
    PrimaryKeyConstraint,
    Text,
    UniqueConstraint,
)

revision = "0013"
down_revision = "0012"

Serial = BigInteger().with_variant(Integer(), "sqlite")


def upgrade() -> None:
    _seasons()
    _campaigns()
    _missions()


def _seasons() -> None:
    op.create_table(
        "seasons",
        Column("id", Serial, nullable=False),
        Column("key", Text, nullable=False),
        Column("rules", LargeBinary, nullable=False),
        PrimaryKeyConstraint("id", name="pk_seasons"),
        UniqueConstraint("key", name="uq_seasons_key"),
    )
    op.create_table(
        "competitors",
        Column("number", Serial, nullable=False),
        Column("player", Text, nullable=False),
        PrimaryKeyConstraint("number", name="pk_competitors"),
        UniqueConstraint("player", name="uq_competitors_player"),
    )
    op.create_table(
        "finishes",
        Column("game", Text, nullable=False),
        Column("name", Text, nullable=False),
        Column("group_names", JSON, nullable=False),
        Column("twister", Boolean, nullable=False),
        Column("started", BigInteger, nullable=False),
        Column("entries", Integer, nullable=False),
        Column("placings", LargeBinary, nullable=False),
        PrimaryKeyConstraint("game", name="pk_finishes"),
    )
    op.create_index("ix_finishes_twister_started", "finishes", ["twister", "started"])


def _campaigns() -> None:
    op.create_table(
        "campaigns",
        Column("id", Serial, nullable=False),
        Column("key", Text, nullable=False),
        Column("name", Text, nullable=False),
        Column("games", JSON, nullable=False),
        Column("kind", Text, nullable=False),
        Column("value", BigInteger, nullable=False),
        Column("currency", Text, nullable=False),
        Column("days", Integer, nullable=False),
        Column("budget", BigInteger, nullable=False),
        Column("issued", BigInteger, nullable=False),
        Column("price", Integer),
        Column("open", Boolean, nullable=False),
        PrimaryKeyConstraint("id", name="pk_campaigns"),
        UniqueConstraint("key", name="uq_campaigns_key"),
        UniqueConstraint("name", name="uq_campaigns_name"),
    )
    op.add_column("tickets", Column("latest_expiry", BigInteger))
    op.create_index("ix_tickets_campaign_state", "tickets", ["campaign", "state"])


def _missions() -> None:
    op.create_table(
        "missions",
        Column("id", Serial, nullable=False),
        Column("key", Text, nullable=False),
        Column("name", Text, nullable=False),
        Column("goal", Text, nullable=False),
        Column("target", Integer, nullable=False),
        Column("repeats", Text, nullable=False),
        Column("least_players", Integer, nullable=False),
        Column("group_names", JSON, nullable=False),
        Column("points", Integer, nullable=False),
        Column("campaign", BigInteger),
        Column("started_at", BigInteger, nullable=False),
        Column("ended_at", BigInteger),
        PrimaryKeyConstraint("id", name="pk_missions"),
        UniqueConstraint("key", name="uq_missions_key"),
        ForeignKeyConstraint(["campaign"], ["campaigns.id"], name="fk_missions_campaign"),
    )
    op.create_table(
        "mission_progress",
        Column("mission", BigInteger, nullable=False),
        Column("period", Text, nullable=False),
        Column("player", Text, nullable=False),
        Column("tally", Integer, nullable=False),
        Column("done", Boolean, nullable=False),
        PrimaryKeyConstraint("mission", "period", "player", name="pk_mission_progress"),
        ForeignKeyConstraint(["mission"], ["missions.id"], name="fk_mission_progress_mission"),
    )
    op.create_table(
        "counted_hands",
        Column("game", Text, nullable=False),
        Column("number", BigInteger, nullable=False),
        Column("deeds", JSON, nullable=False),
        PrimaryKeyConstraint("game", "number", name="pk_counted_hands"),
    )
    op.create_table(
        "rewards",
        Column("id", Serial, nullable=False),
        Column("mission", BigInteger, nullable=False),
        Column("period", Text, nullable=False),
        Column("player", Text, nullable=False),
        Column("at", BigInteger, nullable=False),
        Column("state", Text, nullable=False),
        Column("seen", Boolean, nullable=False),
        PrimaryKeyConstraint("id", name="pk_rewards"),
        ForeignKeyConstraint(["mission"], ["missions.id"], name="fk_rewards_mission"),
    )
    op.create_index("ix_rewards_mission_period_player", "rewards", ["mission", "period", "player"], unique=True)
    op.create_index("ix_rewards_player_seen", "rewards", ["player", "seen"])
    op.create_index("ix_rewards_state_mission", "rewards", ["state", "mission"])
    op.create_table(
        "promotion_points",
        Column("player", Text, nullable=False),
        Column("earned", BigInteger, nullable=False),
        Column("spent", BigInteger, nullable=False),
        PrimaryKeyConstraint("player", name="pk_promotion_points"),
    )
    op.create_index("ix_promotion_points_earned", "promotion_points", ["earned"])
