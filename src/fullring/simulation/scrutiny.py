"""What must hold of any tournament. Each check raises `BrokenInvariant`."""

from collections import Counter

from fullring.game import BrokenInvariant, Command, GameId, Machine, Step
from fullring.room import Room
from fullring.tournament.director import Director
from fullring.tournament.letters import Played, Roster
from fullring.tournament.result import Result
from fullring.tournament.seating import SHORT_BY
from fullring.tournament.table import TournamentTable


class WatchedDirector(Director):
    """Checks each hand that it hears of, and each that it orders."""

    def apply(self, command: Command, step: Step) -> None:
        venue = self.venue
        if isinstance(command, Played) and venue.running:
            chart, stacks = venue.charts[command.table], {id: seat.stack for id, seat in command.seats.items()}
            if not chart.playing or sum(stacks.values()) != sum(venue.field[id].seat.stack for id in stacks):
                raise BrokenInvariant(f"the chips of table {command.table} do not add up")
        super().apply(command, step)
        for _, letter in step.letters:
            if isinstance(letter, Roster) and letter.deal:
                counts, size = [chart.count for chart in venue.charts], len(letter.chairs)
                spare = sum(counts) <= (len(counts) - 1) * venue.settings.seats
                if spare or not max(counts) - SHORT_BY < size <= min(counts) + 1:
                    raise BrokenInvariant(f"a table of {size} deals while the tables are not balanced: {counts}")


def check_seats(director: Director, room: Room) -> None:
    """Each entry has one seat at most, and its table gives it the stack that the director does."""
    venue, field = director.venue, director.venue.field
    seated = Counter(id for chart in venue.charts for id in chart.taken().values())
    due = {entry.id for entry in field if entry.status == "playing" and entry.chips}
    if venue.running and (max(seated.values(), default=1) > 1 or not due <= set(seated)):
        raise BrokenInvariant("an entry has two seats or none")
    for chart in venue.charts:
        table = room.machine(venue.table_id(chart.number))
        if isinstance(table, TournamentTable) and chart.playing:
            there = {number: (seat.player, seat.stack) for number, seat in table.table.seats.taken()}
            if there != {number: (field[id].player, field[id].seat.stack) for number, id in chart.taken().items()}:
                raise BrokenInvariant(f"table {chart.number} and the director disagree")


def check_chips(director: Director) -> None:
    """Those in play are those that were bought, as long as staff have removed nobody."""
    settings, field = director.venue.settings, director.venue.field
    rebuys = sum(max(entry.rebuys for entry in field.of(player)) for player in {entry.player for entry in field})
    add_ons = sum(entry.add_on_answered for entry in field) * (settings.add_on.chips if settings.add_on else 0)
    bought, in_play = (field.entrants + rebuys) * settings.stack + add_ons, sum(entry.chips for entry in field.live())
    if not bought == in_play == field.chips:
        raise BrokenInvariant(f"{bought} chips were bought, {in_play} are in play and {field.chips} are counted")


def check_result(result: Result) -> None:
    """Everyone has one place, but for those whom a cancellation found playing. Ties leave out the next places."""
    places = Counter(finisher.place for finisher in result.finishers)
    due = 1 + (places.pop(None, 0) if result.cancelled else 0)
    for place in sorted(places, key=lambda place: place or 0):
        if place != due:
            raise BrokenInvariant(f"place {place} was given where {due} was due")
        due += places[place]
    if due != result.entrants + 1:
        raise BrokenInvariant(f"{due - 1} of {result.entrants} entries have a result")
    if not result.cancelled and sum(finisher.prize for finisher in result.finishers) != result.pool:
        raise BrokenInvariant("the prizes are not the pool")


def check_restored(live: Machine, stored: Machine) -> None:
    if _whole(live) != _whole(stored):
        raise BrokenInvariant(f"{live.id} was not stored as it stood")


def moment(machine: Machine | None) -> object:
    """What a restart must leave as it was; None for a table between hands, whose players may be moved at once."""
    if isinstance(machine, Director) and machine.venue.running:
        return machine.venue.clock.state.level
    if isinstance(machine, TournamentTable) and (dealer := machine.table.dealer).in_play and dealer.deal:
        return dealer.state.hands, dealer.deal.hand.stacks, dealer.deal.holes
    return None


def check_resumed(game: GameId, before: object, machine: Machine | None) -> None:
    if None not in (before, after := moment(machine)) and before != after:
        raise BrokenInvariant(f"a restart changed {game} from {before} to {after}")


def _whole(machine: Machine) -> list[object]:
    parts: list[object] = [machine.checkpoint(), machine.view(None), machine.balances()]
    if isinstance(machine, Director):
        venue = machine.venue
        parts += [list(venue.field), list(venue.charts), list(venue.notices)]
        parts += [{name: total for name, total in vars(venue.field).items() if isinstance(total, int)}]
    return parts
