"""The API's OpenAPI document. Who may use each operation is read from its guard, so the two cannot disagree."""

from collections.abc import Sequence
from inspect import getdoc
from typing import Any

from litestar import Litestar, Router
from litestar.handlers import HTTPRouteHandler
from litestar.openapi import OpenAPIConfig
from msgspec import json

from fullring.accounts.member import PERMISSIONS
from fullring.protocol.api_people import Problem
from fullring.server.call import needs_of
from fullring.server.logbook import is_logged
from fullring.server.wording import spelt_out, summary

ABOUT = (
    "Amounts are whole numbers of a currency's smallest unit, and times are milliseconds since 1970. "
    "A refusal has a stable `code`, its `params`, and the `field` that it is about."
)
_TAGS = {
    "app": "Tokens and bots",
    "programs": "Tokens and bots",
    "staff": "Members and settings",
    "travellers": "Tournaments",
    "house": "House games",
}
"""An operation is filed under its module, by this name or else by its own."""
SCHEMES = {
    "token": {"type": "http", "scheme": "bearer", "description": "An API token, made under Manage."},
    "session": {
        "type": "apiKey",
        "in": "header",
        "name": "x-csrftoken",
        "description": "A browser's login cookie, with the value of its `csrftoken` cookie in this header.",
    },
}


def _tag(handler: HTTPRouteHandler) -> str:
    module = handler.fn.__module__.rpartition(".")[2]
    return _TAGS.get(module, spelt_out(module))


def _access(handler: HTTPRouteHandler, method: str) -> dict[str, Any]:
    if (needs := needs_of(handler)) is None:
        tokens = "all" if method == "GET" else "none"
        return {"security": [], "x-access": {"permissions": [], "roles": None, "tokens": tokens, "logged": False}}
    roles = [role for role, held in PERMISSIONS.items() if not needs.any_of or set(held) & set(needs.any_of)]
    scopes, tokens = [[permission.value] for permission in needs.any_of] or [[]], needs.tokens_by(method)
    return {
        "security": [{scheme: it} for scheme in SCHEMES if scheme != "token" or tokens != "none" for it in scopes],
        "x-access": {"permissions": needs.any_of, "roles": roles, "tokens": tokens, "logged": is_logged(handler)},
    }


def describe(api: Router, handlers: Sequence[HTTPRouteHandler]) -> dict[str, Any]:
    config = OpenAPIConfig("Fullring", "1", description=ABOUT, operation_id_creator=lambda it, *_: it.handler_name)
    schema = Litestar([api], openapi_config=config, logging_config=None).openapi_schema.to_schema()
    document: dict[str, Any] = json.decode(json.encode(schema))
    (problem,), schemas = json.schema_components([Problem], ref_template="#/components/schemas/{name}")
    document["components"]["schemas"] |= schemas
    document["components"]["securitySchemes"] = SCHEMES
    document["tags"] = [{"name": tag} for tag in dict.fromkeys(map(_tag, handlers))]
    by_name = {handler.handler_name: handler for handler in handlers}
    for method, operation in (it for path in document["paths"].values() for it in path.items()):
        handler = by_name[operation["operationId"]]
        operation |= {"summary": summary(handler), "tags": [_tag(handler)], **_access(handler, method.upper())}
        if about := getdoc(handler.fn):
            operation["description"] = about
        operation["responses"].pop("400", None)  # Litestar's own form of error, which is never sent
        operation["responses"]["default"] = {
            "description": "A refusal",
            "content": {"application/json": {"schema": problem}},
        }
    return document
