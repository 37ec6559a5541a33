"""The ring of seats, and what players may change about their own."""

from collections.abc import Collection, Iterator

from msgspec import Struct

from fullring.game import PlayerId, Refusal, is_api_bot
from fullring.table.seat import Seat
from fullring.table.views import Seating, SeatStatus, SeatView


class Seats(Struct):
    ring: list[Seat | None]

    def __getitem__(self, number: int) -> Seat:
        seat = self.ring[number]
        if seat is None:
            raise LookupError(f"seat {number} is empty")
        return seat

    def taken(self) -> Iterator[tuple[int, Seat]]:
        return ((number, seat) for number, seat in enumerate(self.ring) if seat)

    def people(self) -> list[Seat]:
        return [seat for seat in self.ring if seat and not seat.bot]

    def present(self) -> list[Seat]:
        return [seat for seat in self.ring if seat and not seat.arriving]

    def free(self) -> list[int]:
        return [number for number, seat in enumerate(self.ring) if seat is None]

    def roomiest(self) -> int:
        """The free seat that is farthest from the nearest player."""
        size, taken = len(self.ring), [number for number, _ in self.taken()]
        return max(self.free(), key=lambda n: min((min((n - t) % size, (t - n) % size) for t in taken), default=0))

    def number_of(self, player: PlayerId | None) -> int | None:
        for number, seat in enumerate(self.ring):
            if seat and seat.player == player:
                return number
        return None

    def find(self, player: PlayerId | None) -> Seat | None:
        number = self.number_of(player)
        return None if number is None else self.ring[number]

    def of(self, player: PlayerId | None) -> Seat:
        seat = self.find(player)
        if seat is None:
            raise Refusal("not-seated")
        return seat

    def view(self, dealt_in: Collection[PlayerId] | None) -> Seating:
        """`dealt_in` is None when there is no hand on the felt."""

        def status(seat: Seat) -> SeatStatus:
            if seat.leaving:
                return "leaving"
            if seat.away:
                return "away"
            return "playing" if dealt_in is None or seat.player in dealt_in else "waiting"

        return Seating(
            len(self.ring),
            [
                SeatView(
                    number,
                    seat.player,
                    seat.nickname,
                    seat.bot or is_api_bot(seat.player),
                    seat.stack,
                    status(seat),
                    seat.online,
                )
                for number, seat in self.taken()
                if not seat.arriving
            ],
        )
