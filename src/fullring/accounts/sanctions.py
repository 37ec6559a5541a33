"""What staff decide about a member (I2), and the log of those decisions."""

from sqlalchemy import ColumnElement, Connection, insert, or_, select, true

from fullring.accounts.links import cancel_links
from fullring.accounts.member import Member, as_member, member_row, nicknames
from fullring.accounts.names import clean_line
from fullring.game import PlayerId, Refusal
from fullring.game.durations import DAY
from fullring.ledger import debts, post, require_currency, restraints, transfer
from fullring.money import HOUSE, Posting, wallet
from fullring.protocol.api_care import Restraints, Sanction, SanctionKind, StaffDecision
from fullring.protocol.api_people import Permission
from fullring.store.cases import cases
from fullring.store.restraints import decisions

SHOWN = 100
LONGEST_REASON = 500
MOVING_CHIPS: tuple[SanctionKind, ...] = ("forfeit", "take-back", "forgive-debt")


def case_decisions(connection: Connection, case: int) -> list[StaffDecision]:
    """Newest first."""
    return _listed(connection, decisions.c.case_id == case, None)


def restraints_of(
    connection: Connection, player: PlayerId, now: int, most: int | None = SHOWN, staff: PlayerId | None = None
) -> Restraints:
    """As they read it, or as `staff` do. Nobody learns of a case about themselves, even from their partner's page."""
    c, own = decisions.c, staff in (None, player)
    about_staff = select(cases.c.id).where(
        cases.c.id == c.case_id, or_(cases.c.first == staff, cases.c.second == staff)
    )
    which = (c.member == player) & (true() if own else ~about_staff.exists())
    asked = _listed(connection, which & c.kind.in_(("ask-documents", "documents-settled")), 1)
    listed = _listed(connection, which, most)
    for decision in listed if own else ():
        decision.case = None
    return Restraints(
        restraints.stops(connection, player, now),
        debts.debts_of(connection, player),
        next((it.reason for it in asked if it.kind == "ask-documents"), None),
        listed,
    )


def require_authority(connection: Connection, staff: Member, player: PlayerId) -> None:
    staff.require(Permission.INVESTIGATE)
    if staff.id == player:
        raise Refusal("own-sanction")
    if as_member(member_row(connection, player)).role == "owner" and not staff.may(Permission.RUN_ROOM):
        raise Refusal("owner-sanction")


def open_kinds(staff: Member, standing: Restraints) -> list[SanctionKind]:
    """A debt makes chips out of nothing, so whatever moves chips needs the right to issue them."""
    held = {stop.kind for stop in standing.stops}
    fits: dict[SanctionKind, bool] = {
        "freeze": "frozen" not in held,
        "clear": "frozen" in held,
        "bar": True,
        "bar-multi-player": True,
        "lift-bar": bool(held & {"barred", "barred-multi-player"}),
        "disqualify": True,
        "forfeit": True,
        "take-back": True,
        "forgive-debt": bool(standing.debts),
        "ask-documents": True,
        "documents-settled": standing.documents is not None,
    }
    return [
        kind for kind, fit in fits.items() if fit and (kind not in MOVING_CHIPS or staff.may(Permission.MOVE_CHIPS))
    ]


def check(connection: Connection, staff: Member, player: PlayerId, order: Sanction, now: int) -> str:
    """Returns the reason as it will be kept."""
    require_authority(connection, staff, player)
    if order.kind in MOVING_CHIPS:
        staff.require(Permission.MOVE_CHIPS)
    if connection.scalar(select(decisions.c.id).where(decisions.c.key == _key(staff, order))):
        raise Refusal("repeated")
    if order.kind not in open_kinds(staff, restraints_of(connection, player, now, 0)):
        raise Refusal("sanction-stale")
    return clean_line(order.reason, "reason", 1, LONGEST_REASON)


def decide(
    connection: Connection, staff: Member, player: PlayerId, order: Sanction, now: int, tournament: str | None = None
) -> None:
    """All of it but what happens in the games."""
    row = {"member": player, "at": now, "kind": order.kind, "author": staff.id, "case_id": order.case, "amount": 0}
    row["reason"] = check(connection, staff, player, order, now)
    match order.kind:
        case "freeze":
            restraints.impose(connection, player, "frozen", None)
        case "clear":
            restraints.lift(connection, player, "frozen")
        case "bar" | "bar-multi-player":
            row["until"] = until = None if order.days is None else now + order.days * DAY
            restraints.impose(connection, player, "barred" if order.kind == "bar" else "barred-multi-player", until)
        case "lift-bar":
            restraints.lift(connection, player, "barred", "barred-multi-player")
        case "forfeit" | "take-back" | "forgive-debt":
            _move_chips(connection, staff, player, order, now)
            row |= {"amount": order.amount, "currency": order.currency}
    if order.kind in ("freeze", "bar"):  # a link that they issued would still open another's account
        cancel_links(connection, player)
    connection.execute(insert(decisions), row | {"key": _key(staff, order), "tournament": tournament})
    for it in order.repay if order.kind == "take-back" else ():  # they are not told whose chips these were
        repaid = {"member": it.player, "kind": "repaid", "reason": "", "amount": it.amount}
        connection.execute(insert(decisions), row | repaid)


def _key(staff: Member, order: Sanction) -> str:
    return f"sanction:{staff.id}:{order.id}"


def _move_chips(connection: Connection, staff: Member, player: PlayerId, order: Sanction, now: int) -> None:
    amount, currency = order.amount, order.currency
    if require_currency(connection, currency).free:
        raise Refusal("practice-sanction", field="currency")
    if not amount:
        if order.kind == "forfeit":  # the buy-ins may all be in prize pools already
            return
        raise Refusal("amount-needed", field="amount")
    if order.kind == "forgive-debt":
        if amount > (owed := debts.debts_of(connection, player).get(currency, 0)):
            raise Refusal("more-than-owed", field="amount", owed=owed, currency=currency)
        forgiven = Posting(HOUSE, debts.DEBT + player, amount, currency, "debt-forgiven", author=staff.id)
        transfer(connection, forgiven, now, _key(staff, order))
        return
    repay = order.repay if order.kind == "take-back" else []
    if (total := sum(it.amount for it in repay)) > amount:
        raise Refusal("repays-too-much", field="amount", total=total, currency=currency)
    if player in {member_row(connection, it.player).id for it in repay}:
        raise Refusal("repays-offender")
    reason = "forfeited" if order.kind == "forfeit" else "taken-back"
    debts.seize(connection, player, amount, currency, reason, staff.id, now)
    post(
        connection,
        [Posting(HOUSE, wallet(it.player), it.amount, currency, "repaid", "", staff.id) for it in repay],
        now,
    )


def _listed(connection: Connection, which: ColumnElement[bool], most: int | None) -> list[StaffDecision]:
    rows = connection.execute(select(decisions).where(which).order_by(decisions.c.id.desc()).limit(most)).all()
    names = nicknames(connection, (who for row in rows for who in (row.member, row.author)))
    return [
        StaffDecision(
            id=row.id,
            at=row.at,
            player=row.member,
            nickname=names[row.member],
            kind=row.kind,
            reason=row.reason,
            author=names[row.author],
            case=row.case_id,
            until=row.until,
            amount=row.amount,
            currency=row.currency,
            tournament=row.tournament,
        )
        for row in rows
    ]
