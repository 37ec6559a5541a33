"""Each player's hands, their totals, and the links by which hands are shared. The readers fill the index."""

from alembic import op
from sqlalchemy import BigInteger, Boolean, Column, PrimaryKeyConstraint, Text, UniqueConstraint

revision = "0009"
down_revision = "0008"

_COUNTS = (
    "hands net adjusted all_ins could_play played raised could_three_bet three_bet faced_three_bet "
    "folded_to_three_bet could_continue continued saw_flop showdown won_showdown"
)


def _texts(names: str) -> list[Column[str]]:
    return [Column(name, Text, nullable=False) for name in names.split()]


def _numbers(names: str) -> list[Column[int]]:
    return [Column(name, BigInteger, nullable=False) for name in names.split()]


def upgrade() -> None:
    op.create_table(
        "hand_players",
        *_texts("player game table_key money kind variant betting"),
        *_numbers(f"at number cards company pot small_blind big_blind {_COUNTS}"),
        PrimaryKeyConstraint("player", "at", "game", "number", name="pk_hand_players"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "hand_totals",
        *_texts("player money kind variant betting"),
        *_numbers(f"at small_blind big_blind {_COUNTS}"),
        PrimaryKeyConstraint(
            "player", "at", "money", "kind", "variant", "betting", "small_blind", "big_blind", name="pk_hand_totals"
        ),
        sqlite_with_rowid=False,
    )
    op.create_table("house_tables", *_texts("game name"), PrimaryKeyConstraint("game", name="pk_house_tables"))
    op.create_table(
        "shared_hands",
        *_texts("token player game"),
        *_numbers("number"),
        Column("own_cards", Boolean, nullable=False),
        PrimaryKeyConstraint("token", name="pk_shared_hands"),
        UniqueConstraint("player", "game", "number", "own_cards", name="uq_shared_hands_player_game_number_own_cards"),
    )
