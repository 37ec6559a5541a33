"""The room's conduct rules (L12): plain text, with one rule on each line."""

from importlib.resources import files

from sqlalchemy import Connection, select, update

from fullring.accounts.settings import room_id
from fullring.game import Refusal
from fullring.store.people import room


def conduct_rules(connection: Connection) -> str:
    written: str | None = connection.scalar(select(room.c.conduct))
    return written or (files("fullring.accounts") / "conduct.txt").read_text("utf-8").strip()


def save_conduct_rules(connection: Connection, typed: str) -> None:
    text = "\n".join(line.strip() for line in typed.splitlines() if line.strip())
    if not text:
        raise Refusal("text-needed", field="text")
    connection.execute(update(room).where(room.c.id == room_id(connection)).values(conduct=text))
