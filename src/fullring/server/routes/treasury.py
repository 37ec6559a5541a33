"""Currencies, the house's account, tickets and the jackpot."""

from typing import Annotated

from litestar import get, post, put
from litestar.params import FromPath, JSONBody, PathParameter

from fullring import ledger
from fullring.accounts import Permission, cashier, exchange, house, winners
from fullring.ledger import jackpot
from fullring.money import HOUSE
from fullring.protocol.api_money import (
    HouseAccount,
    IssueTickets,
    Jackpot,
    JackpotBook,
    JackpotTerms,
    NewRate,
    Ruling,
    Seed,
    Ticket,
)
from fullring.protocol.api_staff import Adjustment
from fullring.server.call import Call, needs

_SEE, _CHIPS, _ROOM = needs(Permission.SEE_MEMBERS), needs(Permission.MOVE_CHIPS), needs(Permission.RUN_ROOM)


def _tell_of_jackpot(request: Call) -> None:
    request.club.changed("jackpot")
    request.club.changed("staff")


@put("/currencies/{code:str}", guards=_ROOM, status_code=204, summary="Set an exchange rate")
async def set_rate(request: Call, code: Annotated[str, PathParameter(max_length=40)], data: JSONBody[NewRate]) -> None:
    await request.club.database.write(lambda c: exchange.save_rate(c, code, data.rate, request.club.now()))
    request.club.changed("session")
    request.club.changed("staff")


@get("/house", guards=_CHIPS, summary="See the house's accounts")
async def get_house(request: Call) -> list[HouseAccount]:
    return await request.club.database.read(house.house_accounts)


@post("/house/adjustments", guards=_ROOM, status_code=204, summary="Adjust the house's float")
async def adjust_house(request: Call, data: JSONBody[Adjustment]) -> None:
    await request.club.database.write(lambda c: cashier.move(c, request.member, HOUSE, data, request.club.now()))
    request.club.changed("staff")


@get("/me/tickets", guards=needs(), summary="List your tickets")
async def get_tickets(request: Call) -> list[Ticket]:
    return await request.club.database.read(lambda c: ledger.tickets_of(c, request.member.id, request.club.now()))


@get("/members/{player:str}/tickets", guards=_SEE, summary="List a member's tickets")
async def get_member_tickets(request: Call, player: FromPath[str]) -> list[Ticket]:
    return await request.club.database.read(lambda c: ledger.tickets_of(c, player, request.club.now()))


@post("/members/{player:str}/tickets", guards=_CHIPS, status_code=204, summary="Give tickets")
async def issue_tickets(request: Call, player: FromPath[str], data: JSONBody[IssueTickets]) -> None:
    club = request.club
    await club.database.write(lambda c: house.issue_tickets(c, request.member, player, data, club.now()))
    club.changed("session", player)
    club.changed("staff")


@get("/jackpot", guards=needs(tokens="all"), summary="See the jackpot")
async def get_jackpot(request: Call) -> Jackpot:
    return await request.club.database.read(lambda connection: winners.board(connection, request.member.id))


@get("/jackpot/book", guards=_SEE, summary="See the jackpot's book")
async def get_jackpot_book(request: Call) -> JackpotBook:
    return await request.club.database.read(winners.book)


@put("/jackpot/terms", guards=_ROOM, status_code=204, summary="Set the jackpot's terms")
async def set_jackpot_terms(request: Call, data: JSONBody[JackpotTerms]) -> None:
    await request.club.database.write(lambda connection: jackpot.set_terms(connection, data, request.club.now()))
    _tell_of_jackpot(request)


@post("/jackpot/seeds", guards=_ROOM, status_code=204, summary="Seed the jackpot")
async def seed_jackpot(request: Call, data: JSONBody[Seed]) -> None:
    club, owner = request.club, request.member.id
    await club.database.write(
        lambda c: ledger.seed_jackpot(c, data.amount, club.now(), f"seed:{owner}:{data.id}", owner)
    )
    _tell_of_jackpot(request)


@post(
    "/jackpot/hits/{id:int}/rulings",
    guards=needs(Permission.RUN_TABLES),
    status_code=204,
    summary="Rule on a jackpot hit",
)
async def rule_on_hit(request: Call, id: Annotated[int, PathParameter(ge=1, le=2**53)], data: JSONBody[Ruling]) -> None:
    club = request.club
    for player in await club.database.write(lambda c: winners.rule(c, request.member, id, data, club.now())):
        club.changed("session", player)
    _tell_of_jackpot(request)


HANDLERS = [
    set_rate,
    get_house,
    adjust_house,
    get_tickets,
    get_member_tickets,
    issue_tickets,
    get_jackpot,
    get_jackpot_book,
    set_jackpot_terms,
    seed_jackpot,
    rule_on_hit,
]
