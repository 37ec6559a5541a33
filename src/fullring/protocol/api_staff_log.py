"""The HTTP API's types for the staff log."""

from msgspec import Struct

from fullring.game import GameId, PlayerId


class Particular(Struct):
    label: str
    values: list[str]


class Named(Struct):
    id: PlayerId | None
    nickname: str | None
    """Both are None for a closed account, or an applicant who was turned away."""


class StaffAction(Struct):
    id: int
    at: int
    author: Named
    token: str | None
    """The name of the API token that was used."""
    action: str
    """For programs: the operation's id, or the order's type."""
    words: str
    subject: Named | None
    game: GameId | None
    game_name: str | None
    reason: str
    details: list[Particular]
    confirmed: bool
    """False while it is under way, or if the room failed before it could tell whether the action stood."""


class StaffLog(Struct):
    actions: list[StaffAction]
    """The latest first."""
    older: int | None
    """Pass it as `before` for the next page."""
