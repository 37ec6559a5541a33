"""Wall screens and their links, and the conduct rules."""

from litestar import delete, get, post, put
from litestar.params import FromPath, JSONBody

from fullring.accounts import Permission, conduct, wall_links
from fullring.club import wall
from fullring.protocol.api_floor import Conduct
from fullring.protocol.api_wall import NewWallLink, SharedWallLink, WallClock, WallLink, WallLists
from fullring.server.call import Call, needs
from fullring.server.qr import qr_image

_FLOOR = needs(Permission.RUN_TABLES)


@post("/wall-links", guards=_FLOOR, summary="Make a wall link")
async def make_wall_link(request: Call, data: JSONBody[NewWallLink]) -> SharedWallLink:
    club, staff = request.club, request.member
    id, token = await club.database.write(lambda it: wall_links.issue(it, staff, data.name, club.now()))
    club.changed("staff")
    url = f"{request.site.reach.url}/wall/{token}" + (f"/tournament/{data.tournament}" if data.tournament else "")
    return SharedWallLink(id, url, qr_image(url))


@get("/wall-links", guards=_FLOOR)
async def list_wall_links(request: Call) -> list[WallLink]:
    return await request.club.database.read(wall_links.live_links)


@delete("/wall-links/{id:str}", guards=_FLOOR, summary="Revoke a wall link")
async def revoke_wall_link(request: Call, id: FromPath[str]) -> None:
    await request.club.database.write(lambda connection: wall_links.revoke(connection, id))
    request.club.changed("staff")


@get("/wall/{token:str}", summary="See a wall screen's lists")
async def get_wall_lists(request: Call, token: FromPath[str]) -> WallLists:
    return await wall.wall_lists(request.club, token)


@get("/wall/{token:str}/tournaments/{game:str}", summary="See a wall screen's clock")
async def get_wall_clock(request: Call, token: FromPath[str], game: FromPath[str]) -> WallClock:
    return await wall.wall_clock(request.club, token, game)


@get("/floor/conduct", guards=needs(tokens="all"), summary="Read the conduct rules")
async def get_conduct(request: Call) -> Conduct:
    return Conduct(await request.club.database.read(conduct.conduct_rules))


@put("/floor/conduct", guards=needs(Permission.RUN_ROOM), status_code=204, summary="Change the conduct rules")
async def save_conduct(request: Call, data: JSONBody[Conduct]) -> None:
    await request.club.database.write(lambda connection: conduct.save_conduct_rules(connection, data.text))
    request.club.changed("lobby")


HANDLERS = [
    make_wall_link,
    list_wall_links,
    revoke_wall_link,
    get_wall_lists,
    get_wall_clock,
    get_conduct,
    save_conduct,
]
