"""Opening a case, and adding to it. All that concerns one player, or one pair, goes into one open case."""

import secrets
from collections.abc import Collection

from sqlalchemy import ColumnElement, Connection, delete, insert, select, update

from fullring.game import PlayerId
from fullring.game.durations import DAY
from fullring.integrity.detectors import Finding
from fullring.integrity.dossier import Hand
from fullring.protocol.api_cases import CaseEvent, Ground, Suspicion
from fullring.store.cases import case_findings, case_hands, case_log, cases

MOST_HANDS = 100
DETECTED_HANDS = 40
"""Detectors stop here, to leave room for the hands that people add."""

QUIET_DAYS: dict[Suspicion, int] = {
    "chip-flow": 1,
    "exchange-flow": 1,
    "strong-folds": 1,
    "squeezes": 30,
    "soft-play": 30,
    "flat-timing": 30,
    "instant-bets": 30,
    "endurance": 30,
    "shared-address": 365,
    "shared-device": 365,
}
"""How long a dismissed finding stays away. A habit or a household will still be there tomorrow."""


def _pair(players: Collection[PlayerId]) -> tuple[PlayerId, PlayerId]:
    first, second, *_ = [*sorted(set(players)), ""]
    return first, second


def _about(players: Collection[PlayerId]) -> ColumnElement[bool]:
    first, second = _pair(players)
    return (cases.c.first == first) & (cases.c.second == second)


def open_case(connection: Connection, players: Collection[PlayerId], now: int) -> int:
    """The open case about just these one or two players, which is made if there is none."""
    case: int | None = connection.scalar(select(cases.c.id).where(_about(players), cases.c.status == "open"))
    while case is None:
        number, (first, second) = 10**8 + secrets.randbelow(9 * 10**8), _pair(players)
        if connection.scalar(select(cases.c.id).where(cases.c.id == number)) is None:
            row = {"first": first, "second": second, "status": "open", "opened_at": now, "changed_at": now}
            connection.execute(insert(cases).values(id=(case := number), **row))
    return case


def case_of_request(connection: Connection, author: PlayerId, request: str) -> int | None:
    """None unless the request has taken effect already."""
    case: int | None = connection.scalar(select(case_log.c.case_id).where(case_log.c.key == f"{author}:{request}"))
    return case


def log(
    connection: Connection, case: int, event: CaseEvent, author: PlayerId | None, text: str, now: int, request: str = ""
) -> None:
    key = f"{author}:{request}" if request else None
    connection.execute(insert(case_log).values(key=key, case_id=case, at=now, event=event, author=author, text=text))
    if event not in ("look", "look-told"):
        connection.execute(update(cases).where(cases.c.id == case).values(changed_at=now))


def add_hands(connection: Connection, case: int, hands: list[Hand], ground: Ground, most: int = MOST_HANDS) -> int:
    """Returns how many were new and had room."""
    its = select(case_hands.c.game, case_hands.c.number).where(case_hands.c.case_id == case)
    known = {(game, number) for game, number in connection.execute(its)}
    fresh = [hand for hand in dict.fromkeys(hands) if hand not in known][: max(0, most - len(known))]
    if fresh:
        rows = [{"case_id": case, "game": game, "number": number, "ground": ground} for game, number in fresh]
        connection.execute(insert(case_hands), rows)
    return len(fresh)


def file_finding(connection: Connection, finding: Finding, now: int) -> None:
    players, kind = {finding.player, finding.other or finding.player}, finding.kind
    lately = cases.c.changed_at > now - QUIET_DAYS[kind] * DAY
    same = select(cases.c.id).join(case_findings).where(_about(players), case_findings.c.kind == kind)
    # Whoever was caught is watched afresh, but sharing a home is no new offence.
    settled = ("dismissed", "upheld") if kind.startswith("shared") else ("dismissed",)
    if connection.scalar(same.where(cases.c.status.in_(settled), lately)):
        return
    key = {"case_id": (case := open_case(connection, players, now)), "kind": kind, "player": finding.player}
    if not connection.execute(delete(case_findings).filter_by(**key)).rowcount:
        log(connection, case, "detected", None, kind, now)
    connection.execute(insert(case_findings).values(at=now, figures=finding.figures, **key))
    add_hands(connection, case, finding.hands, kind, DETECTED_HANDS)
