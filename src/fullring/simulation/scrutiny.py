"""What must hold of any tournament. Each check raises `BrokenInvariant`."""

from collections import Counter, defaultdict
from collections.abc import Callable
from functools import partial
from typing import ClassVar

from fullring.game import BrokenInvariant, Command, GameId, Machine, PlayerId, Step, StoredSheets
from fullring.room import Room
from fullring.tournament.director import Director, DirectorState
from fullring.tournament.letters import Played, Roster
from fullring.tournament.result import Result
from fullring.tournament.seating import SHORT_BY
from fullring.tournament.table import TournamentTable


class WatchedDirector(Director):
    """Checks each hand that it hears of, each that it orders, and the bags at the end of each day."""

    forfeits: ClassVar[dict[int, int]]
    """By day, the chips of the stacks that were not their players' best. A subclass has it, to outlast restarts."""

    def __init__(self, game: GameId, state: DirectorState, sheets: StoredSheets) -> None:
        super().__init__(game, state, sheets)
        self._days.adjourn = partial(self._bag, self._days.adjourn)  # type: ignore[method-assign]

    def apply(self, command: Command, step: Step) -> None:
        venue = self.venue
        if isinstance(command, Played) and venue.running:
            chart, stacks = venue.charts[command.table], {id: seat.stack for id, seat in command.seats.items()}
            if not chart.playing or sum(stacks.values()) != sum(venue.field[id].seat.stack for id in stacks):
                raise BrokenInvariant(f"the chips of table {command.table} do not add up")
        super().apply(command, step)
        for _, letter in step.letters:
            if isinstance(letter, Roster) and len({it.seat.player for it in letter.chairs}) < len(letter.chairs):
                raise BrokenInvariant("a player's entries share a table")
            if isinstance(letter, Roster) and letter.deal:
                counts, size = [chart.count for chart in venue.charts], len(letter.chairs)
                spare = sum(counts) <= (len(counts) - 1) * venue.settings.seats
                # A table stays open if the only seats for one of its players are beside their other entries.
                spare = spare and len({it.player for it in venue.field.live()}) == venue.field.left
                if spare or not max(counts) - SHORT_BY < size <= min(counts) + 1:
                    raise BrokenInvariant(f"a table of {size} deals while the tables are not balanced: {counts}")

    def _bag(self, adjourn: Callable[[Step], None], step: Step) -> None:
        venue, stacks, heads = self.venue, defaultdict[PlayerId, list[int]](list), Counter[PlayerId]()
        for entry in venue.field:
            if entry.live or entry.status == "bagged":
                stacks[entry.player].append(entry.chips)
                heads[entry.player] += entry.bounty
        best_only = venue.settings.flights and venue.settings.flights.carry == "best-stack"
        due = {player: (max(chips) if best_only else sum(chips), heads[player]) for player, chips in stacks.items()}
        self.forfeits[venue.state.day] = sum(sum(stacks[player]) - chips for player, (chips, _) in due.items())
        adjourn(step)
        bags = [(it.player, (it.chips, it.bounty)) for it in venue.field if it.status == "bagged"]
        if sorted(bags) != sorted(due.items()):
            raise BrokenInvariant(f"the bags hold {bags} where {due} was due")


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


def check_chips(director: Director, forfeits: dict[int, int]) -> None:
    """Those in play or kept for a later day are those that were bought, as long as staff have removed nobody."""
    settings, field = director.venue.settings, director.venue.field
    rebuys = sum(field.rebuys_used(*whose) for whose in {(entry.player, entry.day) for entry in field})
    add_ons = sum(entry.add_on_answered for entry in field) * (settings.add_on.chips if settings.add_on else 0)
    lost = sum(chips for day, chips in forfeits.items() if day < director.venue.state.day)
    bought, held = (field.entrants + rebuys) * settings.stack + add_ons, sum(it.chips for it in field if it.in_it)
    if bought != held + lost or field.chips != sum(entry.chips for entry in field.live()):
        raise BrokenInvariant(f"{bought} chips were bought, {held} held, {lost} forfeited and {field.chips} counted")


def check_bounties(director: Director) -> None:
    """All that was paid for them has been won, or is on a head or in an envelope."""
    field, envelopes = director.venue.field, director.shown.progress().envelopes
    unwon = sum(it.amount * it.left for it in envelopes or ())
    unwon += sum(entry.bounty for entry in field if entry.status != "waiting")
    if envelopes != [] and field.bounty_money != field.bounties_paid + unwon:
        raise BrokenInvariant(f"of {field.bounty_money} in bounties, {field.bounties_paid} are won and {unwon} left")


def check_result(result: Result, unplaced: int) -> None:
    """Each has one place, but for the `unplaced` of Day 1 and those that a cancellation found. Ties skip places."""
    places = Counter(finisher.place for finisher in result.finishers)
    places -= Counter({None: unplaced})
    due = 1 + (places.pop(None, 0) if result.cancelled else 0)
    for place in sorted(places, key=lambda place: place or 0):
        if place != due:
            raise BrokenInvariant(f"place {place} was given where {due} was due")
        due += places[place]
    if due + unplaced != result.entrants + 1:
        raise BrokenInvariant(f"{due + unplaced - 1} of {result.entrants} entries have a result")
    if not result.cancelled and sum(it.prize + it.bounties for it in result.finishers) != result.pool:
        raise BrokenInvariant("the prizes are not the pool")


def check_restored(live: Machine, stored: Machine) -> None:
    if _whole(live) != _whole(stored):
        raise BrokenInvariant(f"{live.id} was not stored as it stood")


def moment(machine: Machine | None) -> object:
    """What a restart must leave as it was; None for a table between hands, whose players may be moved at once."""
    if isinstance(machine, Director) and machine.venue.running:
        return machine.venue.state.day, machine.venue.clock.state.level
    if isinstance(machine, TournamentTable) and (dealer := machine.table.dealer).in_play and dealer.deal:
        return dealer.state.hands, dealer.deal.hand.stacks, dealer.deal.holes
    return None


def check_resumed(game: GameId, before: object, machine: Machine | None) -> None:
    if isinstance(machine, Director) and isinstance(before, tuple) and before[0] < machine.venue.state.day:
        return  # only a hand that the restart made void kept the day from ending, and the next was due
    if None not in (before, after := moment(machine)) and before != after:
        raise BrokenInvariant(f"a restart changed {game} from {before} to {after}")


def _whole(machine: Machine) -> list[object]:
    parts: list[object] = [machine.checkpoint(), machine.view(None), machine.balances()]
    if isinstance(machine, Director):
        venue = machine.venue
        parts += [list(venue.field), list(venue.charts), list(venue.notices)]
        parts += [{name: total for name, total in vars(venue.field).items() if isinstance(total, int)}]
    return parts
