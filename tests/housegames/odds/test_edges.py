"""The edges: against the reference figures, and the file that ships against the code."""

import json
from fractions import Fraction
from math import comb
from pathlib import Path
from random import Random

import numpy as np
import pytest

from fullring.cards import parse_cards
from fullring.housegames.definition import ROWS
from fullring.housegames.odds import casino, switch
from fullring.housegames.odds.edges import (
    HANDS,
    discard_class,
    edges_of,
    hand_class,
    main_table,
    shipped,
    side_bet_value,
)
from fullring.housegames.odds.flops import HOLDS, Deck, FlopSums
from fullring.housegames.odds.spot import Spot, boards_by_row
from fullring.housegames.odds.work import work_out
from fullring.housegames.settings import DEFAULT_RULES, CasinoHoldemPays, HouseGameRules, TexasSwitchPays

pytestmark = pytest.mark.rule("G2")

CASES = json.loads((Path(__file__).parent / "cases.json").read_text())
HOLDEM, SWITCH = CasinoHoldemPays(), TexasSwitchPays()


def edges(pays, **limits):
    return edges_of(HouseGameRules(pays, **limits), shipped()[main_table(pays)])


def openings():
    return [shipped()[SWITCH.ante_bonus].openings[hand_class(hand)] for hand in HANDS]


@pytest.fixture(scope="module")
def deck():
    return Deck(lambda _: None)


@pytest.fixture(scope="module")
def drawn(deck):
    return switch.opening_values(deck, SWITCH.ante_bonus, switched=True)


def test_the_file_has_the_default_tables_and_no_others():
    assert {*shipped()} == {main_table(rules.pays) for rules in DEFAULT_RULES.values()}


def test_casino_holdem_comes_out_exactly_and_as_it_ships():
    steps, known = [], CASES["casino-holdem"]
    odds = work_out(HOLDEM, steps.append)
    assert odds == shipped()[HOLDEM.ante]
    assert Fraction(odds.best_play, odds.deals) == Fraction(known["ante_ev_best_play"])
    assert Fraction(odds.always_calling, odds.deals) == Fraction(known["ante_ev_always_call"])
    assert (odds.spots, odds.folded) == (known["hands_and_flops"], known["of_which_best_folded"])
    assert side_bet_value(HOLDEM.aa, odds.aa_rows, odds.spots) == Fraction(known["aa_ev_never_folding_a_winner"])
    assert (f"{edges(HOLDEM).ante:.6%}", edges(HOLDEM).error) == ("2.157646%", None)
    assert steps == sorted(steps)
    assert 0.5 < steps[-1] < 1


@pytest.mark.parametrize("spot", CASES["casino-holdem"]["spots"], ids=lambda spot: spot["hand"])
def test_the_value_of_a_call(spot):
    value = casino.call_value(HOLDEM.ante, parse_cards(spot["hand"]), parse_cards(spot["flop"]))
    assert value == Fraction(spot["call_ev"])


def test_texas_switch_with_the_discards_dead():
    found = edges(SWITCH)
    assert round(found.ante, 3) == 0.021
    assert 0 < found.error < 0.0005
    assert round(shipped()[SWITCH.ante_bonus].share_switched, 3) == CASES["texas-switch"]["share_switched"]


def test_texas_switch_with_the_discards_back_in_the_deck_after_the_draw(deck, drawn):
    kept = switch.opening_values(deck, SWITCH.ante_bonus, switched=False)
    switching = [drawn.max(axis=1)[~HOLDS[list(hand)].any(axis=0)].mean() for hand in HANDS]
    assert round(-np.maximum(kept.max(axis=1), switching).mean(), 5) == 0.01779
    assert np.allclose([it.kept for it in openings()], kept, atol=1e-5)
    assert np.allclose([it.drawn for it in openings()], drawn, atol=1e-5)


def test_a_discards_effects_are_as_they_ship(deck, drawn):
    (card,) = parse_cards("5h")
    effects = switch.opening_values(deck, SWITCH.ante_bonus, True, [card]) - drawn
    for hand, opening, effect in zip(HANDS, openings(), effects, strict=True):
        if card not in hand:
            assert opening.discard_effects[discard_class(hand, card)] == pytest.approx(1000 * effect, abs=0.51)


def test_a_switch_is_worth_nearly_what_solving_those_discards_gives(deck):
    discards = parse_cards("2c7d")
    live = ~HOLDS[discards].any(axis=0)
    exact = switch.opening_values(deck, SWITCH.ante_bonus, True, discards)[live].max(axis=1).mean()
    assert shipped()[SWITCH.ante_bonus].openings[hand_class(discards)].switch == pytest.approx(exact, abs=0.003)


def test_the_sums_for_all_hands_are_those_of_each_spot(deck):
    dead, chance = parse_cards("9s9h"), Random(1)
    sums = FlopSums(deck, lambda it: [it.wins.astype(np.float32) + 2 * it.losses], dead)
    few_suits = [card for card in range(52) if card & 3 > 1 and card not in dead]
    for cards in (chance.sample(pool, 5) for pool in [few_suits, sorted({*range(52)} - {*dead})] * 30):
        spot = Spot(cards[:2], cards[2:], dead)
        found = sums.on(np.array([cards[2:]]))[0, 0, HANDS.index(tuple(sorted(cards[:2])))]
        assert found == pytest.approx((spot.wins + 2 * spot.losses).sum(), rel=1e-6)


def test_the_bonus():
    known, values = CASES["texas-switch"], [it.bonus(SWITCH) for it in openings()]
    assert sum(kept for kept, _ in values) / len(HANDS) == Fraction(known["bonus_ev_never_switching"])
    assert sum(map(max, values)) / len(HANDS) == Fraction(known["bonus_ev_switching_for_the_bonus"])
    assert edges(SWITCH).side == pytest.approx(-Fraction(known["bonus_ev_switching_for_the_bonus"]))
    kept, switched = switch.bonus_rows()
    assert [[*it.kept_rows, *it.switch_rows] for it in shipped()[SWITCH.ante_bonus].openings] == np.c_[
        kept, switched
    ].tolist()
    sevens = kept[[hand_class(hand) for hand in HANDS]].sum(axis=0) // comb(7, 2)
    assert [comb(52, 7), *sevens] == [CASES["seven_card_counts"][it.replace("-", " ")] for it in ("total", *ROWS)]


def test_discards_take_their_boards_with_them():
    assert boards_by_row(parse_cards("AsKs"), parse_cards("Qs2d"))[0] == 3  # a royal flush on the board
    assert boards_by_row(parse_cards("AsKs"), parse_cards("Qh2d"))[0] == comb(45, 2) + 2


@pytest.mark.parametrize("pays", [CasinoHoldemPays(aa=(25, 8)), TexasSwitchPays(bonus=(50, 40, 20, 8, 6, 4, 3))])
def test_a_side_bet_that_can_be_beaten_counts_for_as_much_as_the_limits_allow(pays):
    wide, narrow = edges(pays), edges(pays, least=100, most=100)
    assert wide.ante == narrow.ante > 0 > wide.side == narrow.side
    assert narrow.ante + narrow.side < narrow.together <= narrow.ante
    assert wide.together == pytest.approx(1000 * wide.side, rel=0.05)
    assert wide.player_has_edge


@pytest.mark.parametrize("pays", [HOLDEM, SWITCH])
def test_the_default_side_bets_are_best_left_alone(pays):
    assert edges(pays).together == edges(pays).ante
    assert not edges(pays).player_has_edge
