from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fullring.money import MAX_AMOUNT
from fullring.table.seated_hand import rules_for
from fullring.tournament.settings import Level, Structure, TournamentSettings
from fullring.tournament.structure import blinds_at, ladder, stakes_at

pytestmark = pytest.mark.rule("T3")
chips = st.integers(0, 300) | st.integers(0, 10**9)
levels = st.builds(lambda a, b, ante: Level(min(a, b), max(a, b, 1), ante), chips, chips, chips)


def amounts(structure, count):
    return [(blinds.small_blind, blinds.big_blind, blinds.ante) for blinds in ladder(structure, count)]


def test_the_default_ladder():
    assert amounts(Structure(), 4) == [(50, 100, 0), (75, 150, 0), (125, 250, 0), (250, 500, 0)]
    multipliers = [1, 1.5, 2.5, 5, 7.5, 10, 15, 20, 30, 50, 75, 100, 150, 200, 300, 500, 750, 1000, 1500]
    assert [blinds.big_blind / 100 for blinds in ladder(Structure(), 19)] == multipliers


def test_a_fraction_of_a_chip_rounds_up_and_antes_climb_too():
    assert amounts(Structure((Level(15, 30, 1),)), 5)[1:] == [(23, 45, 2), (38, 75, 3), (75, 150, 5), (113, 225, 8)]


def test_written_levels_are_kept_and_then_climb_in_round_numbers():
    structure = Structure((Level(35, 70, minutes=20), Level(125, 250, 25, minutes=7)))
    assert amounts(structure, 5) == [(35, 70, 0), (125, 250, 25), (150, 300, 30), (200, 400, 40), (300, 600, 60)]
    assert [(b.level, b.minutes) for b in ladder(structure, 3)] == [(1, 20), (2, 7), (3, 7)]


@settings(derandomize=True, deadline=None, max_examples=40)
@given(st.lists(levels, min_size=1, max_size=3))
def test_blinds_climb_to_the_cap_and_the_engine_takes_every_level(written):
    structure = Structure(tuple(written), big_blind_ante=True)
    for before, after in pairwise(amounts(structure, 105)[len(written) - 1 :]):
        assert all(was <= now <= MAX_AMOUNT for was, now in zip(before, after, strict=True))
        assert after[0] <= after[1]
        assert after[1] > before[1] or after[1] == MAX_AMOUNT
    assert blinds_at(structure, 10**9).big_blind == MAX_AMOUNT
    for level in (1, 5, 10**9):
        stakes = stakes_at(TournamentSettings("T", structure=structure), level)
        assert rules_for(stakes).big_blind == blinds_at(structure, level).big_blind


def test_the_big_blind_pays_the_ante_once_there_is_one():
    structure = Structure((Level(50, 100), Level(100, 200, 200)), big_blind_ante=True)
    tournament = TournamentSettings("T", variant="six-plus", limit="fixed-limit", structure=structure)
    first, second = stakes_at(tournament, 1), stakes_at(tournament, 2)
    assert (first.big_blind_ante, second.big_blind_ante, second.ante) == (False, True, 200)
    assert (second.variant, second.limit) == ("six-plus", "fixed-limit")
