from pathlib import Path

import pytest
from alembic import command
from sqlalchemy import create_engine, insert, select

from fullring.accounts.settings import default_terms
from fullring.store.people import terms
from fullring.store.upgrade import _config, upgrade

OLD = Path(__file__).with_name("old_privacy.txt").read_text("utf-8").strip()


@pytest.mark.parametrize(("notice", "added"), [(OLD, [(2, "Ours", default_terms().privacy)]), (f"{OLD} Ask us.", [])])
def test_a_room_that_starts_to_keep_addresses_says_so_unless_its_host_wrote_the_notice(notice, added):
    with create_engine("sqlite://").begin() as connection:
        command.upgrade(_config(connection), "0007")
        connection.execute(insert(terms).values(version=1, at=0, terms="Ours", privacy=notice))
        upgrade(connection)
        kept = connection.execute(select(*terms.c["version", "terms", "privacy"]).order_by(terms.c.version))
        assert kept.all() == [(1, "Ours", notice), *added]
