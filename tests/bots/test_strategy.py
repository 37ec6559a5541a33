from random import Random
from statistics import fmean, stdev

import pytest

from fullring.bots import decide
from fullring.cards import VARIANTS, parse_cards, shuffled
from fullring.game import Step
from fullring.table import projection
from fullring.table.blinds import move_blinds
from fullring.table.clock import Timing
from fullring.table.commands import Call, Fold, RaiseTo, TimeUp
from fullring.table.dealer import Order
from fullring.table.seat import Seat
from fullring.table.seated_hand import Terms
from fullring.table.table import Table, TableState
from fullring.table.views import Hole, Stakes
from tests.cardroom import stack_the_deck
from tests.history.random_hands import GAMES

NO_LIMIT = Stakes("holdem", "no-limit", 5, 10, 0)


def always_call(turn):
    return Call(turn.id)


def always_raise(turn):
    return RaiseTo(turn.id, turn.min_raise_to) if turn.min_raise_to else Call(turn.id)


def always_all_in(turn):
    return RaiseTo(turn.id, turn.max_raise_to) if turn.max_raise_to else Call(turn.id)


def deal(size, luck, hand, stakes=NO_LIMIT):
    """A person in seat 0, among bots."""
    table = Table(TableState.empty(size), Timing(), decide)
    table.seats.ring[:] = [Seat(str(n), str(n), 1000, 0, bot=n > 0) for n in range(size)]
    table.dealer.start(Order(stakes, move_blinds(range(size), hand % size, True)), Step(0, luck))
    return table


def winnings(person, size, hands, stakes=NO_LIMIT):
    luck = Random(1)
    for hand in range(hands):
        table = deal(size, luck, hand, stakes)
        while not table.dealer.unsettled:
            turn = table.dealer.felt().hand.turn
            table.apply(TimeUp(turn.id) if turn.seat else person(turn), Step(0, luck, "0"))
        table.dealer.deal.settle(Terms())
        yield table.dealer.deal.final_stacks()[table.dealer.deal.script.seats.index(0)] - 1000


@pytest.mark.rule("I3")
@pytest.mark.parametrize("person", [always_call, always_raise, always_all_in])
@pytest.mark.parametrize(("size", "hands"), [(2, 1000), (6, 500)])
def test_bots_beat_a_mindless_player_by_more_than_luck(person, size, hands):
    hands *= 8 if person is always_all_in and size == 2 else 3 if person is always_all_in else 1
    results = list(winnings(person, size, hands))
    assert fmean(results) + 2 * stdev(results) / hands**0.5 < 0


@pytest.mark.parametrize(("variant", "limit"), GAMES)
def test_bots_play_every_game_and_beat_a_caller_at_it(variant, limit):
    assert sum(winnings(always_call, 3, 400, Stakes(variant, limit, 5, 10, 0))) < 0


def opening(monkeypatch, cards, folds_before):
    """What a six-handed bot does with these cards when it is folded to."""
    position, mine = 2 + folds_before, parse_cards(cards)
    deck = [card for card in shuffled(VARIANTS["holdem"].deck, 52, Random(1)) if card not in mine]
    deck.insert(position, mine[0])
    deck.insert(position + 6, mine[1])
    stack_the_deck(monkeypatch, deck)
    table = deal(6, Random(1), 0)
    for _ in range(folds_before):
        turn = table.dealer.felt().hand.turn
        table.apply(Fold(turn.id), Step(0, Random(1), str(turn.seat)))
    hand = table.dealer.felt().hand
    return type(decide(hand, projection.hole(table.dealer.deal, str(hand.turn.seat)), Random(1)))


@pytest.mark.parametrize(
    ("cards", "first_to_act", "on_the_button"),
    [("AsAd", RaiseTo, RaiseTo), ("Kd7c", Fold, RaiseTo), ("7c2d", Fold, Fold)],
)
def test_bots_open_by_strength_and_position(monkeypatch, cards, first_to_act, on_the_button):
    assert (opening(monkeypatch, cards, 0), opening(monkeypatch, cards, 3)) == (first_to_act, on_the_button)


def short_stacked(cards, big_blinds, before):
    """What a bot does at a table of nine after these moves, of which "push" is all-in."""
    table, luck = Table(TableState.empty(9), Timing(), decide), Random(1)
    table.seats.ring[:] = [Seat(str(n), str(n), 10 * big_blinds, 0) for n in range(9)]
    table.dealer.start(Order(NO_LIMIT, move_blinds(range(9), 0, True)), Step(0, luck))
    for move in before:
        turn = table.dealer.felt().hand.turn
        table.apply(always_all_in(turn) if move == "push" else Fold(turn.id), Step(0, luck, str(turn.seat)))
    hand = table.dealer.felt().hand
    action = decide(hand, Hole(1, [cards[:2], cards[2:]], [], [], False), luck)
    return "fold" if isinstance(action, Fold) else "in" if isinstance(action, Call) else action.amount // 10


@pytest.mark.parametrize(
    ("cards", "big_blinds", "before", "does"),
    [
        ("AsQd", 10, [], 10),
        ("Kd7c", 10, [], "fold"),
        ("Kd7c", 10, ["fold"] * 7, 10),
        ("7c2d", 10, ["fold"] * 7, "fold"),
        ("Td8c", 10, ["fold"] * 5, "fold"),
        ("Td8c", 2, ["fold"] * 5, 2),
        ("As7d", 10, ["fold"] * 7 + ["push"], "in"),
        ("As7d", 10, ["push"] + ["fold"] * 7, "fold"),
        ("QsQd", 10, ["push"], "in"),
    ],
)
def test_short_stacks_push_or_fold_by_depth_and_by_where_a_push_came_from(cards, big_blinds, before, does):
    assert short_stacked(cards, big_blinds, before) == does
