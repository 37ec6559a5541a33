"""Any command at any moment is taken or refused, and never breaks the pool or its books."""

from fractions import Fraction
from random import Random

import pytest

from fullring import ledger
from fullring.cash.commands import AddChips, AutoTopUp, CloseTable, Leave, PauseTable, RemovePlayer, Sit
from fullring.cash.house_rules import Rake
from fullring.speed.commands import FastFold
from fullring.speed.views import InPool
from fullring.table import commands as c
from fullring.table.clock import Timing
from tests.speed.poolroom import Poolroom

pytestmark = pytest.mark.rule("C13", "A5")

NAMES = "ABCDE"


def any_command(room, entry, whim):
    hand = room.hand(entry)
    turn, number = hand.turn.id if hand and hand.turn else 1, hand.number if hand else 0
    likely = [c.Call(turn), c.RaiseTo(turn, whim.randint(1, 60)), FastFold(room.view(entry)[InPool].fast_fold or 1)]
    likely += [Sit(whim.randint(20, 60), pays_in=whim.choice((None, "EUR"))), c.ComeBack(), c.Call(turn)]
    rare = [c.Fold(turn), c.UseTimeBank(turn), c.CallTime(turn), c.ShowCards(number), c.AutoTimeBank(False), Leave()]
    rare += [c.SitOut(whim.choice(("now", "next-hand", "next-big-blind"))), AddChips(20), AutoTopUp(40)]
    return whim.choice(likely if whim.random() < 0.8 else rare)


@pytest.mark.parametrize(
    ("seed", "settings"),
    [
        (1, {"ante": 7, "rake": Rake(cap=30, short_handed=())}),
        (2, {"seats": 2, "small_blind": 10, "timing": Timing(called_seconds=60)}),
        (3, {"seats": 5, "small_blind": 0, "muck": False}),
    ],
)
def test_short_stacks_send_anything_while_wallets_are_being_asked(seed, settings, capsys):
    room = Poolroom(entries=2, min_buy_in=20, max_buy_in=60, coming_back="free", **settings)
    world, whim = room.world, Random(seed)
    world.database.write_now(lambda connection: ledger.set_rate(connection, "EUR", Fraction(7, 3), world.now))
    for name in NAMES:
        world.credit(name, 2000)
        world.credit(name, 300, "EUR")
        room.connect(name)
    for moment in range(400):
        for name, number in whim.sample([(name, number) for name in NAMES for number in (0, 1)] * 2, 12):
            command = any_command(room, f"{name}{number}", whim)
            world.room.submit(room.game, command, room.patrons[name], world.new_id(), number)
        world.wait(whim.choice((0, 300, 2500)))
        assert not world.room.faults
        if moment % 50 == 49:
            room.order(PauseTable(True))
            room.restart()
            world.check_books()
            room.order(PauseTable(False))
        if moment == 300:
            room.order(RemovePlayer("A"))
    assert max(hand.number for name in NAMES for n in (0, 1) if (hand := room.hand(f"{name}{n}"))) > 40
    room.order(CloseTable())
    for name in NAMES:
        room.disconnect(name)
    world.wait(3_600_000)
    assert (room.game in world.room.listings, world.room.faults) == (False, 0)
    assert "journal" not in capsys.readouterr().out
    world.check_books()
