"""The HTTP application: the API under /api, and the browser client everywhere else."""

from typing import Any

from litestar import Litestar, Router
from litestar.datastructures import State
from litestar.openapi import OpenAPIConfig
from msgspec import json

from fullring.club import Club
from fullring.protocol.api_people import Problem
from fullring.server import pages
from fullring.server.call import Call, Site
from fullring.server.defences import Admission, harden
from fullring.server.gate import Gate
from fullring.server.limits import MAX_BODY_BYTES, Limits
from fullring.server.problems import answer_problem
from fullring.server.reach import Reach
from fullring.server.routes import (
    account,
    care,
    cases,
    entrance,
    floor,
    hands,
    house,
    invitations,
    lobby,
    programs,
    promotions,
    sanctions,
    seasons,
    staff,
    tournaments,
    treasury,
    wall,
)


def _api() -> Router:
    modules = (
        entrance,
        account,
        care,
        sanctions,
        cases,
        lobby,
        invitations,
        staff,
        treasury,
        tournaments,
        house,
        floor,
        wall,
        hands,
        programs,
        seasons,
        promotions,
    )
    handlers = [handler for module in modules for handler in module.HANDLERS]
    return Router("/api", route_handlers=handlers, request_class=Call, middleware=[Admission()])


def create_app(club: Club, gate: Gate, reach: Reach) -> Litestar:
    site = Site(club, gate, reach, Limits(club.now), reach.loopback_only)
    return Litestar(
        [_api(), pages.router],
        state=State({"site": site}),
        on_shutdown=[site.forecasts.close, club.odds.close, club.histories.close],
        request_class=Call,
        request_max_body_size=MAX_BODY_BYTES,
        before_send=[harden],
        exception_handlers={Exception: answer_problem},
        openapi_config=None,
        logging_config=None,
    )


def openapi_document() -> dict[str, Any]:
    config = OpenAPIConfig("Fullring", "1", operation_id_creator=lambda handler, *_: handler.handler_name)
    schema = Litestar([_api()], openapi_config=config, logging_config=None).openapi_schema.to_schema()
    document: dict[str, Any] = json.decode(json.encode(schema))
    (problem,), schemas = json.schema_components([Problem], ref_template="#/components/schemas/{name}")
    document["components"]["schemas"] |= schemas
    for operation in (operation for path in document["paths"].values() for operation in path.values()):
        operation["responses"].pop("400", None)  # Litestar's own form of error, which is never sent
        operation["responses"]["default"] = {
            "description": "A refusal",
            "content": {"application/json": {"schema": problem}},
        }
    return document
