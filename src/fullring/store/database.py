"""A room's database: one thread writes, so that commits have one order, and others read."""

import asyncio
import os
import sqlite3
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from typing import Self, TypeVar

from filelock import FileLock, Timeout
from sqlalchemy import URL, Connection, StaticPool, create_engine, event
from sqlalchemy.exc import DBAPIError

from fullring.store.upgrade import StoreError, require_current, upgrade

__all__ = ["Database", "StoreError"]

T = TypeVar("T")
Work = Callable[[Connection], T]

FILE_NAME = "room.sqlite3"


def _configure(connection: sqlite3.Connection, _: object) -> None:
    # The driver would begin only before a write, so a transaction's reads could disagree with each other.
    connection.isolation_level = None
    for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON"):
        connection.execute(f"PRAGMA {pragma}")


def _begin(connection: Connection) -> None:
    # Taking the write lock first lets a command-line tool write beside the server without deadlock.
    connection.exec_driver_sql("BEGIN" if connection.get_execution_options().get("reading") else "BEGIN IMMEDIATE")


def lock_folder(folder: Path) -> ExitStack:
    """Make the folder if need be, and keep other servers out of it until the result is closed."""
    held = ExitStack()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        held.enter_context(FileLock(folder / "room.lock", thread_local=False).acquire(blocking=False))
    except Timeout:
        raise StoreError(f"Another Fullring server is using {folder}. Stop it, or choose another folder.") from None
    except OSError as error:
        raise _unwritable(folder, error) from None
    return held


def _unwritable(folder: Path, error: OSError) -> StoreError:
    return StoreError(f"Cannot write to the data folder {folder}: {error.strerror}.")


def existing_file(folder: Path) -> Path:
    if not (folder / FILE_NAME).is_file():
        raise StoreError(f"There is no room in {folder}. Give its data folder with --data.")
    return folder / FILE_NAME


class Database:
    def __init__(self, file: Path | None) -> None:
        """Use `open`, `attach` or `in_memory`."""
        self._engine = create_engine(
            URL.create("sqlite", database=str(file) if file else None),
            connect_args={"check_same_thread": False},
            poolclass=None if file else StaticPool,
            hide_parameters=True,  # an error must not put cards or secrets in the log
        )
        # Many rows go in one statement: beside a busy event loop, the driver waits for the GIL once for each.
        self._engine.dialect.use_insertmanyvalues_wo_returning = True
        event.listen(self._engine, "connect", _configure)
        event.listen(self._engine, "begin", _begin)
        self._reading = self._engine.execution_options(reading=True)
        self._writer = ThreadPoolExecutor(1, "writer")
        self._readers = ThreadPoolExecutor(2, "reader") if file else self._writer
        self._held = ExitStack()
        self._held.callback(self._engine.dispose)

    @classmethod
    def open(cls, folder: Path, named: Path | None = None) -> Self:
        """Create or upgrade the room in `folder`, which is locked until `close`. Errors call its file `named`."""
        file, lock = folder / FILE_NAME, lock_folder(folder)
        try:
            # It holds the cards of live hands, so other users of the machine may not read it.
            os.close(os.open(file, os.O_CREAT | os.O_RDWR, 0o600))
        except OSError as error:
            lock.close()
            raise _unwritable(folder, error) from None
        database = cls(file)
        database._held.enter_context(lock)
        return database._prepared(upgrade, named or file)

    @classmethod
    def attach(cls, folder: Path) -> Self:
        """Use the room in `folder`, whether or not its server is running."""
        file = existing_file(folder)
        return cls(file)._prepared(require_current, file)

    @classmethod
    def in_memory(cls) -> Self:
        database = cls(None)
        database.write_now(upgrade)
        return database

    def _prepared(self, prepare: Work[None], file: Path) -> Self:
        try:
            self.write_now(prepare)
        except (DBAPIError, StoreError) as error:
            self.close()
            cause = error.orig if isinstance(error, DBAPIError) else error
            raise StoreError(f"Cannot open {file}: {cause}.") from None
        return self

    def write_now(self, work: Work[T]) -> T:
        """Run `work` as one transaction on this thread. An exception undoes all of it."""
        with self._engine.begin() as connection:
            return work(connection)

    def read_now(self, work: Work[T]) -> T:
        with self._reading.connect() as connection:
            return work(connection)

    async def write(self, work: Work[T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._writer, self.write_now, work)

    async def read(self, work: Work[T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._readers, self.read_now, work)

    def close(self) -> None:
        self._writer.shutdown()
        self._readers.shutdown()
        self._held.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
