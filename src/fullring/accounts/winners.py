"""The jackpot as members and staff read it, with names (C19)."""

from collections.abc import Sequence
from typing import Any

from msgspec import structs
from sqlalchemy import Connection, Row, select

from fullring.accounts.member import Member, nicknames
from fullring.accounts.names import clean_line
from fullring.game import PlayerId, Refusal
from fullring.ledger import hits as payments
from fullring.ledger import jackpot
from fullring.protocol.api_money import Hit, HitRuling, HitShare, Jackpot, JackpotBook, OwedShare, RecentHit, Ruling
from fullring.protocol.api_people import Permission
from fullring.store.treasury import hit_rulings, hit_shares, hits

SHOWN_TO_MEMBERS, SHOWN_TO_STAFF = 5, 30

_NEWEST = select(hits).order_by(hits.c.id.desc())


def board(connection: Connection, player: PlayerId) -> Jackpot:
    """It names no table, as a table may be closed to the reader."""
    standing = hits.c.id.in_(select(hit_shares.c.hit).where(hit_shares.c.state != "void"))
    recent = [
        RecentHit(
            hit.id,
            hit.at,
            sum(share.amount for share in hit.shares if share.state != "void"),
            [share.nickname for share in hit.shares if share.part == "beaten" and share.state != "void"],
        )
        for hit in _described(connection, connection.execute(_NEWEST.where(standing).limit(SHOWN_TO_MEMBERS)).all())
    ]
    theirs = select(hit_shares, hits.c.due_at).join(hits).where(hit_shares.c.player == player, payments.UNPAID)
    owed = [
        OwedShare(row.hit, row.amount, row.due_at if row.state == "waiting" else None)
        for row in connection.execute(theirs.order_by(hits.c.id))
    ]
    return Jackpot(jackpot.posted(connection), recent, owed)


def book(connection: Connection) -> JackpotBook:
    latest = hits.c.id.in_(select(hits.c.id).order_by(hits.c.id.desc()).limit(SHOWN_TO_STAFF))
    rows = connection.execute(_NEWEST.where(latest | hits.c.id.in_(payments.unpaid(connection)))).all()
    return JackpotBook(
        jackpot.posted(connection),
        jackpot.reserve(connection),
        jackpot.next_update(connection),
        jackpot.terms(connection),
        _described(connection, rows),
    )


def rule(connection: Connection, staff: Member, hit: int, typed: Ruling, now: int) -> set[PlayerId]:
    """Only an owner may rule on a hit in which they have a share, so that nobody lifts a hold on themselves."""
    theirs = select(hit_shares).where(hit_shares.c.hit == hit, hit_shares.c.player == staff.id)
    if not staff.may(Permission.RUN_ROOM) and connection.execute(theirs).first():
        raise Refusal("own-hit")
    reason = clean_line(typed.reason, "reason", 1, 200)
    return payments.rule_on(connection, hit, structs.replace(typed, reason=reason), staff.id, now)


def _described(connection: Connection, rows: Sequence[Row[Any]]) -> list[Hit]:
    found = {row.id: Hit(row.id, row.at, row.table_name, row.hand, row.due_at, [], []) for row in rows}
    by_size = select(hit_shares).order_by(hit_shares.c.amount.desc(), hit_shares.c.player)
    shares = connection.execute(by_size.where(hit_shares.c.hit.in_(found))).all()
    rulings = connection.execute(select(hit_rulings).where(hit_rulings.c.hit.in_(found)).order_by("id")).all()
    names = nicknames(connection, [*(row.player for row in shares), *(row.author for row in rulings)])
    for row in shares:
        found[row.hit].shares.append(HitShare(row.player, names[row.player], row.part, row.amount, row.state))
    for row in rulings:
        found[row.hit].rulings.append(
            HitRuling(row.at, row.ruling, names.get(row.player), row.reason, names[row.author])
        )
    return list(found.values())
