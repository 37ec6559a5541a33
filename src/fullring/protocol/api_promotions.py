"""The HTTP API's types for missions (F11) and bonus campaigns (A7)."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from fullring.game import PlayerId
from fullring.money import CurrencyCode, PositiveAmount
from fullring.protocol.api_people import Body, RequestId, Typed
from fullring.protocol.api_staff import Groups

BonusKind = Literal["tournament", "twister", "free-blind"]
Goal = Literal[
    "hands", "raked-hands", "hands-won", "big-hands", "tournaments", "prizes", "final-tables", "wins", "twister-wins"
]
Repeats = Literal["never", "daily", "weekly", "monthly"]
RewardState = Literal["waiting", "given", "withheld"]
RowId = Annotated[int, Meta(ge=1, le=2**53)]
GameNames = Annotated[list[Typed], Meta(max_length=50)]
Price = Annotated[int, Meta(ge=1, le=10**6)]


class NewCampaign(Body):
    id: RequestId
    name: Typed
    kind: BonusKind
    value: PositiveAmount
    budget: PositiveAmount
    """The most that all its tickets together may be worth."""
    currency: CurrencyCode = "chips"
    games: GameNames = []
    """The names of its tournaments or tables. Empty for all that take its kind of ticket."""
    days: Annotated[int, Meta(ge=1, le=90)] = 30
    """How long each ticket lasts."""
    price: Price | None = None
    """Of a ticket, in promotion points. None if they cannot buy one."""


class CampaignChange(Body):
    budget: PositiveAmount
    games: GameNames
    price: Price | None
    open: bool
    """Closing it ends its missions. Tickets that are out stay good."""


class Grant(Body):
    id: RequestId
    players: Annotated[list[Annotated[PlayerId, Meta(max_length=40)]], Meta(max_length=500)] = []
    groups: Groups = []
    count: Annotated[int, Meta(ge=1, le=20)] = 1
    """For each member."""


class Granted(Struct):
    members: int
    left_out: int
    """Who may have no bonus now, or hold too many tickets."""


class Bonus(Struct):
    """A campaign's ticket."""

    campaign: int
    name: str
    kind: BonusKind
    value: int
    currency: str
    games: list[str]
    days: int
    price: int | None


class Campaign(Struct):
    bonus: Bonus
    budget: int
    open: bool
    issued: int
    live: int
    used: int
    expired: int


class NewMission(Body):
    id: RequestId
    name: Typed
    goal: Goal
    target: Annotated[int, Meta(ge=1, le=10**6)] = 1
    repeats: Repeats = "never"
    least_players: Annotated[int, Meta(ge=2, le=20_000)] = 2
    """Dealt into the hand, or entered in the tournament."""
    groups: Groups = []
    points: Annotated[int, Meta(ge=0, le=10**6)] = 0
    campaign: RowId | None = None
    """One of whose tickets it earns."""


class Mission(Struct):
    id: int
    name: str
    goal: Goal
    target: int
    repeats: Repeats
    least_players: int
    groups: list[str]
    points: int
    bonus: Bonus | None


class MissionReport(Struct):
    mission: Mission
    ended_at: int | None
    completed: int


class Shortfall(Struct):
    """Rewards that wait for their tickets."""

    bonus: Bonus
    rewards: int
    cause: Literal["budget", "house", "full"]
    """`full` if their players hold as many tickets as anyone may."""


class Promotions(Struct):
    campaigns: list[Campaign]
    missions: list[MissionReport]


class MissionProgress(Struct):
    mission: Mission
    tally: int
    done: bool
    resets_at: int | None


class Reward(Struct):
    id: int
    at: int
    mission: Mission
    state: RewardState


class PointsLeader(Struct):
    rank: int
    player: PlayerId
    nickname: str
    points: int


class OwnMissions(Struct):
    missions: list[MissionProgress]
    points: int
    """To spend."""
    offers: list[Bonus]
    leaders: list[PointsLeader]
    """By all the points that they have earned, followed by the member who asks if they are not among them."""
    rewards: list[Reward]
    """The latest, and all that wait."""


class Exchange(Body):
    id: RequestId
    price: Price
    """The one that was on show, so that nobody pays a price that changed meanwhile."""


class RewardsSeen(Body):
    through: RowId
