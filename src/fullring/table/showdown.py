"""Tells the end of a hand. It is settled already; the pauses let the browser run out an all-in at a human pace."""

from collections.abc import Iterator

from fullring.game import Event
from fullring.hand import Result
from fullring.table import projection
from fullring.table.seated_hand import SeatedHand
from fullring.table.views import BoardDealt, Felt, Pause, Returned, Showed, Won

FLOP = 3


def narrate(deal: SeatedHand, result: Result, beat: int) -> Iterator[Event]:
    seats, final = deal.script.seats, projection.paid_out(deal)
    for position, amount in enumerate(result.returned):
        if amount:
            yield Returned(seats[position], amount)
    for position in result.shown:
        yield Showed(seats[position], deal.holes[position])
    board = final.boards[0]
    out = len(board) if result.faced_up_at is None else result.faced_up_at
    while out < len(board):
        yield Felt(projection.running_out(deal, out))
        yield Pause(beat)
        street = board[out : max(out + 1, FLOP)]
        out += len(street)
        yield BoardDealt(0, street)
        if out == len(board):
            yield Felt(projection.running_out(deal, out))
            yield Pause(beat // 2)
    shown = {hand.seat: hand for hand in final.shown}
    for win in final.wins:
        hand = shown.get(win.seat)
        yield Won(win, (hand.low if win.low else hand.high)[win.board] if hand else None)
    yield Felt(final)
