"""What a director and its tables tell each other. The director owns seats and stacks; a table plays one hand."""

from msgspec import Struct, field

from fullring.game import Command, GameId, PlayerId, Purchase
from fullring.table.blinds import Positions
from fullring.table.seat import Seat
from fullring.table.views import Stakes
from fullring.tournament.commands import Register
from fullring.tournament.views import Badge, BountyWon, WaitReason


class Chair(Struct):
    badge: Badge
    seat: Seat


class NextDeal(Struct):
    level: int
    stakes: Stakes
    at: Positions


class Roster(Command):
    """Who sits at the table now, and the hand to deal or the reason to wait. Those in a live hand stay as they are."""

    chairs: list[Chair]
    waiting: WaitReason | None
    deal: NextDeal | None = None


class Announce(Command):
    won: list[BountyWon]


class Dismiss(Command):
    """Fold a player who is being taken out of the tournament."""

    player: PlayerId


class BreakTable(Command):
    """Give up any open hand, and close once the last has been on show for this long."""

    linger_ms: int = 0


class Played(Command):
    """A hand is paid, or void."""

    table: int
    seats: dict[int, Seat]
    """By entry."""
    void: bool
    rests_until: int
    beaten_by: dict[int, list[int]] = {}
    """For each entry that lost its chips, those that won the high half of the last pot that it was in."""


class SeatsChanged(Command):
    """Players sat out, came back, lost their connection or the like, which goes with them when they move."""

    table: int
    seats: dict[int, Seat]


class Founder(Struct):
    """Someone who enters a voted tournament as it opens (T18)."""

    player: PlayerId
    nickname: str
    bot: bool = False
    pays_in: str | None = None


class Enter(Purchase):
    """Register someone who need not be the sender, or a person. No socket takes it, and as a letter it may fail."""

    who: Founder
    form: Register = field(default_factory=Register)


class Feeding(Command):
    """From a satellite to its target: on as it opens, and off as it starts."""

    satellite: GameId
    on: bool


class TargetClosed(Command):
    pass


class TournamentOver(Command):
    """For the cash table that voted for it."""

    tournament: GameId


ToTable = Roster | Announce | Dismiss | BreakTable
ToDirector = Played | SeatsChanged | Enter | Feeding | TargetClosed
