"""Alembic runs this file, inside the transaction that `fullring.store.upgrade` hands it."""

from alembic import context

context.configure(connection=context.config.attributes["connection"])
context.run_migrations()
