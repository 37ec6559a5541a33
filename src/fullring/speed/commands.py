"""What can be asked of a Speed pool, beyond what a cash table takes."""

from fullring.cash.commands import (
    AddChips,
    AutoTopUp,
    CloseTable,
    Leave,
    PauseTable,
    RemovePlayer,
    SendHome,
    SetWishes,
    Sit,
)
from fullring.game import Command, Move, RuntimeCommand
from fullring.table.commands import TableCommand

MOST_ENTRIES = 16
"""For one player."""


class FastFold(Move):
    """Fold now, in turn or ahead of it, and go to the next table. `turn` is the `fast_fold` of the entry's view."""


class Tick(Command):
    """The pool's own alarm, for all that is due at its tables and in its queue."""


EntryCommand = Sit | AddChips | AutoTopUp | SetWishes | Leave
PoolOrder = CloseTable | PauseTable | RemovePlayer
PoolCommand = TableCommand | FastFold | EntryCommand | PoolOrder | SendHome | Tick | RuntimeCommand
