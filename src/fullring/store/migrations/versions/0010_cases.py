"""Cases, and what the detectors remember."""

from hashlib import sha256
from importlib.resources import files

from alembic import op
from sqlalchemy import (
    JSON,
    BigInteger,
    Column,
    ForeignKey,
    Integer,
    LargeBinary,
    PrimaryKeyConstraint,
    Text,
    UniqueConstraint,
    text,
)

from fullring.store.clock import wall_clock

revision = "0010"
down_revision = "0009"

_OLD_NOTICE = "d86e1d5dbfab6d81aab60b74c66b9e29d53d9e61d75fda413735d87cb1667542"
"""The SHA-256 of the privacy notice that rooms were set up with, which says that no address is stored."""


def _texts(*names: str) -> list[Column[str]]:
    return [Column(name, Text, nullable=False) for name in names]


def _numbers(*names: str) -> list[Column[int]]:
    return [Column(name, BigInteger, nullable=False) for name in names]


def _case(table: str) -> Column[int]:
    return Column("case_id", BigInteger, ForeignKey("cases.id", name=f"fk_{table}_case_id"), nullable=False)


def upgrade() -> None:
    op.create_table(
        "cases",
        Column("id", BigInteger, nullable=False, autoincrement=False),
        *_texts("first", "second", "status"),
        *_numbers("opened_at", "changed_at"),
        PrimaryKeyConstraint("id", name="pk_cases"),
    )
    op.create_table(
        "case_findings",
        _case("case_findings"),
        *_texts("kind", "player"),
        *_numbers("at"),
        Column("figures", JSON, nullable=False),
        PrimaryKeyConstraint("case_id", "kind", "player", name="pk_case_findings"),
    )
    op.create_table(
        "case_hands",
        _case("case_hands"),
        *_texts("game", "ground"),
        *_numbers("number"),
        PrimaryKeyConstraint("case_id", "game", "number", name="pk_case_hands"),
    )
    op.create_table(
        "case_log",
        Column("id", BigInteger().with_variant(Integer(), "sqlite"), nullable=False),
        Column("key", Text),
        _case("case_log"),
        *_numbers("at"),
        *_texts("event", "text"),
        Column("author", Text),
        PrimaryKeyConstraint("id", name="pk_case_log"),
        UniqueConstraint("key", name="uq_case_log_key"),
    )
    op.create_table(
        "dossiers",
        *_texts("player"),
        *_numbers("at"),
        Column("body", LargeBinary, nullable=False),
        PrimaryKeyConstraint("player", name="pk_dossiers"),
    )
    op.create_table(
        "whereabouts",
        *_texts("player", "kind", "mark"),
        *_numbers("day"),
        PrimaryKeyConstraint("player", "kind", "mark", name="pk_whereabouts"),
    )
    for table, *columns in (
        ("cases", "first", "second"),
        ("cases", "status", "changed_at"),
        ("case_log", "case_id", "id"),
        ("case_log", "author", "event", "at"),
        ("dossiers", "at"),
        ("whereabouts", "mark"),
        ("whereabouts", "day"),
    ):
        op.create_index(f"ix_{table}_{'_'.join(columns)}", table, columns)
    _renew_notice()


def _renew_notice() -> None:
    """As a new version, since members' records name the one that they accepted. A host's own text is left alone."""
    connection = op.get_bind()
    last = connection.execute(text("SELECT version, terms, privacy FROM terms ORDER BY version DESC LIMIT 1")).first()
    if last and sha256(last.privacy.encode()).hexdigest() == _OLD_NOTICE:
        privacy = (files("fullring") / "accounts" / "privacy.txt").read_text("utf-8").strip()
        connection.execute(
            text("INSERT INTO terms (version, at, terms, privacy) VALUES (:version, :at, :terms, :privacy)"),
            {"version": last.version + 1, "at": wall_clock(), "terms": last.terms, "privacy": privacy},
        )
