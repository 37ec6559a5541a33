import pytest
from structlog.testing import capture_logs

from fullring.cash.chips import Chips
from fullring.game import BrokenInvariant
from fullring.room.batch import Batch
from fullring.simulation import Night


@pytest.mark.rule("A5", "C15")
def test_ten_thousand_hands_with_crashes_disconnects_and_repeats_add_up():
    tally = Night(seed=2027, mishaps=0.03).play(10_000)
    assert tally.hands >= 10_000
    assert min(tally.crashes, tally.failed_commits, tally.disconnects, tally.repeats) > 50


def test_one_seed_gives_one_night():
    nights = [Night(seed=5, tables=3) for _ in range(2)]
    assert nights[0].play(100) == nights[1].play(100)
    assert nights[0].world.wallet("player2") == nights[1].world.wallet("player2")


def test_it_notices_a_chip_that_comes_from_nowhere(monkeypatch):
    real = Chips._deliver

    def deliver(self, seat, step):
        real(self, seat, step)
        seat.stack += 1

    monkeypatch.setattr(Chips, "_deliver", deliver)
    with pytest.raises(BrokenInvariant, match="its game holds"):
        Night(seed=5, tables=2).play(100)


def test_it_notices_an_acknowledged_action_that_is_lost(monkeypatch):
    real = Batch.write
    monkeypatch.setattr(Batch, "write", lambda self, connection: self.entries.clear() or real(self, connection))
    with pytest.raises(BrokenInvariant, match="did not resume"), capture_logs():
        Night(seed=5, tables=4, mishaps=0.05).play(1000)
