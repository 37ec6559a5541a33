"""What a machine asks of the books. A request is carried out with its command's commit, and answered by a command."""

from fullring.game.messages import Command, GameId, Message, PlayerId, Presence, Rename, Resume
from fullring.game.refusal import Params
from fullring.money import Rate


class Hold(Message):
    """Move money from a player's wallet to the game's holds. The game then takes it or gives it back."""

    player: PlayerId
    amount: int
    currency: str
    note: str
    pays_in: str | None = None
    """The wallet's currency, where it is not the game's (C14)."""
    rate: Rate | None = None
    """The one that this sitting has had so far; None for the room's present rate."""
    reason: str = "buy-in"
    cash: bool = False
    """Paid at the cage, which credits the wallet first."""


class Reserve(Message):
    """Move money from the house's account to the game's holds."""

    amount: int
    currency: str
    note: str
    player: PlayerId = ""
    """Whose command waits for the answer, if anyone's."""
    reason: str = "reserve"


class Wager(Message):
    """A `Hold` of a player's stake and a `Reserve` of the house's cover for it: both, or neither."""

    player: PlayerId
    stake: int
    cover: int
    currency: str
    note: str


class CheckFunds(Message):
    """Refused as a `Hold` would be, and moves nothing."""

    player: PlayerId
    amount: int
    currency: str
    pays_in: str | None = None
    rate: Rate | None = None


class RedeemTicket(Message):
    """Use up a player's ticket, whose value goes to the game's holds (A7)."""

    player: PlayerId
    ticket: int
    kind: str
    currency: str
    values: list[int]
    """It must be worth exactly one of these. A Twister bonus ticket may be worth more."""
    won_for: GameId | None = None
    """If set, it must have been won for this game."""
    name: str = ""
    """The game's, which a bonus ticket's campaign may ask for."""


class IssueTicket(Message):
    """Make a ticket out of money in the game's escrow. It is never refused."""

    player: PlayerId
    kind: str
    value: int
    currency: str
    expires: int
    target: GameId | None
    label: str


class ReturnTicket(Message):
    """Make a redeemed ticket good again, and take its value back out of the game's escrow."""

    player: PlayerId
    ticket: int
    renew: bool = False
    """Where the house caused the return: the ticket then has at least a week to run."""


class ClaimJackpot(Message):
    """Commits have one order, so the first table to claim it wins it (C19)."""

    table: str
    hand: int
    beaten: list[PlayerId]
    winners: list[PlayerId]
    others: list[PlayerId]


Request = Hold | Reserve | Wager | CheckFunds | RedeemTicket | IssueTicket | ReturnTicket | ClaimJackpot


def player_of(request: Request) -> PlayerId:
    """Whom a request is for; empty if it is the game's own."""
    return getattr(request, "player", "")


class Answer(Command):
    request: Request
    refusal: str | None = None
    params: Params = {}
    held: int = 0
    """What now lies in the game's holds for it, in the request's currency."""
    rate: Rate | None = None
    """Of a hold in another currency, which cost the wallet `rate.cost(held)`."""
    shares: dict[PlayerId, int] = {}
    """Of a jackpot."""
    ticket: int | None = None
    """The one issued."""

    @property
    def player(self) -> PlayerId:
        return player_of(self.request)


RuntimeCommand = Resume | Presence | Rename | Answer
"""The commands that every machine takes."""
