"""The running tallies of one player. Each list has a cap, so a dossier is small however long they play."""

from math import log
from operator import sub
from zlib import crc32

from msgspec import Raw, Struct, field, msgpack

from fullring.game import GameId, PlayerId
from fullring.game.durations import HOUR
from fullring.integrity.observation import STARTING_BANDS, Conduct, Deed, Observation, Oddity

Hand = tuple[GameId, int]

MOST_INCIDENTS = 16
"""Of each kind."""
MOST_RIVALS = 24
MOST_POTS = 80
MOST_THOUGHTS = 4000
MOST_BETS = 200
"""Past these three, a tally is halved, so that a long clean past hides nothing."""
MOST_STRAY = 2
"""Anyone plays a poor hand now and then."""
HOURS = 48
EVIDENCE = 5


class Incident(Struct, array_like=True):
    deed: Deed
    clock: int
    """How many hands the player had been dealt."""
    opponents: int
    hand: Hand
    stray: float
    """Both players' `Dossier.strays`."""


class Openings(Struct, array_like=True):
    """Chances to bet first in heads-up pots, by the hand's grade."""

    chances: list[int] = field(default_factory=lambda: [0, 0, 0])
    bets: list[int] = field(default_factory=lambda: [0, 0, 0])

    def add(self, openings: list[tuple[int, bool]]) -> None:
        for grade, bet in openings:
            self.chances[grade] += 1
            self.bets[grade] += bet

    def remove(self, part: "Openings") -> None:
        self.chances = list(map(sub, self.chances, part.chances))
        self.bets = list(map(sub, self.bets, part.bets))


class Rival(Struct, array_like=True):
    """Heads-up pots with one opponent."""

    pots: int = 0
    checked_down: int = 0
    openings: Openings = field(default_factory=Openings)
    checks: list[int] = field(default_factory=lambda: [0, 0, 0])
    """In the pots that were checked down, by grade."""
    hands: list[Hand] = []
    """The latest of those in which either had a good hand."""

    def halve(self) -> None:
        self.pots, self.checked_down = self.pots // 2, self.checked_down // 2
        for counts in (self.checks, self.openings.chances, self.openings.bets):
            counts[:] = [count // 2 for count in counts]


_INCIDENTS, _RIVAL = msgpack.Decoder(list[Incident]), msgpack.Decoder(Rival)


def _packed(value: object) -> Raw:
    return Raw(msgpack.encode(value))


class Pace(Struct, array_like=True):
    sums: list[float] = field(default_factory=lambda: [0.0] * 6)
    """Of 1, x, y, xx, yy and xy, where x is how hard a decision was and y how long it took."""
    bets: int = 0
    instant: int = 0

    def add(self, conduct: Conduct) -> None:
        for x, y in conduct.thoughts:
            n, sx, sy, xx, yy, xy = self.sums
            self.sums = [n + 1, sx + x, sy + y, xx + x * x, yy + y * y, xy + x * y]
        self.bets, self.instant = self.bets + len(conduct.bets), self.instant + sum(conduct.bets)
        if self.sums[0] > MOST_THOUGHTS:
            self.sums = [total / 2 for total in self.sums]
        if self.bets > MOST_BETS:
            self.bets, self.instant = self.bets // 2, self.instant // 2


class Dossier(Struct, omit_defaults=True):
    """Games wait while it is loaded, so its incidents and rivals are unpacked only when a hand touches them."""

    hands: int = 0
    recent: list[int] = []
    entries: list[int] = field(default_factory=lambda: [0] * (len(STARTING_BANDS) - 1))
    """Hands played, by band."""
    deeds: dict[Oddity, int] = {}
    incidents: dict[Oddity, Raw] = {}
    openings: Openings = field(default_factory=Openings)
    rivals: dict[PlayerId, Raw] = {}
    """The one met last comes last."""
    pace: Pace = field(default_factory=Pace)
    hour: int = 0
    hours: int = 0
    """A bit for each hour in which they acted. The lowest is `hour`."""
    together: dict[str, int] = {}
    """Hands beside a player with the same address or device, by "KIND PLAYER"."""

    def incidents_of(self, kind: Oddity) -> list[Incident]:
        return _INCIDENTS.decode(self.incidents[kind]) if kind in self.incidents else []

    def rival(self, other: PlayerId) -> Rival:
        return _RIVAL.decode(self.rivals[other]) if other in self.rivals else Rival()

    def is_new(self, seen: Observation) -> bool:
        """A hand is filed again when someone shows their cards afterwards."""
        name = crc32(f"{seen.game} {seen.number}".encode())
        if name in self.recent:
            return False
        self.recent = [*self.recent[-23:], name]
        return True

    def strays(self, conduct: Conduct) -> float:
        """The logarithm of how much likelier their starting hand is if they would have played any cards at all."""
        if (band := conduct.entered) is None:
            return 0
        dealt = STARTING_BANDS[band + 1] - STARTING_BANDS[band]
        return min(MOST_STRAY, log(dealt * (sum(self.entries) + 10) / (self.entries[band] + 10 * dealt)))

    def add(self, seen: Observation, conduct: Conduct, strays: dict[PlayerId, float]) -> None:
        self.hands += 1
        if conduct.entered is not None:
            self.entries[conduct.entered] += 1
        self.pace.add(conduct)
        for deed in conduct.deeds:
            self.deeds[deed.kind] = self.deeds.get(deed.kind, 0) + 1
            stray = strays[conduct.player] + strays[deed.other]
            incident = Incident(deed, self.hands, len(seen.players) - 1, (seen.game, seen.number), stray)
            self.incidents[deed.kind] = _packed([*self.incidents_of(deed.kind), incident][-MOST_INCIDENTS:])
        if conduct.acted:
            passed = min(HOURS, max(0, seen.at // HOUR - self.hour))
            self.hour, self.hours = max(self.hour, seen.at // HOUR), (self.hours << passed | 1) % 2**HOURS

    def add_pot(self, seen: Observation, own: Conduct, other: Conduct) -> bool:
        """Returns whether this heads-up pot was checked down."""
        rival = self.rival(other.player)
        self.rivals.pop(other.player, None)
        if len(self.rivals) >= MOST_RIVALS:
            # Of those not met lately, the one who looks most ordinary.
            stale = [(player, self.rival(player)) for player in list(self.rivals)[: MOST_RIVALS // 2]]
            del self.rivals[min(stale, key=lambda it: it[1].checked_down ** 2 / it[1].pots)[0]]
        self.openings.add(own.openings)
        rival.openings.add(own.openings)
        rival.pots += 1
        both = [*own.openings, *other.openings]
        if quiet := not any(bet for _, bet in both):
            rival.checked_down += 1
            for grade, _ in own.openings:
                rival.checks[grade] += 1
            if any(grade for grade, _ in both):
                rival.hands = [*rival.hands, (seen.game, seen.number)][-EVIDENCE:]
        if rival.pots > MOST_POTS:
            rival.halve()
            self.openings.remove(rival.openings)  # or the forgotten half would pass for their play against others
        self.rivals[other.player] = _packed(rival)
        return quiet

    def add_together(self, kind: str, other: PlayerId) -> int:
        key = f"{kind} {other}"
        count = self.together.pop(key, 0) + 1
        self.together = dict([*self.together.items(), (key, count)][-MOST_RIVALS:])
        return count

    def clear(self, other: PlayerId | None) -> None:
        """Drop what staff have judged: all that concerns one opponent, or with None, the player alone."""
        if other is None:
            self.pace, self.hours = Pace(), 0
            return
        self.openings.remove(self.rival(other).openings)
        self.rivals.pop(other, None)
        for kind in self.incidents:
            incidents = self.incidents_of(kind)
            self.incidents[kind] = _packed([it for it in incidents if it.deed.other != other])
            self.deeds[kind] -= sum(it.deed.other == other for it in incidents)
