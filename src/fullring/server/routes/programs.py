"""API tokens and bot accounts. Only a person makes one, so that no token can breed another."""

from litestar import delete, get, post
from litestar.params import FromPath, JSONBody

from fullring.accounts import Permission, api_tokens, bot_accounts
from fullring.protocol.api_programs import ApiToken, Bot, NewBot, NewToken, Secret
from fullring.server.call import Call, needs

_STAFF = needs(Permission.SEE_MEMBERS, tokens="none")


@get("/tokens", guards=_STAFF, summary="List API tokens")
async def list_tokens(request: Call) -> list[ApiToken]:
    """Your own, and for an owner everyone's."""
    return await request.club.database.read(lambda connection: api_tokens.listed(connection, request.member))


@post("/tokens", guards=_STAFF, summary="Make an API token")
async def make_token(request: Call, data: JSONBody[NewToken]) -> Secret:
    club = request.club
    secret = await club.database.write(lambda c: api_tokens.make(c, request.member, data, club.now()))
    club.changed("staff")
    return secret


@delete("/tokens/{id:str}", guards=_STAFF, summary="Revoke an API token")
async def revoke_token(request: Call, id: FromPath[str]) -> None:
    club = request.club
    revoked = await club.database.write(lambda connection: api_tokens.revoke(connection, request.member, id))
    club.end_sessions(revoked.member, revoked.token_hash)
    request.note(player=revoked.member, name=revoked.name)
    club.changed("staff")


@get("/bots", guards=needs(Permission.INVITE), summary="List bot accounts")
async def list_bots(request: Call) -> list[Bot]:
    return await request.club.database.read(bot_accounts.listed)


@post("/bots", guards=needs(Permission.INVITE, tokens="none"), summary="Make a bot account")
async def make_bot(request: Call, data: JSONBody[NewBot]) -> Secret:
    """It gets a new member's starting balance."""
    club = request.club
    secret = await club.database.write(lambda c: bot_accounts.make(c, request.member, data, club.now()))
    club.changed("staff")
    return secret


@post("/bots/{player:str}/token", guards=needs(Permission.RUN_ROOM, tokens="none"), summary="Give a bot a new token")
async def renew_bot_token(request: Call, player: FromPath[str]) -> Secret:
    """The one that it had stops working. Like a one-time link, it opens the account, with its cards and wallet."""
    club = request.club
    secret = await club.database.write(lambda connection: bot_accounts.new_token(connection, player, club.now()))
    club.end_sessions(player)
    club.changed("staff")
    return secret


@delete("/bots/{player:str}/token", guards=needs(Permission.INVITE), summary="Revoke a bot's token")
async def revoke_bot_token(request: Call, player: FromPath[str]) -> None:
    await request.club.database.write(lambda connection: bot_accounts.switch_off(connection, player))
    request.club.end_sessions(player)
    request.club.changed("staff")


HANDLERS = [list_tokens, make_token, revoke_token, list_bots, make_bot, renew_bot_token, revoke_bot_token]
