from alembic import command
from sqlalchemy import create_engine, select

from fullring.store.schema import postings
from fullring.store.upgrade import _config, upgrade

OLD = [
    ("mint", "wallet:a", None),
    ("wallet:a", "exchange", "one"),
    ("exchange", "holds:one", "one"),
    ("escrow:two", "exchange", "two"),
    ("exchange", "wallet:a", "two"),
    ("cage", "wallet:a", "floor"),
    ("wallet:a", "escrow:floor", "floor"),
    ("house", "tickets", None),
    ("escrow:floor", "wallet:a", "floor"),
    ("wallet:a", "cage", "floor"),
    ("jackpot", "hit:7", None),
    ("hit:7", "wallet:a", "three"),
]


def test_older_postings_learn_their_games():
    with create_engine("sqlite://").begin() as connection:
        command.upgrade(_config(connection), "0008")
        connection.exec_driver_sql("INSERT INTO hits VALUES (7, 0, 'three', 'Table', 1, 0)")
        columns = "source, target, at, amount, currency, reason, note"
        rows = [row[:2] for row in OLD]
        connection.exec_driver_sql(f"INSERT INTO postings ({columns}) VALUES (?, ?, 0, 1, 'chips', '', '')", rows)
        upgrade(connection)
        c = postings.c
        assert connection.execute(select(c.source, c.target, c.game).order_by(c.id)).all() == OLD
