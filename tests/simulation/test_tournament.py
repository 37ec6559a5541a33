from collections import Counter
from statistics import fmean

import pytest
from msgspec import structs
from structlog.testing import capture_logs

from fullring.game import BrokenInvariant, Sheets
from fullring.protocol.api_tournaments import Draft
from fullring.simulation.forecast import forecast
from fullring.simulation.ordeal import Ordeal
from fullring.simulation.rehearsal import GAME, Rehearsal, for_bots
from fullring.simulation.shaky import Injected
from fullring.tournament.letters import Played
from fullring.tournament.places import Places
from fullring.tournament.rebuys import Rebuys
from fullring.tournament.seating import Seating
from fullring.tournament.settings import Level, Structure
from fullring.tournament.stops import Stops
from fullring.tournament.templates import TEMPLATES

FIELDS = (2, 3, 5, 9, 14, 25)


def endure(seeds):
    return sum((Ordeal(seed, FIELDS[seed % len(FIELDS)], mishaps=0.1).endure() for seed in seeds), Counter())


def rehearsal(template, players, seed=1):
    return Rehearsal(for_bots(TEMPLATES[template], players), players, seed)


@pytest.mark.rule("A5", "T9", "T11")
@pytest.mark.parametrize("first", [0, 18])
def test_random_tournaments_end_and_add_up_through_kills_failed_commits_and_faults(first):
    tally = endure(range(first, first + 18))
    assert set(tally) >= {"kills", "failed commits", "injected", "stored letters", "orders", "won", "by-staff"}


@pytest.mark.rule("T9", "T11")
def test_so_does_a_field_of_two_hundred():
    assert Ordeal(3, 200, mishaps=0.02).endure()["hands"] > 100


def test_one_seed_gives_one_ordeal():
    assert endure([4]) == endure([4])


def also(real, harm):
    def broken(self, *arguments):
        real(self, *arguments)
        harm(self, *arguments)

    return broken


def one_more_chip(rebuys, entry, what):
    with rebuys._field.changing(entry):
        entry.chips_coming += 1


def next_level(stops, last_seen, step):
    stops._clock.state.level += 1
    return 0


@pytest.mark.parametrize(
    ("owner", "name", "broken", "complaint"),
    [
        (Seating, "balance", lambda *_: None, "not balanced"),
        (Rebuys, "_deliver", also(Rebuys._deliver, one_more_chip), "chips were bought"),
        (Sheets, "take_changes", lambda sheets, real=Sheets.take_changes: real(sheets)[:20], "not stored|failed"),
        (Stops, "resume", next_level, "a restart changed"),
        (Places, "place", lambda places, entry: entry.out and entry.out + 1, "was due"),
    ],
)
def test_it_notices_broken_code(monkeypatch, owner, name, broken, complaint):
    monkeypatch.setattr(owner, name, broken)
    with pytest.raises(BrokenInvariant, match=complaint):
        endure(range(5, 120, 6))


def test_a_table_closes_although_the_commit_that_closed_it_failed():
    played = rehearsal("sit-and-go", 2)
    world, table = played.world, f"{GAME}-t1"
    while world.room.machine(table) or not played.director.venue.over:
        world.settle()
        world.now = max(world.now, world.room.next_wake())
        world.room.ring_alarms()
    closing = world.room.seal()
    world.room.failed(closing)
    world.wait(1000)
    assert table not in world.room.listings


def test_a_letter_is_stored_as_it_was_written_whatever_its_reader_did_to_it_before_failing():
    played = rehearsal("sit-and-go", 2)
    world = played.world
    world.settle()
    apply = played.director.apply

    def failing(command, step):
        if isinstance(command, Played):
            next(iter(command.seats.values())).stack += 1500  # as a rebuy would
            raise Injected
        apply(command, step)

    played.director.apply = failing
    with capture_logs():
        while not world.room.faults:
            world.wait(1000)
    world.wait(1000)
    assert (world.room.faults, played.director.venue.field.chips) == (1, 3000)


def test_an_evening_of_twenty_lasts_about_two_hours_and_some_come_late():
    evenings = [rehearsal("freezeout", 20, seed) for seed in range(3)]
    assert any(len(evening.director.venue.field.sheets) < 20 for evening in evenings)
    assert [evening.play().entrants for evening in evenings] == [20] * 3
    assert 105 < fmean(evening.elapsed / 60_000 for evening in evenings) < 180


def test_a_forecast_for_a_large_field_agrees_with_playing_it(monkeypatch):
    monkeypatch.setattr("fullring.simulation.forecast.MOST_RUNS", 3)
    settings = structs.replace(TEMPLATES["freezeout"], structure=Structure((Level(100, 200, minutes=4),)))
    played = Rehearsal(for_bots(settings, 200), 200, 1)
    played.play()
    assert forecast(Draft(settings, 200), 1000).minutes == pytest.approx(played.elapsed / 60_000, rel=0.25)


def test_with_no_time_to_play_a_forecast_goes_by_the_blinds():
    """A million chips are 30 big blinds a little above the 30,000 of level 15."""
    settings = structs.replace(TEMPLATES["freezeout"], structure=Structure((Level(50, 100, minutes=600),)), breaks=None)
    answer = forecast(Draft(settings, 100), cpu_seconds=0)
    assert answer.level == 15
    assert 14 * 600 < answer.minutes < 15 * 600
