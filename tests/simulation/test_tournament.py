from collections import Counter
from statistics import fmean

import pytest
from msgspec import structs
from structlog.testing import capture_logs

from fullring.bots import decide
from fullring.game import BrokenInvariant, Sheets
from fullring.protocol.api_tournaments import Draft
from fullring.simulation.forecast import forecast
from fullring.simulation.ordeal import Ordeal
from fullring.simulation.rehearsal import GAME, Rehearsal, for_bots
from fullring.simulation.shaky import Injected
from fullring.tournament.bounties import Bounties
from fullring.tournament.field import Field
from fullring.tournament.letters import Played
from fullring.tournament.places import Places
from fullring.tournament.pool import Pool
from fullring.tournament.rebuys import Rebuys
from fullring.tournament.seating import Seating
from fullring.tournament.settings import Bounty, Flights, LaterDay, Level, Structure, TournamentSettings, Window
from fullring.tournament.stops import Stops
from fullring.tournament.templates import TEMPLATES

FIELDS = (2, 3, 5, 9, 3, 14)
EVERYTHING = TournamentSettings(
    "Everything",
    seats=3,
    stack=300,
    structure=Structure((Level(50, 100, minutes=1),)),
    rebuys=1,
    rebuy_window=Window(levels=1),
    entries_at_once=2,
    bounty=Bounty("progressive"),
    flights=Flights("stack-builder", (0,), 1, (LaterDay(5),)),
)


def endure(seeds):
    return sum((Ordeal(seed, FIELDS[seed % len(FIELDS)], mishaps=0.1).endure() for seed in seeds), Counter())


def rehearsal(template, players, seed=1):
    return Rehearsal(for_bots(TEMPLATES[template], players), players, seed)


@pytest.mark.rule("A5", "T9", "T11", "F4", "F6", "F7", "X3", "X5", "X6")
def test_random_tournaments_of_every_format_end_and_add_up_through_kills_failed_commits_and_faults():
    tally = endure(range(24))
    assert set(tally) >= {"kills", "failed commits", "injected", "stored letters", "orders", "won", "by-staff"}
    assert set(tally) >= {"knockout", "progressive", "mystery", "merges", "tickets", "direct seats", "twisters"}
    assert set(tally) >= {"regular", "best-stack", "stack-builder", "boosts"}


@pytest.mark.rule("T9", "T11")
def test_so_does_a_field_of_a_hundred():
    assert Ordeal(1, 100, 0.02, for_bots(EVERYTHING, 100)).endure()["hands"] > 100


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


def a_unit_short(pool, payment, step, real=Pool.settle):
    real(pool, structs.replace(payment, amount=max(payment.ticket, payment.amount - 1)), step)


def as_a_prize(bounties, entry, cash, onto_head, step):
    for number, posting in enumerate(step.postings):
        if posting.reason == "bounty":
            step.postings[number] = structs.replace(posting, reason="prize")


def next_level(stops, last_seen, step):
    stops._clock.state.level += 1
    return 0


@pytest.mark.parametrize(
    ("owner", "name", "broken", "complaint"),
    [
        (Seating, "balance", lambda *_: None, "not balanced"),
        (Rebuys, "_deliver", also(Rebuys._deliver, one_more_chip), "chips were bought"),
        (Sheets, "take_changes", lambda sheets, real=Sheets.take_changes: real(sheets)[:3], "not stored|failed"),
        (Stops, "resume", next_level, "a restart changed"),
        (Places, "place", lambda places, entry: entry.out and entry.out + 1, "was due"),
        (Seating, "may_join", lambda _, entry, chart: None in chart.ring, "share a table"),
        (Field, "merge", lambda *both, real=Field.merge, **_: real(*both, with_chips=False), "bags hold|were bought"),
        (Pool, "settle", a_unit_short, "not its preview"),
        (Bounties, "_pay", also(Bounties._pay, as_a_prize), "the ledger and the result differ"),
    ],
)
def test_it_notices_broken_code(monkeypatch, owner, name, broken, complaint):
    monkeypatch.setattr(owner, name, broken)
    ordeals = (Ordeal(seed, 7, 0.1, for_bots(EVERYTHING, 7)) for seed in range(30))
    with pytest.raises(BrokenInvariant, match=complaint):
        list(map(Ordeal.endure, ordeals))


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


def test_no_hand_is_named_for_a_bot_in_turn(monkeypatch):
    holes = []
    monkeypatch.setattr("fullring.tournament.table.decide", lambda *asked: holes.append(asked[1]) or decide(*asked))
    rehearsal("twister", 3).play(cancel_at=60_000)
    assert {(len(hole.cards), len(hole.high)) for hole in holes} == {(2, 0)}


def test_an_evening_of_twenty_lasts_about_two_hours_and_some_come_late():
    evenings = [rehearsal("freezeout", 20, seed) for seed in range(3)]
    assert any(len(evening.director.venue.field.sheets) < 20 for evening in evenings)
    assert [evening.play().entrants for evening in evenings] == [20] * 3
    assert 105 < fmean(evening.elapsed / 60_000 for evening in evenings) < 180


@pytest.mark.parametrize("name", ["best-stack-forward", "stack-builder"])
def test_bots_spread_over_the_flights_and_some_qualify_twice(name):
    flights = structs.replace(TEMPLATES[name].flights, last_level=1)
    played = Rehearsal(for_bots(structs.replace(TEMPLATES[name], flights=flights, late_registration=None), 12), 12, 1)
    while played.director.venue.state.day < 2:
        played.play_on()
    field = played.director.venue.field
    assert 6 == field.by_day[0] < field.by_day[1] <= 12
    assert any(entry.merged for entry in field)


@pytest.mark.parametrize("name", TEMPLATES)
@pytest.mark.parametrize("players", [2, 500])
def test_each_template_has_a_forecast_even_with_no_time_to_play(name, players):
    assert 5 < forecast(Draft(TEMPLATES[name], players), cpu_seconds=0).minutes < 8 * 60


@pytest.mark.parametrize(("name", "players"), [("twister", 3), ("flighted", 6)])
def test_a_forecast_for_a_small_field_is_the_time_that_its_days_took(monkeypatch, name, players):
    monkeypatch.setattr("fullring.simulation.forecast.MOST_RUNS", 1)
    played = rehearsal(name, players, seed=0)
    played.play()
    assert forecast(Draft(TEMPLATES[name], players), 1000).minutes == round(played.elapsed / 60_000)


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
