"""One player's report of another (I2). It goes into a case, which the reported player can never see."""

from math import ceil

from sqlalchemy import Connection, select

from fullring.accounts import Member, Permission
from fullring.accounts.member import PERMISSIONS, member_row
from fullring.accounts.names import clean_line
from fullring.archive.stored import own_hand
from fullring.game import PlayerId, Refusal
from fullring.game.durations import DAY, HOUR
from fullring.integrity import docket
from fullring.integrity.cases import MOST_TEXT
from fullring.integrity.evidence import latest_hands
from fullring.protocol.api_cases import PlayerReport, ReportTaken
from fullring.store.cases import case_log
from fullring.store.people import members

MOST_A_DAY = 5
HANDS_ATTACHED = 5


def report(connection: Connection, reporter: Member, form: PlayerReport, now: int) -> ReportTaken:
    reason = clean_line(form.reason, "reason", 1, MOST_TEXT)
    if form.player == reporter.id:
        raise Refusal("report-self", field="player")
    member_row(connection, form.player)
    if not docket.case_of_request(connection, reporter.id, form.id):
        _check_pace(connection, reporter.id, now)
        if form.hand is None:
            hands = latest_hands(connection, [reporter.id, form.player], HANDS_ATTACHED)
        else:
            hands = [(form.hand.game, form.hand.number)]
            if all(player.id != form.player for player in own_hand(connection, reporter.id, *hands[0]).players):
                raise Refusal("not-in-hand", field="player")
        case = docket.open_case(connection, [form.player], now)
        docket.log(connection, case, "report", reporter.id, reason, now, form.id)
        docket.add_hands(connection, case, hands, "report")
    roles = [role for role, permissions in PERMISSIONS.items() if Permission.INVESTIGATE in permissions]
    others = select(members.c.id).where(members.c.role.in_(roles), members.c.id != form.player)
    return ReportTaken(heard=connection.scalar(others.limit(1)) is not None)


def _check_pace(connection: Connection, reporter: PlayerId, now: int) -> None:
    own = select(case_log.c.at).filter_by(author=reporter, event="report").where(case_log.c.at > now - DAY)
    times = connection.scalars(own).all()
    if len(times) >= MOST_A_DAY:
        raise Refusal("too-many-reports", most=MOST_A_DAY, hours=ceil((min(times) + DAY - now) / HOUR))
