"""The schema, its migrations, and the threads that read and write it."""

from fullring.store.database import Database, StoreError

__all__ = ["Database", "StoreError"]
