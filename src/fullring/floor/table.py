"""A physical table: its seats under the cash rules, its markers, and the hand that its dealer is entering."""

from msgspec import Struct, field

from fullring.cash.departures import Departures
from fullring.cash.lineup import Lineup, LineupState
from fullring.cash.pit import Pit, PitState
from fullring.cash.sitting import Sitting
from fullring.floor.commands import Guest, MarkerKind
from fullring.floor.hand import HandEntry
from fullring.floor.reading import Reading
from fullring.game import PlayerId
from fullring.table.seat import Seat
from fullring.table.seated_hand import Script


class Marker(Struct):
    """Its owner keeps the seat, away, unless someone plays over it."""

    guest: Guest
    kind: MarkerKind
    seat: int
    until: int
    expired: bool = False
    played_over: bool = False
    held: tuple[Seat, Sitting] | None = None
    """The owner's place, while another has the chair."""


class HandSheet(Struct):
    script: Script
    entries: list[HandEntry] = []
    open: bool = True
    paid_once: bool = False
    rake: int = 0
    drop: int = 0
    """What the books have had from it."""
    nets: list[int] = []
    """What it has done to each stack."""
    correction: int | None = None
    """The log's line for its latest undo or award."""
    final: bool = False
    """Once one of its players has left their seat or been counted, it cannot be corrected."""


class TableSheet(Struct):
    number: int
    game: int
    recorded: bool
    pit: PitState
    lineup: LineupState = field(default_factory=LineupState)
    revision: int = 0
    markers: list[Marker] = []
    hand: HandSheet | None = None
    moving: dict[PlayerId, int] = {}
    """Those who go to another table when the hand is over."""
    last_paid: int | None = None


class PhysicalTable:
    def __init__(self, sheet: TableSheet, departures: Departures) -> None:
        self.sheet, self.number = sheet, sheet.number
        self.pit = Pit("", sheet.pit)
        self.seats, self.settings = self.pit.seats, self.pit.settings
        self.lineup = Lineup(sheet.lineup, self.pit, departures)

    @property
    def count(self) -> int:
        return len(self.seats.ring) - len(self.seats.free())

    def free(self) -> list[int]:
        """A seat under a marker is taken."""
        return [seat for seat in self.seats.free() if all(marker.seat != seat for marker in self.sheet.markers)]

    def marker_of(self, player: PlayerId) -> Marker | None:
        return next((marker for marker in self.sheet.markers if marker.guest.player == player), None)

    def plays_over(self, player: PlayerId) -> Marker | None:
        number = self.seats.number_of(player)
        return next((marker for marker in self.sheet.markers if marker.held and marker.seat == number), None)

    def seat_of(self, player: PlayerId) -> Seat | None:
        """Also of someone whose chair is being played over."""
        marker = self.marker_of(player)
        return marker.held[0] if marker and marker.held else self.seats.find(player)

    def players(self) -> list[PlayerId]:
        held = [marker.guest.player for marker in self.sheet.markers if marker.held]
        return [seat.player for _, seat in self.seats.taken()] + held

    def in_hand(self, player: PlayerId) -> bool:
        return bool((hand := self.sheet.hand) and hand.open and player in hand.script.players)

    def reading(self, entries: list[HandEntry] | None = None) -> Reading | None:
        hand = self.sheet.hand
        return Reading(hand.script, hand.entries if entries is None else entries, self.settings) if hand else None

    def sit(self, number: int, seat: Seat, sitting: Sitting) -> None:
        """Over a marker, if there is one."""
        for marker in self.sheet.markers:
            if marker.seat == number and marker.guest.player != seat.player:
                marker.held, marker.played_over = self.stand(marker.guest.player, keep_marker=True), True
        self.seats.ring[number], self.pit.sittings[seat.player] = seat, sitting

    def stand(self, player: PlayerId, keep_marker: bool = False) -> tuple[Seat, Sitting]:
        """A chair that was played over goes back to its owner."""
        marker, over, number = self.marker_of(player), self.plays_over(player), self.seats.number_of(player)
        self.fix_last_hand(player)
        self.sheet.moving.pop(player, None)
        if marker and not keep_marker:
            self.sheet.markers.remove(marker)
        if marker and marker.held:
            return marker.held
        place = self.seats.of(player), self.pit.sittings.pop(player)
        self.seats.ring[number or 0] = None
        if over and over.held:
            (owner, sitting), over.held = over.held, None
            self.sit(over.seat, owner, sitting)
        return place

    def fix_last_hand(self, player: PlayerId) -> None:
        if (hand := self.sheet.hand) and player in hand.script.players:
            hand.final = True
