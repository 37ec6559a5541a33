"""The HTTP API's types for tokens and bot accounts."""

from typing import Annotated

from msgspec import Meta, Struct

from fullring.game import PlayerId
from fullring.protocol.api_people import Body, Permission, Typed
from fullring.protocol.api_staff import Groups


class NewToken(Body):
    name: Typed
    scopes: Annotated[list[Permission], Meta(max_length=20)] = []
    """With none, it reads only what every member can, such as the lobby and standings."""
    read_only: bool = False
    days: Annotated[int, Meta(ge=1, le=3660)] | None = None
    """How long it lasts; None until it is revoked."""


class ApiToken(Struct):
    id: str
    name: str
    maker: str
    """A nickname."""
    scopes: list[Permission]
    read_only: bool
    at: int
    expires_at: int | None
    used_at: int | None
    """To within a minute."""


class Secret(Struct):
    id: str
    player: PlayerId
    """As whom it acts."""
    token: str
    """Given only this once."""


class NewBot(Body):
    nickname: Typed
    groups: Groups = []


class Bot(Struct):
    id: PlayerId
    nickname: str
    joined_at: int
    has_token: bool
    used_at: int | None
