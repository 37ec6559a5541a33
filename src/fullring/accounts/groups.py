"""Groups of members (C1). Games name the groups that they admit, so a renamed group answers to its old names too."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Any

from sqlalchemy import Connection, Row, delete, insert, select, update

from fullring.accounts import log
from fullring.accounts.member import Member, afresh, as_member, member_row, own_groups
from fullring.accounts.names import clean_line, name_key
from fullring.game import PlayerId, Refusal
from fullring.protocol.api_books import Group, GroupChange, GroupGame, GroupRemoval
from fullring.protocol.api_people import Permission
from fullring.store.bookkeeping import member_groups
from fullring.store.people import invitations, members

MOST_GROUPS = 200
MOST_EACH = 50
NAMED = 8
"""How many of its members a listed group names."""

OpenGames = Sequence[tuple[GroupGame, Sequence[str]]]
"""Each with the groups that it is limited to."""

_COMMAS = set(",;\uff0c\u3001")


def _former_names(connection: Connection) -> dict[str, list[str]]:
    return {row.name: row.former_names for row in connection.execute(select(member_groups))}


def _rosters(connection: Connection) -> dict[str, list[Row[Any]]]:
    """Every group, with those who are in it or await approval to be."""
    c, found = members.c, defaultdict[str, list[Row[Any]]](list, {name: [] for name in _former_names(connection)})
    everyone = select(c.id, c.nickname, c.approved, c.group_names, c.former_groups).order_by(c.nickname_key)
    for row in connection.execute(everyone):
        for name in own_groups(row):
            found[name].append(row)
    return {name: found[name] for name in sorted(found, key=name_key)}


def _spellings(connection: Connection) -> dict[str, str]:
    """The present name for each that is, or was, a group's."""
    former = {name_key(old): name for name, olds in _former_names(connection).items() for old in olds}
    return former | {name_key(name): name for name in _rosters(connection)}


def clean_groups(connection: Connection, typed: Sequence[str]) -> list[str]:
    """Without blanks and repeats, and spelt as the room spells them now."""
    names = [clean_line(name, "groups", 1, 40) for name in typed if name.strip()]
    if not names:
        return []
    spelling = {name_key(name): name for name in reversed(names)} | _spellings(connection)
    return sorted({spelling[name_key(name)] for name in names}, key=name_key)


def group_columns(connection: Connection, groups: Sequence[str]) -> dict[str, list[str]]:
    """What the row of a member of these groups holds."""
    former_names = _former_names(connection)
    former = [old for name in groups for old in former_names.get(name, ())]
    return {"group_names": [*groups, *former], "former_groups": former}


def _put(connection: Connection, player: PlayerId, groups: Iterable[str]) -> list[str]:
    in_order = sorted(set(groups), key=name_key)
    connection.execute(update(members).where(members.c.id == player).values(group_columns(connection, in_order)))
    return in_order


def set_groups(connection: Connection, member: Member, typed: Sequence[str], author: PlayerId, now: int) -> None:
    groups = clean_groups(connection, typed)
    if groups != own_groups(member_row(connection, member.id)):
        log.note(connection, member.id, "groups-changed", now, author, ", ".join(_put(connection, member.id, groups)))


def _admitting(name: str, former: Sequence[str], games: OpenGames) -> list[GroupGame]:
    keys = {name_key(it) for it in (name, *former)}
    return [game for game, admitted in games if not keys.isdisjoint(map(name_key, admitted))]


def listed(connection: Connection, games: OpenGames) -> list[Group]:
    former, found = _former_names(connection), []
    for name, rows in _rosters(connection).items():
        nicknames = [row.nickname for row in rows if row.approved]
        found.append(Group(name, len(nicknames), nicknames[:NAMED], _admitting(name, former.get(name, ()), games)))
    return found


def find(connection: Connection, typed: str) -> str:
    if (name := _spellings(connection).get(name_key(typed))) is None:
        raise Refusal("no-such-group")
    return name


def members_of(connection: Connection, typed: str) -> list[PlayerId]:
    return [row.id for row in _rosters(connection).get(_spellings(connection).get(name_key(typed), ""), ())]


def _free_name(connection: Connection, typed: str, field: str, holder: str | None = None) -> str:
    name = clean_line(typed, field, 1, 40)
    if _COMMAS & set(name):  # a member's groups are typed as a list
        raise Refusal("group-comma", field=field)
    if (other := _spellings(connection).get(name_key(name))) not in (None, holder):
        raise Refusal("group-taken", field=field, name=other, former=str(name_key(other) != name_key(name)).lower())
    return name


def _keep(connection: Connection, old: str, name: str | None, former: Sequence[str] = ()) -> None:
    connection.execute(delete(member_groups).where(member_groups.c.name == old))
    if name is not None:
        connection.execute(insert(member_groups).values(name=name, former_names=list(former)))


def add(connection: Connection, typed: str) -> None:
    if len(_rosters(connection)) >= MOST_GROUPS:
        raise Refusal("too-many-groups", most=MOST_GROUPS)
    name = _free_name(connection, typed, "name")
    _keep(connection, name, name)


def _replace(connection: Connection, old: str, new: Sequence[str], rows: Sequence[Row[Any]]) -> list[PlayerId]:
    """In each member's row and each invitation."""
    for row in connection.execute(select(invitations.c.id, invitations.c.group_names)).all():
        if old in row.group_names:
            names = sorted({*row.group_names} - {old} | {*new}, key=name_key)
            connection.execute(update(invitations).where(invitations.c.id == row.id).values(group_names=names))
    for row in rows:
        _put(connection, row.id, {*own_groups(row)} - {old} | {*new})
    return [row.id for row in rows if row.approved]


def change(connection: Connection, staff: Member, order: GroupChange, now: int) -> list[Member]:
    """Returns whom it changed."""
    old = name = find(connection, order.name)
    rows, former, changed = _rosters(connection)[old], _former_names(connection).get(old, []), set[PlayerId]()
    if order.new_name is not None:
        name = _free_name(connection, order.new_name, "new_name", old)
    _keep(connection, old, name, [it for it in (*former, old) if name_key(it) != name_key(name)])
    if name != old:
        changed.update(_replace(connection, old, [name], rows))
    for player in {*order.add, *order.drop}:
        row = member_row(connection, player)
        afresh(connection, staff).require(Permission.RUN_ROOM if row.role == "owner" else Permission.MODERATE)
        groups = {*own_groups(row), name} - ({name} if player in order.drop else set())
        if len(groups) > MOST_EACH:
            raise Refusal("too-many-groups", most=MOST_EACH)
        if groups != {*own_groups(row)}:
            log.note(connection, player, "groups-changed", now, staff.id, ", ".join(_put(connection, player, groups)))
            changed.add(player)
    return [as_member(member_row(connection, player)) for player in changed]


def remove(connection: Connection, staff: Member, order: GroupRemoval, games: OpenGames, now: int) -> list[Member]:
    name = find(connection, order.name)
    if (affected := _admitting(name, _former_names(connection).get(name, ()), games)) and not order.anyway:
        raise Refusal("group-in-use", count=len(affected), name=affected[0].name)
    rows = _rosters(connection)[name]
    _keep(connection, name, None)
    changed = [member_row(connection, player) for player in _replace(connection, name, [], rows)]
    for row in changed:
        log.note(connection, row.id, "groups-changed", now, staff.id, ", ".join(own_groups(row)))
    return list(map(as_member, changed))
