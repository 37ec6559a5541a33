"""The floor as staff see it, and the little of it that players and wall screens do."""

from fullring.floor.premises import Premises
from fullring.floor.seating import Seating, guest_of
from fullring.floor.table import PhysicalTable
from fullring.floor.views import BoardGame, BoardTable, LiveFloor, LiveGame, LiveSeat, LiveTable, MarkerView


def floor_view(premises: Premises, seating: Seating) -> LiveFloor:
    state = premises.state
    games = [
        LiveGame(it.id, it.settings, [*it.tables], [*it.waiting], seating.due(it), [*it.volunteers])
        for it in state.games.values()
    ]
    return LiveFloor(games, [*state.apart], [*state.removed], dict(state.chips_out), len(premises.log))


def table_view(premises: Premises, table: PhysicalTable) -> LiveTable:
    sheet, revisions, reading = table.sheet, premises.state.revisions, table.reading()
    volunteers, seats, markers = premises.game(sheet.game).volunteers, [], []
    for number, seat in table.seats.taken():
        sitting = table.pit.sitting(seat)
        live, dead = table.lineup.dues(sitting)
        seats.append(
            LiveSeat(
                seat=number,
                guest=guest_of(seat),
                stack=seat.stack,
                revision=revisions[seat.player],
                away=seat.away is not None,
                playing_over=table.plays_over(seat.player) is not None,
                volunteer=seat.player in volunteers,
                moving_to=sheet.moving.get(seat.player),
                posts_live=live,
                posts_dead=dead,
                waits=sitting.wait_for_big_blind,
            )
        )
    for it in sheet.markers:
        chips, revision = (it.held[0] if it.held else table.seats[it.seat]).stack, revisions[it.guest.player]
        markers.append(MarkerView(it.guest, it.kind, it.seat, chips, it.until, it.expired, bool(it.held), revision))
    hand, final = reading.view() if reading else None, bool(sheet.hand and sheet.hand.final)
    return LiveTable(
        sheet.number, sheet.game, sheet.recorded, sheet.revision, seats, markers, hand, sheet.last_paid, final
    )


def board(premises: Premises) -> list[BoardGame]:
    return [
        BoardGame(
            id=game.id,
            settings=game.settings,
            tables=[BoardTable(table.number, table.count, len(table.free())) for table in premises.tables(game)],
            waiting=[guest.player for guest in game.waiting],
            nicknames=[guest.nickname for guest in game.waiting],
        )
        for game in premises.state.games.values()
    ]
