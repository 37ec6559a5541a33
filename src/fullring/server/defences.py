"""What every request passes on its way in, and every reply on its way out."""

from hmac import compare_digest

from litestar.config.csrf import CSRFConfig
from litestar.datastructures import Headers, MutableScopeHeaders
from litestar.middleware import ASGIMiddleware
from litestar.middleware.csrf import CSRF_SECRET_LENGTH, CSRFMiddleware, generate_csrf_hash
from litestar.types import ASGIApp, Message, Receive, Scope, Send

from fullring.game import Refusal
from fullring.server.call import Call, Site, needs_of
from fullring.server.gate import bearer
from fullring.server.limits import network

# The defence is that another site cannot read the cookie to copy it into the header. The signature adds nothing, as
# any visitor is handed a signed token. So all rooms sign alike, and the cookie outlives a restart and serves every
# room on a host.
CSRF = CSRFConfig(secret="fullring")

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; font-src 'self'; "
    "media-src 'self'; connect-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'self'; "
    "frame-ancestors 'none'"
)
_HEADERS = {
    "content-security-policy": _POLICY,
    "x-content-type-options": "nosniff",
    "x-frame-options": "DENY",
    "referrer-policy": "same-origin",  # a link's token is in its path
    "cross-origin-resource-policy": "same-origin",
    "permissions-policy": "camera=(), microphone=(), geolocation=()",
}


def _is_our_token(token: str) -> bool:
    value, signature = token[:CSRF_SECRET_LENGTH], token[CSRF_SECRET_LENGTH:]
    return token.isascii() and compare_digest(signature, generate_csrf_hash(value, CSRF.secret))


class Admission(ASGIMiddleware):
    async def handle(self, scope: Scope, receive: Receive, send: Send, next_app: ASGIApp) -> None:
        call = Call(scope)
        headers = {name: ("; " if name == "cookie" else ",").join(call.headers.getall(name)) for name in call.headers}
        visitor = scope["user"] = await call.site.gate.admit(headers, call.client.host if call.client else "")
        by_token = bearer(headers) is not None
        if visitor.session:  # a runaway script must not use up its maker's allowance
            call.site.limits.members.take(visitor.member.id if visitor.member and not by_token else visitor.session)
        elif not call.from_this_machine:
            call.site.limits.strangers.take(network(visitor.address))
        if by_token:
            if visitor.member is None:
                raise Refusal("token-invalid")
            if call.method != "GET" and needs_of(call.route_handler) is None:  # the ways in, which give a cookie
                raise Refusal("not-by-token")
            await next_app(scope, receive, send)
            return
        # Other programs on this host use the same cookie name. Litestar would keep their token, and then refuse it.
        if not _is_our_token(call.cookies.get(CSRF.cookie_name, "")):
            call.cookies.pop(CSRF.cookie_name, None)
        if call.method not in CSRF.safe_methods and not _is_our_token(headers.get(CSRF.header_name, "")):
            raise Refusal("csrf")
        await CSRFMiddleware(next_app, CSRF)(scope, receive, send)


def _over_https(site: Site, scope: Scope) -> bool:
    """The host may also use a public room by its plain local address, where a Secure cookie would be dropped."""
    asked = Headers.from_scope(scope)
    page = asked.get("origin") or asked.get("referer", "")
    return page.startswith("https:") or ((site.reach.public_url or "").startswith("https:") and not page)


async def harden(message: Message, scope: Scope) -> None:
    if message["type"] != "http.response.start":
        return
    headers = MutableScopeHeaders.from_message(message)
    headers.update(_HEADERS)
    headers.setdefault("cache-control", "no-store")
    if _over_https(Call(scope).site, scope):
        message["headers"] = [(k, v + b"; Secure" if k == b"set-cookie" else v) for k, v in headers.headers]
