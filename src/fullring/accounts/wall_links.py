"""Read-only links for wall screens (L1, L13). They belong to no account, and last until they are revoked."""

from sqlalchemy import Connection, delete, insert, select

from fullring.accounts.member import Member, nicknames
from fullring.accounts.names import clean_line
from fullring.accounts.tokens import new_id, new_token, token_hash
from fullring.game import Refusal
from fullring.protocol.api_wall import WallLink
from fullring.store.people import wall_links

MOST_LINKS = 50


def live_links(connection: Connection) -> list[WallLink]:
    rows = connection.execute(select(wall_links).order_by(wall_links.c.at.desc())).all()
    authors = nicknames(connection, (row.author for row in rows))
    return [WallLink(row.id, row.name, authors[row.author], row.at) for row in rows]


def issue(connection: Connection, author: Member, name: str, now: int) -> tuple[str, str]:
    """Its id, and the token for /wall/TOKEN."""
    if len(live_links(connection)) >= MOST_LINKS:
        raise Refusal("too-many-wall-links", most=MOST_LINKS)
    id, token, name = new_id(), new_token(), clean_line(name, "name", 0, 40)
    connection.execute(
        insert(wall_links).values(id=id, token_hash=token_hash(token), name=name, author=author.id, at=now)
    )
    return id, token


def revoke(connection: Connection, id: str) -> None:
    connection.execute(delete(wall_links).where(wall_links.c.id == id))


def check(connection: Connection, token: str) -> None:
    if connection.scalar(select(wall_links.c.id).where(wall_links.c.token_hash == token_hash(token))) is None:
        raise Refusal("link-invalid")
