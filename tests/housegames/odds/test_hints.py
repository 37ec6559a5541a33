"""Hints, against what the games themselves pay."""

from fractions import Fraction
from itertools import combinations
from statistics import fmean

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.house_games import hinted_edge
from fullring.cards import parse_cards
from fullring.housegames.definition import Ending
from fullring.housegames.odds import casino as holdem
from fullring.housegames.odds import switch
from fullring.housegames.odds.edges import edges_of, main_table, shipped
from fullring.housegames.odds.hints import advise
from fullring.housegames.odds.spot import Spot
from fullring.housegames.round import game_of
from fullring.housegames.settings import DEFAULT_RULES, CasinoHoldemPays, TexasSwitchPays

pytestmark = pytest.mark.rule("G2")

HOLDEM, SWITCH = CasinoHoldemPays((101, 23, 11, 7, 5, 3)), TexasSwitchPays((101, 23, 11, 5))
SHORT_DECKS = [range(52), range(20), range(32, 52), [card for card in range(24, 52) if card & 3 < 2]]
deals = st.sampled_from(SHORT_DECKS).flatmap(st.permutations).map(lambda cards: cards[:12])
few = settings(max_examples=25, deadline=None, derandomize=True)


def paid(pays, bets, choices, hand, board, unseen):
    """The mean result of every way to finish the round, as the game settles it."""
    nets = [
        sum(it.net for it in game_of(pays).settle(Ending(bets, choices, hand, [*board, *runout], list(dealer))))
        for runout in combinations(unseen, 2)
        for dealer in combinations({*unseen} - {*runout}, 2)
    ]
    return Fraction(sum(nets), len(nets))


def dead(cards):
    return sorted({*range(52)} - {*cards})


def hint(table, name="A"):
    pays = table.felt.rules.pays
    return advise(pays, shipped()[main_table(pays)], table.felt.round, table.own(name))


@few
@given(deals)
def test_a_call_is_worth_what_the_game_pays(cards):
    hand, flop, unseen = cards[:2], cards[2:5], cards[5:]
    expected = paid(HOLDEM, {"ante": 1, "call": 2}, ["call"], hand, flop, unseen)
    assert holdem.call_value(HOLDEM.ante, hand, flop, dead(cards)) == expected


@few
@given(deals, st.booleans(), st.integers(1, 3))
def test_the_last_bet_and_the_fold_are_worth_what_the_game_pays(cards, switched, raised):
    hand, board, unseen = cards[:2], cards[2:5], cards[5:11]
    bets, before = {"ante": 1, "switch": 1, "pre-flop": raised}, ["switch"] * switched
    assert switch.spot_values(SWITCH.ante_bonus, Spot(hand, board, dead(cards[:11])), 1 + raised, switched) == {
        "fold": paid(SWITCH, bets, [*before, "fold"], hand, board, unseen[:4]),
        "bet": pytest.approx(paid(SWITCH, bets | {"turn-river": 1}, [*before, "bet"], hand, board, unseen)),
    }


@pytest.mark.parametrize(("hand", "board", "discards"), [("AhKh", "Qh2h", ""), ("3c2d", "KsKh", "3d7s")])
def test_the_post_flop_choice_looks_ahead_to_the_best_last_one(hand, board, discards):
    hand, board, discards = map(parse_cards, (hand, board, discards))
    thirds = [Spot(hand, [*board, card], discards) for card in dead(hand + board + discards)]

    def values(spot, stake):
        return switch.spot_values(SWITCH.ante_bonus, spot, stake, bool(discards))

    ahead = {
        it: fmean(max(values(spot, stake).values()) for spot in thirds) for it, stake in (("check", 2), ("bet", 3))
    }
    assert values(Spot(hand, board, discards), 2) == pytest.approx(ahead)


@pytest.mark.parametrize(
    ("hand", "flop", "best", "call", "side"),
    [("7c2d", "AsKh9h", "fold", -17949 / 11891, -1), ("AhAd", "Kc7d2s", "call", 865 / 517, 7)],
)
def test_a_casino_holdem_hint_counts_the_aa_bet(casino, hand, flop, best, call, side):
    table = casino("casino-holdem", f"3s4s {flop}5d6d {hand}")
    table.bet(side=30)
    advice = hint(table)
    assert (advice.best, advice.exact) == (best, True)
    assert advice.values == pytest.approx({"fold": -130, "call": 100 * call + 30 * side})


@pytest.mark.parametrize(
    ("hand", "side", "best"),
    [("AhAd", 0, "raise-2"), ("7c2d", 0, "switch"), ("Kc7d", 10_000, "switch"), ("Kc7d", 0, "raise-2")],
)
def test_the_opening_hint_weighs_the_bonus(casino, hand, side, best):
    table = casino("texas-switch", f"3s4s Ts9s8h5d6d {hand}")
    table.bet(side=side)
    assert (hint(table).best, hint(table).exact) == (best, False)


def test_hints_cover_each_option_and_know_no_unseen_card(casino):
    def hints(cards):
        table = casino("texas-switch", cards, players="AB")
        for name in "AB":
            table.bet(name, side=50)
        for choice in ("switch", "raise-2", "bet", "bet"):
            advice = hint(table)
            assert [*advice.values] == [option.choice for option in table.own().decision.options]
            yield advice
            table.choose(choice)
            if choice != "switch":
                table.choose(choice, "B")

    first = [*hints("3s4s AhKhQh5d6d 7c2dJhTh 9c9d")]
    assert first == [*hints("AsAd AhKhQh2s2c 7c2dJhTh KsKd")]
    assert first[-1].values == pytest.approx({"fold": -500 + 50 * 50, "bet": 500 - 100 + 100 * 100 + 50 * 50})


@pytest.mark.parametrize(("game", "rounds"), [("casino-holdem", 500), ("texas-switch", 120)])
def test_hinted_play_at_the_real_table_lands_near_the_edge(game, rounds):
    rules = DEFAULT_RULES[game]
    odds = shipped()[main_table(rules.pays)]
    _, (edge, error) = hinted_edge(rules, odds, rounds, seed=1)
    assert error < 0.2
    assert edge == pytest.approx(edges_of(rules, odds).ante, abs=3 * error)
