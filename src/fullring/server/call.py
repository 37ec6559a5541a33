"""A request to the API, once the gate has let it in."""

from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

from litestar import Request, Response
from litestar.connection import ASGIConnection
from litestar.datastructures import Cookie
from litestar.handlers import BaseRouteHandler
from msgspec import Struct, field

from fullring.accounts import Member, Permission
from fullring.accounts.sessions import SESSION_LIFE
from fullring.club import Club
from fullring.game import Refusal
from fullring.server.forecasts import Forecasts
from fullring.server.gate import Gate, Visitor
from fullring.server.limits import Limits
from fullring.server.reach import Reach, is_loopback

T = TypeVar("T")


class Site(Struct):
    club: Club
    gate: Gate
    reach: Reach
    limits: Limits
    loopback_only: bool
    """Kept, as finding it out asks the operating system."""
    forecasts: Forecasts = field(default_factory=Forecasts)


class Call(Request[Any, Any, Any]):
    @property
    def site(self) -> Site:
        site: Site = self.app.state["site"]
        return site

    @property
    def club(self) -> Club:
        return self.site.club

    @property
    def visitor(self) -> Visitor:
        visitor: Visitor = self.scope["user"]
        return visitor

    @property
    def member(self) -> Member:
        return _signed_in(self.visitor)

    @property
    def from_this_machine(self) -> bool:
        """True of the host's own programs, but not of a tunnel that ends here."""
        relayed = self.site.reach.public_url or "x-forwarded-for" in self.headers
        return not relayed and is_loopback(self.visitor.address)

    def with_cookie(self, content: T, token: str | None) -> Response[T]:
        """A reply that sets the session cookie, or with None removes it."""
        life = 0 if token is None else SESSION_LIFE // 1000
        # Lax, because an invitation is opened from another app and must find the player signed in.
        cookie = Cookie(self.site.gate.cookie_name, value=token or "", max_age=life, httponly=True, samesite="lax")
        return Response(content, cookies=[cookie])


def _signed_in(visitor: Visitor) -> Member:
    if visitor.member is None:
        raise Refusal("awaiting-approval" if visitor.session else "signed-out")
    return visitor.member


Guard = Callable[[ASGIConnection[Any, Any, Any, Any], BaseRouteHandler], Awaitable[None]]


def needs(*any_of: Permission) -> list[Guard]:
    """Guards for a route that only members may use. They run before the body is read."""

    async def guard(connection: ASGIConnection[Any, Any, Any, Any], _: BaseRouteHandler) -> None:
        member = _signed_in(connection.user)
        if any_of and not any(map(member.may, any_of)):
            raise Refusal("forbidden")

    return [guard]
