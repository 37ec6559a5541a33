"""How people become members: the owner's set-up (A1), guests (A2), and staff's approval."""

from contextlib import suppress

from msgspec import structs
from sqlalchemy import Connection, delete, func, insert, select, update

from fullring.accounts import house, log
from fullring.accounts.invitations import live_invitation
from fullring.accounts.links import check_setup_token
from fullring.accounts.member import Member, owners
from fullring.accounts.names import clean_line, name_key
from fullring.accounts.roster import free_nickname, group_columns
from fullring.accounts.settings import default_terms, publish_terms, room_settings, save_settings, terms_version
from fullring.accounts.tokens import new_id
from fullring.game import PlayerId, Refusal
from fullring.game.api_bots import API_BOT
from fullring.ledger import transfer
from fullring.money import CHIPS, MINT, Posting, wallet
from fullring.protocol.api_people import Joined, JoinRoom, Role, SetUp
from fullring.protocol.api_staff import Applicant
from fullring.store.people import members

MOST_APPLICANTS = 500

_APPLYING = ~members.c.approved & members.c.closed_at.is_(None)


def _register(
    connection: Connection, typed: str, role: Role, approved: bool, now: int, prefix: str = "", **more: object
) -> PlayerId:
    player, nickname = prefix + new_id(), free_nickname(connection, typed)
    row = {"id": player, "nickname": nickname, "nickname_key": name_key(nickname), "role": role, "group_names": []}
    connection.execute(insert(members), row | {"chat_muted": False, "approved": approved, "joined_at": now} | more)
    return player


def _admit(connection: Connection, typed: str, role: Role, approved: bool, now: int, **more: object) -> PlayerId:
    player = _register(connection, typed, role, approved, now, "", **more)
    if approved:
        _give_starting_balance(connection, player, now)
    return player


def _give_starting_balance(connection: Connection, player: PlayerId, now: int) -> None:
    if amount := room_settings(connection).starting_balance:
        posting = Posting(MINT, wallet(player), amount, CHIPS.code, "starting-balance")
        transfer(connection, posting, now, f"starting-balance:{player}")


def set_up(connection: Connection, form: SetUp, password_hash: str, now: int) -> PlayerId:
    check_setup_token(connection, form.token, now)
    owner = _admit(connection, form.nickname, "owner", True, now, password_hash=password_hash)
    if name := clean_line(form.room_name, "room_name", 0, 40):
        save_settings(connection, structs.replace(room_settings(connection), name=name))
    with suppress(Refusal):  # nobody typed the zone, so an unknown one must not stop the set-up
        save_settings(connection, structs.replace(room_settings(connection), time_zone=form.time_zone))
    publish_terms(connection, default_terms(), now)
    house.give_float(connection, CHIPS.code, now)
    return owner


def join(connection: Connection, form: JoinRoom, now: int) -> Joined:
    invitation = None if form.token is None else live_invitation(connection, form.token, now)
    if invitation is None and not (room_settings(connection).open and owners(connection)):
        raise Refusal("invitation-needed")
    if not form.accept_terms:
        raise Refusal("terms-not-accepted", field="accept_terms")
    version = terms_version(connection)
    if form.terms_version not in (None, version):
        raise Refusal("terms-changed", field="accept_terms")
    if invitation is None:
        return Joined(_admit(connection, form.nickname, "player", True, now, terms_version=version), None, False)
    waiting = invitation.needs_approval
    if waiting and connection.execute(select(func.count()).where(_APPLYING)).scalar_one() >= MOST_APPLICANTS:
        raise Refusal("too-many-applicants")
    origin = {"terms_version": version, "invitation": invitation.id} | group_columns(connection, invitation.group_names)
    return Joined(_admit(connection, form.nickname, "player", not waiting, now, **origin), invitation.game, waiting)


def walk_in(connection: Connection, name: str, now: int) -> PlayerId:
    """A member with no way to sign in until staff give them a link, and with no starting balance (L1)."""
    return _register(connection, name, "player", True, now)


def admit_bot(connection: Connection, nickname: str, now: int) -> PlayerId:
    bot = _register(connection, nickname, "player", True, now, API_BOT)
    _give_starting_balance(connection, bot, now)
    return bot


def applicants(connection: Connection) -> list[Applicant]:
    rows = connection.execute(select(members).where(_APPLYING).order_by(members.c.joined_at))
    return [Applicant(row.id, row.nickname, row.joined_at) for row in rows]


def approve(connection: Connection, staff: Member, applicant: PlayerId, now: int) -> None:
    waiting = update(members).where(members.c.id == applicant, _APPLYING)
    if not connection.execute(waiting.values(approved=True)).rowcount:
        raise Refusal("already-answered")
    _give_starting_balance(connection, applicant, now)
    log.note(connection, applicant, "approved", now, staff.id)


def turn_away(connection: Connection, applicant: PlayerId) -> None:
    """Nothing of an applicant is in the books, so nothing is kept, and the nickname is free again."""
    if not connection.execute(delete(members).where(members.c.id == applicant, _APPLYING)).rowcount:
        raise Refusal("already-answered")
