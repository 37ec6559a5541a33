"""Hand history (I5)."""

from typing import Annotated, Literal, cast

from litestar import Response, delete, get, post
from litestar.di import NamedDependency, Provide
from litestar.exceptions.http_exceptions import RequestEntityTooLarge
from litestar.params import FromPath, FromQuery, JSONBody, PathParameter, QueryParameter
from litestar.response import Stream

from fullring.archive import sharing
from fullring.archive.playback import playback
from fullring.archive.results import played_games, results
from fullring.archive.scribe import written
from fullring.archive.search import page
from fullring.archive.stored import own_hand
from fullring.club.histories import MOST_FILE_BYTES
from fullring.game import Refusal
from fullring.protocol import api_hands as api
from fullring.server.call import Call, needs
from fullring.server.download import download, saved_as
from fullring.table.views import LimitName, VariantName

Number = Annotated[int, PathParameter(ge=0, le=2**53)]
Whole = Annotated[int | None, QueryParameter(ge=0, le=2**53)]
Typed = Annotated[str, QueryParameter(max_length=100)]
Before = Annotated[str | None, QueryParameter(pattern=r"^[0-9]{1,16}:[0-9]{1,16}:.{1,100}$")]


async def _scope(
    since: Whole = None,
    until: Whole = None,
    money: FromQuery[str | None] = None,
    kind: FromQuery[api.GameKind | None] = None,
    variant: FromQuery[VariantName | None] = None,
    limit: FromQuery[LimitName | None] = None,
    small_blind: Whole = None,
    big_blind: Whole = None,
) -> api.Scope:
    return api.Scope(since, until, money, kind, variant, limit, small_blind, big_blind)


async def _search(
    played: NamedDependency[api.Scope],
    table: Typed = "",
    opponent: Typed = "",
    cards: Typed = "",
    least_pot: Annotated[int | None, QueryParameter(ge=0, le=10**6, description="In big blinds")] = None,
    outcome: FromQuery[Literal["won", "lost"] | None] = None,
    showdown: FromQuery[bool | None] = None,
) -> api.HandSearch:
    return api.HandSearch(played, table, opponent, cards, least_pot, outcome, showdown)


SCOPE = {"played": Provide(_scope)}
SEARCH = SCOPE | {"search": Provide(_search)}


@get("/hands", guards=needs(), dependencies=SEARCH, summary="Search your hands")
async def search_hands(request: Call, search: NamedDependency[api.HandSearch], before: Before = None) -> api.HandPage:
    request.site.limits.histories.take(request.member.id)
    return await request.club.database.read(lambda it: page(it, request.member.id, search, before))


@get("/hands/games", guards=needs(), summary="List the games and stakes that you have played")
async def list_played_games(request: Call) -> list[api.PlayedGame]:
    request.site.limits.histories.take(request.member.id)
    return await request.club.database.read(lambda it: played_games(it, request.member.id))


@get("/hands/results", guards=needs(), dependencies=SCOPE, summary="Read your results and statistics")
async def get_hand_results(request: Call, played: NamedDependency[api.Scope]) -> api.HandResults:
    request.site.limits.histories.take(request.member.id)
    return await request.club.database.read(lambda it: results(it, request.member.id, played))


@get("/hands/export", guards=needs(), dependencies=SEARCH, media_type="text/plain", summary="Export your hands")
async def export_hands(
    request: Call, search: NamedDependency[api.HandSearch], format: FromQuery[api.HandFormat] = "phh"
) -> Stream:
    request.site.limits.histories.take(request.member.id)
    pieces = request.club.histories.export(request.member.id, search, format)
    return await download(pieces, "hands.phhs" if format == "phh" else "hands.txt", "text/plain")


@post(
    "/hands/open",
    guards=needs(changes=False),
    status_code=200,
    request_max_body_size=MOST_FILE_BYTES,
    summary="Open a file of hands",
)
async def open_hand_file(request: Call) -> api.OpenedFile:
    """The body is the file, in PHH or PokerStars text."""
    request.site.limits.histories.take(request.member.id)
    try:
        data = await request.body()
    except RequestEntityTooLarge:
        raise Refusal("too-large", most=MOST_FILE_BYTES) from None
    return cast(api.OpenedFile, await request.club.histories.open(request.member.id, data))


@get("/hands/{game:str}/{number:int}", guards=needs(), summary="Replay one of your hands")
async def get_hand(request: Call, game: FromPath[str], number: Number) -> api.Playback:
    request.site.limits.histories.take(request.member.id)
    return await request.club.database.read(lambda it: playback(own_hand(it, request.member.id, game, number)))


@get(
    "/hands/{game:str}/{number:int}/export", guards=needs(), media_type="text/plain", summary="Export one of your hands"
)
async def export_hand(
    request: Call, game: FromPath[str], number: Number, format: FromQuery[api.HandFormat] = "phh"
) -> Response[str]:
    request.site.limits.histories.take(request.member.id)
    text = await request.club.database.read(
        lambda it: written(game, own_hand(it, request.member.id, game, number), format)
    )
    return Response(text, headers=saved_as(f"hand-{number}.{'phh' if format == 'phh' else 'txt'}"))


@get("/hands/{game:str}/{number:int}/links", guards=needs(), summary="List your links to a hand")
async def list_hand_links(request: Call, game: FromPath[str], number: Number) -> list[api.HandLink]:
    return await request.club.database.read(
        lambda it: sharing.links(it, request.member.id, game, number, request.site.reach.url)
    )


@post("/hands/{game:str}/{number:int}/links", guards=needs(), summary="Share one of your hands")
async def share_hand(request: Call, game: FromPath[str], number: Number, data: JSONBody[api.ShareHand]) -> api.HandLink:
    return await request.club.database.write(
        lambda it: sharing.share(it, request.member.id, game, number, data.own_cards, request.site.reach.url)
    )


@delete("/hands/{game:str}/{number:int}/links", guards=needs(), summary="Stop sharing a hand")
async def withdraw_hand_links(request: Call, game: FromPath[str], number: Number) -> None:
    await request.club.database.write(lambda it: sharing.withdraw(it, request.member.id, game, number))


@get("/shared-hands/{token:str}", guards=needs(), summary="Replay a hand that a member has shared")
async def get_shared_hand(request: Call, token: FromPath[str]) -> api.SharedHand:
    request.site.limits.histories.take(request.member.id)
    return await request.club.database.read(lambda it: sharing.shared_hand(it, token))


HANDLERS = [
    search_hands,
    list_played_games,
    get_hand_results,
    export_hands,
    open_hand_file,
    get_hand,
    export_hand,
    list_hand_links,
    share_hand,
    withdraw_hand_links,
    get_shared_hand,
]
