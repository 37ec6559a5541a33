"""One person's session with a room."""

from typing import Any, Self, TypeVar

import httpx
from msgspec import Struct, json

from fullring.cash.settings import CashSettings
from fullring.cash.views import CashListing
from fullring.client.link import Link
from fullring.client.table import RemoteTable
from fullring.client.tournament import RemoteTournament
from fullring.game import GameId, Refusal
from fullring.proof import new_key, read_key
from fullring.protocol.api_lobby import Lobby, Opened, Practice
from fullring.protocol.api_people import Joined, JoinRoom, LogIn, Me, Problem, Session, SetUp
from fullring.protocol.api_staff import Invitation, Invite
from fullring.speed.settings import PoolSettings
from fullring.speed.views import PoolListing
from fullring.table.views import LimitName, VariantName
from fullring.tournament.settings import TournamentSettings
from fullring.tournament.views import TournamentListing

T = TypeVar("T")


def _token(link: str) -> str:
    return httpx.URL(link.strip()).path.rstrip("/").rpartition("/")[2]


class Client:
    """Use it with `async with`. Whatever the room turns down raises `Refusal`."""

    def __init__(
        self, url: str, token: str | None = None, *, check_deals: bool = True, seed_key: str | None = None
    ) -> None:
        """`url` is the room's address, or any link into it. With an API `token`, there is no need to log in.

        `seed_key` signs the seeds, and is new unless given.
        """
        self.seed_key = (new_key() if seed_key is None else read_key(seed_key)).hex()
        self._check_deals = check_deals
        self._http = httpx.AsyncClient(base_url=httpx.URL(url.strip()).join("/api"), timeout=30)
        if token is not None:
            self._http.headers["authorization"] = f"Bearer {token.strip()}".rstrip()
        self._link: Link | None = None

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    async def close(self) -> None:
        if self._link:
            await self._link.close()
        await self._http.aclose()

    async def request(self, method: str, path: str, body: Struct | dict[str, Any] | None = None) -> bytes:
        """Call the HTTP API at a path below /api."""
        if method != "GET" and "authorization" not in self._http.headers and "csrftoken" not in self._http.cookies:
            await self._http.get("/session")
        headers = {"x-csrftoken": self._http.cookies.get("csrftoken") or "", "content-type": "application/json"}
        content = None if body is None else json.encode(body)
        reply = await self._http.request(method, path, content=content, headers=headers)
        if reply.is_error and reply.headers.get("content-type", "").startswith("application/json"):
            problem = json.decode(reply.content, type=Problem)
            raise Refusal.of(problem.code, problem.params, problem.field)
        return reply.raise_for_status().content

    async def set_up(self, link: str, nickname: str, password: str) -> None:
        """Become the owner of a new room, with the link that it printed."""
        await self.request("POST", "/setup", SetUp(_token(link), nickname, password))

    async def log_in(self, nickname: str, password: str) -> None:
        await self.request("POST", "/login", LogIn(nickname, password))

    async def join(self, link: str, nickname: str, *, accept_terms: bool) -> GameId | None:
        """Come in as a guest. Returns the table that the invitation leads to, if any."""
        return (await self._ask("POST", "/join", Joined, JoinRoom(_token(link), nickname, accept_terms))).game

    async def me(self) -> Me:
        """The member, with their wallets."""
        me = (await self._ask("GET", "/session", Session)).me
        if me is None:
            raise Refusal("signed-out")
        return me

    async def lobby(self) -> list[CashListing]:
        return (await self._ask("GET", "/lobby", Lobby)).tables

    async def pools(self) -> list[PoolListing]:
        return (await self._ask("GET", "/lobby", Lobby)).pools

    async def open_pool(self, settings: PoolSettings) -> GameId:
        return (await self._ask("POST", "/pools", Opened, settings)).game

    async def open_table(self, settings: CashSettings) -> GameId:
        return (await self._ask("POST", "/tables", Opened, settings)).game

    async def invite(self, game: GameId | None = None) -> str:
        return (await self._ask("POST", "/invitations", Invitation, Invite(game))).url

    async def practice(self, variant: VariantName = "holdem", limit: LimitName = "no-limit") -> RemoteTable:
        """Sit down against the house bots."""
        return await self.watch((await self._ask("POST", "/practice", Opened, Practice(variant, limit))).game)

    async def watch(self, game: GameId, entry: int = 0) -> RemoteTable:
        """In a Speed pool, each `entry` is one table whose company keeps changing."""
        return await (await self._linked()).watch(RemoteTable, game, entry)

    async def tournaments(self) -> list[TournamentListing]:
        return (await self._ask("GET", "/lobby", Lobby)).tournaments

    async def open_tournament(self, settings: TournamentSettings) -> GameId:
        return (await self._ask("POST", "/tournaments", Opened, settings)).game

    async def tournament(self, game: GameId) -> RemoteTournament:
        return await (await self._linked()).watch(RemoteTournament, game)

    async def _linked(self) -> Link:
        if self._link is None:
            player, key = (await self.me()).id, read_key(self.seed_key) if self._check_deals else None
            url = self._http.base_url.join("/ws")
            sent = self._http.build_request("GET", "/session").headers
            proof = {name: sent[name] for name in ("authorization", "cookie") if name in sent}
            self._link = self._link or Link(
                str(url.copy_with(scheme=url.scheme.replace("http", "ws"))), proof, player, key
            )
        return self._link

    async def _ask(self, method: str, path: str, answer: type[T], body: Struct | None = None) -> T:
        return json.decode(await self.request(method, path, body), type=answer)
