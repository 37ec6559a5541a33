"""Takes a closed account's nicknames and travel details out of stored games and records, whatever their kind (A4)."""

import re
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from msgspec import DecodeError, Struct, json
from sqlalchemy import Column, ColumnElement, Connection, select, true, tuple_, update

from fullring.game import GameId, PlayerId
from fullring.store.schema import games, records, sheets

PAGE = 200
CHECKPOINTS, SHEETS, RECORDS = games.c.checkpoint, sheets.c.body, records.c.body

_NAMING = frozenset({"nickname", "nicknames", "names", "winner", "victim", "by", "subject"})
"""The fields that hold nicknames. Any other may hold the same word by chance: someone can be called `fold`."""

Key = tuple[Any, ...]


class Rewrite(Struct):
    key: Key
    old: bytes
    new: bytes


class Erasure(Struct):
    member: PlayerId
    nicknames: list[str]
    """All that they have had, but for any that someone else has now."""
    alias: str

    def in_text(self, text: str) -> str:
        """Only for text that is about them, or someone called `not` could spoil every other by leaving.

        The alias is matched too, so that a nickname that is part of it is replaced only once.
        """
        names = "|".join(map(re.escape, sorted([self.alias, *self.nicknames], key=len, reverse=True)))
        return re.sub(rf"(?<!\w)(?:{names})(?!\w)", self.alias, text, flags=re.IGNORECASE)

    def in_json(self, value: Any, field: str = "") -> Any:
        match value:
            case dict():
                return self._in_object(value)
            case list():
                return [self.in_json(it, field) for it in value]
            case str() if field in _NAMING:
                parts = [value] if value in self.nicknames else value.split(" + ")  # an order that two gave
                return " + ".join(self.alias if part in self.nicknames else part for part in parts)
        return value

    def _in_object(self, old: dict[str, Any]) -> dict[str, Any]:
        """Where an id stands beside a nickname, the id decides."""
        new = {field: self.in_json(value, field) for field, value in old.items()}
        if "nickname" in old and isinstance(old.get("player"), str):
            new["nickname"] = self.alias if old["player"] == self.member else old["nickname"]
        if "name" in old and old.get("id") == self.member:
            new["name"] = self.alias
        if "nicknames" in old and isinstance(ids := old.get("players"), list) and len(ids) == len(old["nicknames"]):
            named = zip(ids, old["nicknames"], strict=True)
            new["nicknames"] = [self.alias if player == self.member else name for player, name in named]
        if "text" in old and (old.get("kind") == "drawn" or (old.get("guest") or {}).get("player") == self.member):
            new["text"] = self.in_text(old["text"])  # a line of the floor's log
        if "traveller" in old and old.get("seat", {}).get("player") == self.member:
            del new["traveller"]
        return new

    def look(
        self, connection: Connection, column: Column[bytes], after: Key | None
    ) -> tuple[list[Rewrite], Key | None]:
        """What must change in one page of rows, and where the next page starts."""
        key = tuple_(*column.table.primary_key)
        page = select(*column.table.primary_key, column).where(true() if after is None else key > after)
        rows = connection.execute(page.order_by(*column.table.primary_key).limit(PAGE)).all()
        return self._rewrites(column, rows), tuple(rows[-1][:-1]) if len(rows) == PAGE else None

    def in_game(self, game: GameId, connection: Connection) -> None:
        """It must not be loaded meanwhile, or its next checkpoint would bring the names back."""
        for column, its_id in ((CHECKPOINTS, games.c.id), (SHEETS, sheets.c.game)):
            rows = connection.execute(select(*column.table.primary_key, column).where(its_id == game)).all()
            rewrite(connection, column, self._rewrites(column, rows))

    def _rewrites(self, column: Column[bytes], rows: Sequence[Sequence[Any]]) -> list[Rewrite]:
        names = [] if column is RECORDS else self.nicknames  # a record names nobody without their id
        clues, found = [json.encode(clue)[1:-1] for clue in (self.member, *names)], []
        for *key, body in rows:
            with suppress(DecodeError):  # a damaged game is set aside, and must not stop the rest
                if any(clue in body for clue in clues) and (new := self.in_json(old := json.decode(body))) != old:
                    found.append(Rewrite(tuple(key), body, json.encode(new)))
        return found


def rewrite(connection: Connection, column: Column[bytes], changes: Sequence[Rewrite]) -> None:
    """A row that has changed since it was read is left for the next look."""
    for it in changes:
        same: list[ColumnElement[bool]] = [a == b for a, b in zip(column.table.primary_key, it.key, strict=True)]
        connection.execute(update(column.table).where(*same, column == it.old).values({column: it.new}))
