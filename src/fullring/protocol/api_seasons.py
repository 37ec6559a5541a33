"""The HTTP API's types for seasons and their leaderboards (F11)."""

from datetime import date
from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from fullring.game import GameId, PlayerId
from fullring.protocol.api_people import Body, RequestId, Typed
from fullring.protocol.api_staff import Groups

PlacePoints = Annotated[int, Meta(ge=0, le=10_000)]


class Scoring(Body):
    kind: Literal["field", "outlasted", "table"] = "field"
    """`field`: 100 times the square root of entries over place. `outlasted`: 1, and 1 for each entry below."""
    table: Annotated[list[PlacePoints], Meta(max_length=200)] = []
    """From first place down."""
    others: PlacePoints = 0
    """For each place below the table."""


class SeasonRules(Body):
    name: Typed
    first_day: date
    last_day: date
    """A tournament counts by the day on which it started, on the room's clock."""
    groups: Groups = []
    """If given, only these groups' tournaments count, and only their members see the season."""
    name_has: Typed = ""
    picked: Annotated[list[Annotated[GameId, Meta(max_length=40)]], Meta(max_length=1000)] | None = None
    """If given, exactly these count, whatever the other rules say."""
    twisters: bool = False
    least_entries: Annotated[int, Meta(ge=2, le=20_000)] = 2
    scoring: Scoring = field(default_factory=Scoring)
    best: Annotated[int, Meta(ge=1, le=1000)] | None = None
    """How many of each player's results count; None for all."""


class NewSeason(Body):
    id: RequestId
    rules: SeasonRules


class SampleField(Struct):
    entries: int
    points: list[int]
    """For the first places."""
    last: int


class SeasonPreview(Struct):
    tournaments: int
    """How many that have ended would count."""
    samples: list[SampleField]


class Candidate(Struct):
    """A tournament that has ended, for the host to pick."""

    game: GameId
    name: str
    started: int
    entries: int


class Leader(Struct):
    rank: int
    """Equal points share it."""
    player: PlayerId
    nickname: str
    points: float
    played: int
    wins: int


class Season(Struct):
    id: int
    rules: SeasonRules
    state: Literal["upcoming", "running", "over"]
    tournaments: int
    players: int
    leaders: list[Leader]
    """The first few who share first place: its winners, once it is over."""
    own: Leader | None


class Seasons(Struct):
    seasons: list[Season]
    """The last to end first."""
    total: int
    page_size: int


class Leaderboard(Struct):
    season: Season
    rows: list[Leader]
    total: int
    """Who match the search."""
    page_size: int


class SeasonResult(Struct):
    game: GameId
    name: str
    started: int
    entries: int
    place: int
    tied: bool
    points: float
    counts: bool
    """False if it is not among the player's best."""


class SeasonResults(Struct):
    results: list[SeasonResult]
    """The latest first."""
    total: int
    page_size: int
    private_points: float
    """From tournaments that the member who asks may not see."""
