"""Tokens by which programs use the API. Like a session, one is named by its hash, and only that is stored."""

from typing import Any

from msgspec import structs
from sqlalchemy import Connection, Row, delete, insert, or_, select, update

from fullring.accounts.member import Bearer, Member, afresh, as_member
from fullring.accounts.names import clean_line, name_key
from fullring.accounts.tokens import new_id, new_token, token_hash
from fullring.game import PlayerId, Refusal
from fullring.game.api_bots import API_BOT
from fullring.game.durations import DAY
from fullring.ledger.restraints import suspended
from fullring.protocol.api_people import Permission
from fullring.protocol.api_programs import ApiToken, NewToken, Secret
from fullring.store.back_office import api_tokens
from fullring.store.people import members

PREFIX = "fullring_"
"""So that people, and scanners for secrets, can tell what it is."""
MOST_TOKENS = 50
"""For each member."""

_c = api_tokens.c


def issue(connection: Connection, member: PlayerId, form: NewToken, now: int) -> Secret:
    secret = Secret(new_id(), member, PREFIX + new_token())
    row = {"id": secret.id, "token_hash": token_hash(secret.token), "member": member, "name": form.name, "at": now}
    scopes = [scope.value for scope in Permission if scope in form.scopes]
    terms = {"scopes": scopes, "read_only": form.read_only, "expires_at": form.days and now + form.days * DAY}
    connection.execute(insert(api_tokens), row | terms)
    return secret


def make(connection: Connection, maker: Member, form: NewToken, now: int) -> Secret:
    name, maker = clean_line(form.name, "name", 1, 40), afresh(connection, maker, now)
    if beyond := [scope for scope in form.scopes if not maker.may(scope)]:
        raise Refusal("scope-beyond-role", field="scopes", scope=beyond[0].value)
    theirs = connection.scalars(select(_c.name).where(_c.member == maker.id)).all()
    if name_key(name) in map(name_key, theirs):  # the staff log knows a token by its name
        raise Refusal("token-name-taken", field="name")
    if len(theirs) >= MOST_TOKENS:
        raise Refusal("too-many-tokens", most=MOST_TOKENS)
    return issue(connection, maker.id, structs.replace(form, name=name), now)


def holder(connection: Connection, session: str, now: int) -> tuple[Member, int | None] | None:
    """As whom a live token acts, with the role that they have now, and when it was last used."""
    live = _c.token_hash == session, or_(_c.expires_at.is_(None), _c.expires_at > now)
    held = select(members, _c.name, _c.scopes, _c.read_only, _c.expires_at, _c.used_at).join(api_tokens)
    if (row := connection.execute(held.where(*live, members.c.approved)).first()) is None:
        return None
    if suspended(connection, row.id, now):
        return None
    token = Bearer(row.name, frozenset(map(Permission, row.scopes)), row.read_only, row.expires_at)
    return structs.replace(as_member(row), token=token), row.used_at


def note_use(connection: Connection, session: str, now: int) -> None:
    connection.execute(update(api_tokens).where(_c.token_hash == session).values(used_at=now))


def _in_reach(connection: Connection, staff: Member, id: str | None = None) -> list[Row[Any]]:
    """Their own, and for an owner everyone's. Bots' tokens go with their accounts."""
    found = select(api_tokens, members.c.nickname).join(members).where(~_c.member.startswith(API_BOT))
    if not staff.may(Permission.RUN_ROOM):
        found = found.where(_c.member == staff.id)
    if id is not None:
        found = found.where(_c.id == id)
    return list(connection.execute(found.order_by(_c.at.desc())))


def listed(connection: Connection, staff: Member) -> list[ApiToken]:
    return [
        ApiToken(it.id, it.name, it.nickname, it.scopes, it.read_only, it.at, it.expires_at, it.used_at)
        for it in _in_reach(connection, staff)
    ]


def revoke(connection: Connection, staff: Member, id: str) -> Row[Any]:
    """Returns the row that it had."""
    if not (found := _in_reach(connection, staff, id)):
        raise Refusal("not-found")
    connection.execute(delete(api_tokens).where(_c.id == id))
    return found[0]


def revoke_all(connection: Connection, member: PlayerId) -> list[str]:
    return list(connection.scalars(delete(api_tokens).where(_c.member == member).returning(_c.token_hash)))
