"""Accounts that programs play (I3). A bot has one token, and no other way in."""

from sqlalchemy import Connection, select

from fullring.accounts import api_tokens, joining, roster
from fullring.accounts.member import Member, as_member, member_row
from fullring.game import PlayerId, Refusal, is_api_bot
from fullring.game.api_bots import API_BOT
from fullring.protocol.api_programs import Bot, NewBot, NewToken, Secret
from fullring.store import back_office
from fullring.store.people import members

MOST_BOTS = 200


def listed(connection: Connection) -> list[Bot]:
    token = back_office.api_tokens.c
    bots = select(members.c.id, members.c.nickname, members.c.joined_at, token.id.is_not(None), token.used_at)
    bots = bots.outerjoin(back_office.api_tokens).where(members.c.id.startswith(API_BOT), members.c.approved)
    return [Bot(*row) for row in connection.execute(bots.order_by(members.c.nickname_key))]


def make(connection: Connection, staff: Member, form: NewBot, now: int) -> Secret:
    if len(listed(connection)) >= MOST_BOTS:
        raise Refusal("too-many-bot-accounts", most=MOST_BOTS)
    bot = joining.admit_bot(connection, form.nickname, now)
    roster.set_groups(connection, as_member(member_row(connection, bot)), form.groups, staff.id, now)
    return api_tokens.issue(connection, bot, NewToken(""), now)


def switch_off(connection: Connection, bot: PlayerId) -> None:
    if not is_api_bot(member_row(connection, bot).id):
        raise Refusal("no-such-member")
    api_tokens.revoke_all(connection, bot)


def new_token(connection: Connection, bot: PlayerId, now: int) -> Secret:
    """In place of the one that it had."""
    switch_off(connection, bot)
    return api_tokens.issue(connection, bot, NewToken(""), now)
