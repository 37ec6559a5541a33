"""The live floor. Staff watch it over the socket, as the game `floor`."""

from typing import Annotated

from litestar import Response, get, post
from litestar.params import JSONBody, PathParameter, QueryParameter

from fullring.accounts import Permission, joining
from fullring.accounts.member import member_row
from fullring.club import floor
from fullring.floor.commands import Guest
from fullring.history import write_phh
from fullring.protocol.api_floor import FloorLog, SendOrder, WalkIn
from fullring.server.call import Call, needs

ON_THE_FLOOR = needs(Permission.DEAL, Permission.MOVE_CHIPS)


@post(
    "/floor",
    guards=needs(Permission.DEAL, Permission.MOVE_CHIPS, changes=False),
    status_code=204,
    summary="Open the live floor",
)
async def open_floor(request: Call) -> None:
    """Makes sure that there is a floor to watch."""
    await floor.open_floor(request.club, request.member)


@post(
    "/floor/orders", guards=needs(tokens="all", logged=True), status_code=204, summary="Give an order on the live floor"
)
async def order_floor(request: Call, data: JSONBody[SendOrder]) -> None:
    """A player may join and leave a list. Dealers and cashiers may give the orders of their own work."""
    await floor.order_floor(request.club, request.member, data)


@get("/floor/log", guards=ON_THE_FLOOR, summary="Read the floor's log")
async def get_floor_log(
    request: Call,
    before: Annotated[int | None, QueryParameter(ge=0, le=2**53)] = None,
    player: Annotated[str | None, QueryParameter(max_length=40)] = None,
) -> FloorLog:
    return await floor.floor_log(request.club, request.member, before, player)


@get(
    "/floor/hands/{number:int}/phh",
    guards=needs(Permission.DEAL),
    media_type="application/toml",
    summary="Download a live hand",
)
async def export_live_hand(request: Call, number: Annotated[int, PathParameter(ge=0, le=2**53)]) -> Response[bytes]:
    hand = await request.club.database.read(lambda connection: floor.paid_hand(connection, number))
    saved_as = f'attachment; filename="hand-{number}.phh"'
    return Response(write_phh(hand).encode(), headers={"content-disposition": saved_as})


@get("/floor/guests", guards=ON_THE_FLOOR)
async def find_guests(request: Call, search: Annotated[str, QueryParameter(max_length=100)] = "") -> list[Guest]:
    return await request.club.database.read(lambda connection: floor.find_guests(connection, search))


@post("/floor/guests", guards=needs(Permission.RUN_TABLES, Permission.MOVE_CHIPS), summary="Add a walk-in")
async def add_walk_in(request: Call, data: JSONBody[WalkIn]) -> Guest:
    now = request.club.now()
    row = await request.club.database.write(lambda it: member_row(it, joining.walk_in(it, data.name, now)))
    request.note(player=row.id)
    return Guest(row.id, row.nickname)


HANDLERS = [open_floor, order_floor, get_floor_log, export_live_hand, find_guests, add_walk_in]
