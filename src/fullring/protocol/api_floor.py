"""The HTTP API's types for the live floor."""

from typing import Annotated

from msgspec import Meta, Struct

from fullring.floor.commands import FloorOrder
from fullring.floor.views import FloorLine
from fullring.protocol.api_people import RequestId
from fullring.protocol.api_staff import Document


class SendOrder(Struct, forbid_unknown_fields=True):
    id: RequestId
    """Made by the client, so that an order that is sent again takes effect once."""
    order: FloorOrder


class WalkIn(Struct, forbid_unknown_fields=True):
    name: Annotated[str, Meta(max_length=200)]


class FloorLog(Struct):
    lines: list[FloorLine]
    """The latest first."""
    before: int | None
    """For the next page, if there is one."""


class Conduct(Struct, forbid_unknown_fields=True):
    text: Document
    """One rule on each line."""
