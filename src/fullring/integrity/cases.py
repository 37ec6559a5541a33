"""What staff see of cases, and decide on them (I2). To those whom it is about, a case does not exist."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import ColumnElement, Connection, Row, func, select, union, update

from fullring.accounts import Member
from fullring.accounts.member import member_row, nicknames
from fullring.accounts.names import clean_line
from fullring.accounts.sanctions import case_decisions
from fullring.game import PlayerId, Refusal
from fullring.integrity import docket, watch
from fullring.protocol import api_cases as api
from fullring.store.cases import case_findings, case_log, cases

PAGE = 25
MOST_TEXT = 1000
MOST_ENTRIES = 300


def _open_to(staff: Member) -> ColumnElement[bool]:
    return (cases.c.first != staff.id) & (cases.c.second != staff.id)


def _row(connection: Connection, staff: Member, case: int) -> Row[Any]:
    row = connection.execute(select(cases).where(cases.c.id == case, _open_to(staff))).first()
    if row is None:
        raise Refusal("not-found")
    return row


def _subjects(row: Row[Any]) -> list[PlayerId]:
    return [player for player in (row.first, row.second) if player]


def subjects_of(connection: Connection, staff: Member, case: int, only_open: bool = False) -> list[PlayerId]:
    row = _row(connection, staff, case)
    if only_open and row.status != "open":
        raise Refusal("case-closed")
    return _subjects(row)


def _listed(connection: Connection, rows: Sequence[Row[Any]]) -> list[api.CaseRow]:
    ids, names = [row.id for row in rows], nicknames(connection, (it for row in rows for it in _subjects(row)))
    found = select(case_findings.c.case_id, case_findings.c.kind).where(case_findings.c.case_id.in_(ids))
    raised = select(case_log.c.case_id, case_log.c.event).where(
        case_log.c.case_id.in_(ids), case_log.c.event.in_(("report", "opened"))
    )
    grounds = sorted(connection.execute(union(found, raised)))
    return [
        api.CaseRow(
            row.id,
            [api.Subject(player, names.get(player, "")) for player in _subjects(row)],
            row.status,
            ["staff" if ground == "opened" else ground for case, ground in grounds if case == row.id],
            row.opened_at,
            row.changed_at,
        )
        for row in rows
    ]


def case_page(connection: Connection, staff: Member, closed: bool, page: int) -> api.CasePage:
    chosen = (_open_to(staff), cases.c.status.in_(("dismissed", "upheld") if closed else ("open",)))
    latest = select(cases).where(*chosen).order_by(cases.c.changed_at.desc(), cases.c.id)
    rows = connection.execute(latest.limit(PAGE).offset(page * PAGE)).all()
    total = connection.scalar(select(func.count()).select_from(cases).where(*chosen))
    return api.CasePage(_listed(connection, rows), total or 0, PAGE)


def case_file(connection: Connection, staff: Member, case: int, hands: list[api.CaseHand]) -> api.CaseFile:
    row = _row(connection, staff, case)
    findings = connection.execute(select(case_findings).filter_by(case_id=case).order_by(case_findings.c.kind))
    newest = select(case_log).filter_by(case_id=case).order_by(case_log.c.id.desc()).limit(MOST_ENTRIES)
    looks = case_log.c.event.in_(("look", "look-told"))  # counted apart, so that they cannot bury a report
    entries = [entry for kind in (looks, ~looks) for entry in connection.execute(newest.where(kind))]
    authors, players = nicknames(connection, (entry.author for entry in entries)), _subjects(row)
    related = (cases.c.first.in_(players) | cases.c.second.in_(players), cases.c.id != case, _open_to(staff))
    others = connection.execute(select(cases).where(*related).order_by(cases.c.changed_at.desc()).limit(10)).all()
    return api.CaseFile(
        _listed(connection, [row])[0],
        [api.CaseFinding(it.kind, it.player, it.at, it.figures) for it in findings],
        hands,
        case_decisions(connection, case),
        [
            api.CaseEntry(it.id, it.at, it.event, authors.get(it.author), it.text)
            for it in sorted(entries, key=lambda entry: -entry.id)
        ],
        _listed(connection, others),
    )


def start(connection: Connection, staff: Member, form: api.NewCase, now: int) -> int:
    """A repeat finds the case that the first request opened."""
    text = clean_line(form.text, "text", 1, MOST_TEXT)
    if staff.id in form.players:
        raise Refusal("case-about-self", field="players")
    for player in form.players:
        member_row(connection, player)
    if case := docket.case_of_request(connection, staff.id, form.id):
        return case
    case = docket.open_case(connection, form.players, now)
    docket.log(connection, case, "opened", staff.id, text, now, form.id)
    return case


def add_note(connection: Connection, staff: Member, case: int, note: api.CaseNote, now: int) -> None:
    _row(connection, staff, case)
    if not docket.case_of_request(connection, staff.id, note.id):
        docket.log(connection, case, "note", staff.id, clean_line(note.text, "text", 1, MOST_TEXT), now, note.id)


def decide(connection: Connection, staff: Member, case: int, decision: api.CaseDecision, now: int) -> None:
    row, reason = _row(connection, staff, case), clean_line(decision.reason, "reason", 1, MOST_TEXT)
    if docket.case_of_request(connection, staff.id, decision.id):
        return
    reopens = decision.status == "open"
    if reopens == (row.status == "open"):
        raise Refusal("case-open" if reopens else "case-closed")
    connection.execute(update(cases).where(cases.c.id == case).values(status=decision.status))
    event: api.CaseEvent = "reopened" if decision.status == "open" else decision.status
    docket.log(connection, case, event, staff.id, reason, now, decision.id)
    # Only what detectors raised is wiped, or a false report could clear a cheat's tallies.
    if not reopens and connection.scalar(select(case_findings.c.kind).filter_by(case_id=case)):
        watch.start_afresh(connection, _subjects(row), now)
