from collections import defaultdict
from datetime import date
from fractions import Fraction
from math import floor, sqrt
from random import Random

import pytest
from msgspec import structs

from fullring.accounts import Member, groups
from fullring.accounts.settings import DEFAULTS, save_settings
from fullring.game import Refusal
from fullring.game.durations import DAY, HOUR
from fullring.protocol.api_books import GroupChange
from fullring.protocol.api_seasons import Scoring
from fullring.seasons.leaderboard import Board
from fullring.tournament.commands import Disqualify
from tests.seasons.league import League
from tests.tournament.arena import percent
from tests.tournament.formats.test_flights import end_the_day, flights, next_day
from tests.tournament.test_deals import accept, terms_for

pytestmark = pytest.mark.rule("F11")
OUTLASTED = {"scoring": Scoring("outlasted")}
NEW_YEAR = 1_798_761_600_000


def test_a_deal_counts_by_its_places_in_a_season_made_afterwards(arena):
    event = arena("ABCD", prizes=percent(50, 30, 20))
    event.clash("AD")
    terms = terms_for(event, "ABC")
    accept(event, terms, "ABC")
    event.restart()
    places = [part.player for part in terms.shares] + ["D"]
    assert League(event.world).points() == dict(zip(places, (200, 141, 115, 100), strict=True))


def test_a_cancelled_or_practice_tournament_does_not_count(arena):
    event = arena("ABC")
    event.clash("AC")
    event.cancel()
    practice = arena("AB", world=event.world, currency="practice")
    practice.clash("AB")
    assert (event.progress.phase, practice.progress.phase) == ("cancelled", "finished")
    assert League(event.world).points() == {}


def test_a_disqualified_player_gets_nothing(arena):
    event = arena("ABC")
    event.do("staff", Disqualify(event.entry("C").id))
    event.fold_round()
    while event.progress.phase == "running":
        event.clash("AB")
    assert League(event.world).points(**OUTLASTED) == {"A": 3, "B": 2}


def test_those_out_on_a_day_1_tie_for_the_last_places(arena):
    event = arena(prizes=percent(70, 30), **flights())
    event.register("ABC")
    event.register("DE", day=1)
    event.begin()
    event.clash("AC")
    end_the_day(event)
    next_day(event)
    event.clash("DE")
    next_day(event)
    while event.progress.phase == "running":
        event.clash("ABD")
    points = League(event.world).points(**OUTLASTED)
    assert (points["A"], points["B"] + points["D"], points["C"], points["E"]) == (5, 7, 1.5, 1.5)


def test_only_a_players_best_entry_scores_and_every_entry_makes_the_field(league):
    league.result("BACA")
    assert league.points(**OUTLASTED) == {"B": 4, "A": 3, "C": 2}


def test_which_tournaments_count(league):
    league.result("AB", name="Sunday MAJOR")
    league.result("CDE", groups=["Friday"])
    twister = league.result("FAB", twister=True)
    old = league.result("EF", at=NEW_YEAR - 1)
    league.result("FE", listed=False)

    def winners(**rules):
        return "".join(sorted(it.player for it in league.look(league.season(**rules), Board.everyone) if it.wins))

    assert [winners(), winners(name_has=" major"), winners(groups=["friday"])] == ["AC", "A", "C"]
    assert [winners(twisters=True), winners(least_entries=3), winners(picked=[old, twister])] == ["ACF", "C", "EF"]
    assert winners(picked=[]) == ""


def test_a_groups_season_outlasts_its_renaming(league):
    id = league.season(groups=["Friday"])
    league.result("AB", groups=["Friday"])
    league.do(groups.change, Member("F", "F", "owner"), GroupChange("Friday", new_name="Saturday"), 0)
    league.result("BA", groups=["Saturday"])
    league.groups["A"] = ["Saturday"]
    season = league.look(id, lambda board: board.summary(0))
    assert (season.rules.groups, season.tournaments, len(season.leaders)) == (["Saturday"], 2, 2)


def test_the_days_are_the_rooms_and_a_tournament_belongs_to_the_one_on_which_it_started(league):
    league.do(save_settings, structs.replace(DEFAULTS, time_zone="Asia/Tokyo"))
    midnight = NEW_YEAR - 9 * HOUR
    for winner, at in zip("ABCD", (midnight - 1, midnight, midnight + DAY - 1, midnight + DAY), strict=True):
        league.result(winner + "F", at=at, ended=at + 3 * HOUR)
    assert {*league.points(last_day=date(2027, 1, 1))} == {*"BCF"}


def test_an_outsider_sees_no_private_tournament_and_no_groups_season(league):
    league.result("AB", name="Open")
    league.result("ABC", name="Secret", groups=["Friday"])
    id = league.season(**OUTLASTED)
    seen = {by: league.look(id, lambda board: board.results("A", 0), by) for by in "BCD"}
    assert {by: ({row.name for row in it.results}, it.private_points) for by, it in seen.items()} == {
        "B": ({"Open", "Secret"}, 0),
        "C": ({"Open", "Secret"}, 0),
        "D": ({"Open"}, 3),
    }
    with pytest.raises(Refusal, match="not-found"):
        league.look(league.season(groups=["Friday"]), Board.everyone, "D")


@pytest.mark.parametrize(
    ("rules", "code"),
    [
        ({"name": " "}, "text-length"),
        ({"last_day": date(2026, 1, 1)}, "season-ends-first"),
        ({"last_day": date.max}, "season-year"),
        ({"scoring": Scoring("table")}, "points-must-fall"),
        ({"scoring": Scoring("table", [5, 6])}, "points-must-fall"),
        ({"scoring": Scoring("table", [5], 6)}, "points-must-fall"),
    ],
)
def test_rules_that_make_no_sense(league, rules, code):
    with pytest.raises(Refusal, match=code):
        league.season(**rules)


@pytest.mark.parametrize("seed", range(12))
def test_totals_and_ranks_agree_with_adding_up_by_hand(league, seed):
    luck, results = Random(seed), defaultdict(list)
    scoring, formula = [
        (Scoring(), lambda place, n: floor(100 * sqrt(n / place) + 0.5)),
        (Scoring("outlasted"), lambda place, n: n + 1 - place),
        (Scoring("table", [9, 5, 5, 2], 1), lambda place, n: [9, 5, 5, 2, 1][min(place, 5) - 1]),
    ][seed % 3]
    for _ in range(8):
        entries, places, best_entry = luck.randint(2, 12), [], {}
        while (place := len(places) + 1) <= entries:
            tied = luck.choices("ABCDEFGHIJ", k=min(luck.choice([1, 1, 2, 3]), entries - place + 1))
            shared = Fraction(sum(formula(place + n, entries) for n in range(len(tied))), len(tied))
            places += [(player, place) for player in tied]
            best_entry = dict.fromkeys(tied, floor(100 * shared + Fraction(1, 2))) | best_entry
        league.result(places)
        for player, points in best_entry.items():
            results[player].append(points)
    best = [None, 1, 3, 50][seed % 4]
    totals = {player: sum(sorted(points, reverse=True)[:best]) for player, points in results.items()}
    id = league.season(scoring=scoring, best=best)
    rows = league.look(id, Board.everyone)
    assert {it.player: (it.points, it.played, it.rank) for it in rows} == {
        player: (total / 100, len(results[player]), 1 + sum(other > total for other in totals.values()))
        for player, total in totals.items()
    }
    assert [it.rank for it in rows] == sorted(it.rank for it in rows)
    shown = league.look(id, lambda board: board.results(rows[0].player, 0)).results
    assert sum(it.points for it in shown if it.counts) == pytest.approx(rows[0].points)
