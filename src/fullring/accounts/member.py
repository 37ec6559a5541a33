"""A member of the room, and what each role may do (A1)."""

from collections.abc import Iterable
from typing import Any

from msgspec import Struct, structs
from sqlalchemy import Connection, Row, select

from fullring.game import PlayerId, Refusal, is_api_bot
from fullring.ledger.restraints import suspended
from fullring.protocol.api_people import Permission, Role
from fullring.store.people import members

PERMISSIONS: dict[Role, tuple[Permission, ...]] = {
    "owner": tuple(Permission),
    "floor": (
        Permission.RUN_TABLES,
        Permission.DEAL,
        Permission.INVITE,
        Permission.SEE_MEMBERS,
        Permission.MODERATE,
        Permission.INVESTIGATE,
    ),
    "cashier": (Permission.SEE_MEMBERS, Permission.MOVE_CHIPS),
    "dealer": (Permission.DEAL,),
    "player": (),
}


class Bearer(Struct, frozen=True):
    """The API token by which a member acts."""

    name: str
    scopes: frozenset[Permission]
    read_only: bool
    expires_at: int | None


class Member(Struct, frozen=True):
    id: PlayerId
    nickname: str
    role: Role = "player"
    groups: tuple[str, ...] = ()
    """With their former names, which older games and seasons still use."""
    chat_muted: bool = False
    """By staff (I6)."""
    token: Bearer | None = None
    """None in person. A row knows nothing of it, so look at whoever acts again with `afresh`."""
    suspended: bool = False
    """Frozen or barred, which sets their role aside (I2)."""

    @property
    def bot(self) -> bool:
        return is_api_bot(self.id)

    @property
    def plays(self) -> bool:
        """A person's token does staff's work. It never plays for them, or sees their cards (I3)."""
        return self.token is None or self.bot

    def may(self, permission: Permission) -> bool:
        in_scope = self.token is None or permission in self.token.scopes
        return permission in PERMISSIONS[self.role] and in_scope and not self.suspended

    def require(self, permission: Permission) -> None:
        if not self.may(permission):
            raise Refusal("forbidden")


def own_groups(row: Row[Any]) -> list[str]:
    """As they are called now."""
    return [name for name in row.group_names if name not in row.former_groups]


def as_member(row: Row[Any]) -> Member:
    return Member(row.id, row.nickname, row.role, tuple(row.group_names), row.chat_muted)


def as_actor(connection: Connection, row: Row[Any], now: int) -> Member:
    """For asking what they may do."""
    return structs.replace(as_member(row), suspended=row.role != "player" and suspended(connection, row.id, now))


def _row(connection: Connection, id: PlayerId) -> Row[Any] | None:
    return connection.execute(select(members).where(members.c.id == id, members.c.approved)).first()


def find_member(connection: Connection, id: PlayerId) -> Member | None:
    """Someone who awaits approval is no member yet."""
    row = _row(connection, id)
    return None if row is None else as_member(row)


def member_row(connection: Connection, id: PlayerId) -> Row[Any]:
    row = _row(connection, id)
    if row is None:
        raise Refusal("no-such-member")
    return row


def afresh(connection: Connection, actor: Member, now: int) -> Member:
    """With the role that they have in this transaction, and no more than their token allows."""
    return structs.replace(as_actor(connection, member_row(connection, actor.id), now), token=actor.token)


def owners(connection: Connection) -> list[Member]:
    rows = connection.execute(select(members).where(members.c.role == "owner").order_by(members.c.joined_at))
    return [as_member(row) for row in rows]


def nicknames(connection: Connection, ids: Iterable[PlayerId | None]) -> dict[PlayerId | None, str]:
    rows = connection.execute(select(members.c.id, members.c.nickname).where(members.c.id.in_(set(ids) - {None})))
    return {row.id: row.nickname for row in rows}
