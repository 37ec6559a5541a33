"""The HTTP API's types for what otherwise comes by the socket."""

from typing import Any

from msgspec import Struct

from fullring.protocol.api_people import Body, RequestId, Typed


class Glance(Struct):
    now: int
    parts: list[Any]
    """Those of the socket's `snapshot`."""


class Announcement(Body):
    id: RequestId
    text: Typed
