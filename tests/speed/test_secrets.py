"""What a player may not know changes none of their bytes."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fullring.table.views import Acted, BoardDealt, Hole
from tests.cardroom import stack_the_deck
from tests.speed.poolroom import Poolroom

pytestmark = pytest.mark.rule("C13", "H20")


def two_tables(decks, moves):
    """A plays at the first table until they fold or it ends; the other table plays the same moves."""
    with pytest.MonkeyPatch.context() as monkeypatch:
        stack_the_deck(monkeypatch, *decks)
        room = Poolroom("A B C D E F")
        first = room.hand("A")
        assert first.number == 1
        for move in moves:
            if move == "restart":
                room.restart()
                continue
            for number in (1, 2):
                for name in "ABCDEF":
                    if (hand := room.hand(name)) and hand.number == number and hand.turn:
                        room.play(name, hand.turn.min_raise_to or "call" if move == "raise" else move)
                        break
    return room, [player.player for player in first.players].index("A")


@settings(max_examples=30, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(["call"] * 5 + ["raise", "fold", "restart"]), max_size=9), st.integers(0, 2**32))
def test_other_players_cards_and_other_tables_change_no_byte(moves, seed):
    luck = Random(seed)
    deck, other, later = (luck.sample(range(52), 52) for _ in range(3))
    first, position = two_tables([deck, other, later], moves)
    hand = first.hand("A")
    seen = sum(len(event.cards) for event in first.told("A", BoardDealt))
    known = {position, position + 3, *range(6, 6 + seen)}
    hidden = [card for place, card in enumerate(deck) if place not in known]
    luck.shuffle(hidden)
    changed = [card if place in known else hidden.pop() for place, card in enumerate(deck)]
    second, _ = two_tables([changed, luck.sample(range(52), 52), later], moves)
    if not (hand and hand.shown):
        assert second.patrons["A"].frames == first.patrons["A"].frames
    assert second.patrons["rail"].frames == first.patrons["rail"].frames


def test_a_players_own_cards_do_change_their_bytes():
    one, other = (two_tables([Random(seed).sample(range(52), 52)], [])[0] for seed in (1, 2))
    assert one.view("A")[Hole].cards != other.view("A")[Hole].cards


def before_the_small_blinds_turn(folds_ahead, big_blind_waits_too):
    room = Poolroom("A B C D", seats=4)
    small, big, *_ = room.company("A")
    for entry in ("E", "F", f"{big}1" if big_blind_waits_too else "G"):
        room.join(entry)
    if folds_ahead:
        room.fast_fold(small)
    else:
        room.world.new_id()
    room.play(big, "call")
    room.disconnect(small)
    room.connect(small)
    room.world.room.rename(small, "Renamed")
    room.connect(big)
    room.restart()
    return room, small, big


@pytest.mark.parametrize("big_blind_waits_too", [False, True])
def test_no_byte_tells_of_a_fold_before_its_turn(big_blind_waits_too):
    folded, small, big = before_the_small_blinds_turn(True, big_blind_waits_too)
    stayed, *_ = before_the_small_blinds_turn(False, big_blind_waits_too)
    assert folded.hand(small) != stayed.hand(small)
    for name in {*stayed.company(big), "rail"} - {small}:
        assert folded.patrons[name].frames == stayed.patrons[name].frames
    folded.play(big, "call")
    assert folded.told(big, Acted)[-1].kind == "fold"
    assert folded.hand(small).number == 2
