from typing import get_args

import pytest

from fullring.cards import VARIANTS
from fullring.hand import LIMITS
from fullring.protocol.socket import decode_frame
from fullring.simulation import Patron
from fullring.table.views import Felt, LimitName, VariantName, Won
from tests.cardroom import Cardroom, stack_the_deck


def test_a_table_offers_every_game_of_the_engine():
    assert (set(get_args(VariantName)), set(get_args(LimitName))) == (set(VARIANTS), set(LIMITS))


@pytest.mark.rule("H7")
@pytest.mark.parametrize(
    ("antes", "posts", "opener", "least"),
    [
        ("each", "B ante 2, C ante 2, A ante 2, B small-blind 5, C big-blind 10", "A", 20),
        ("big-blind", "B small-blind 5, C big-blind 10, C ante 2", "A", 20),
        ("alone", "B ante 2, C ante 2, A ante 2", "B", 10),
    ],
)
def test_each_kind_of_ante(antes, posts, opener, least):
    room = Cardroom("ABC", ante=2, antes=antes)
    assert any(room.deal() and room.hand.button == 0 for _ in range(3))
    assert ", ".join(f"{name} {kind} {amount}" for name, kind, amount in room.posts) == posts
    assert (room.actor, room.hand.turn.min_raise_to) == (opener, least)
    room.finish("call")
    room.world.check_books()


@pytest.mark.rule("H5")
def test_hi_lo_names_both_winning_hands(monkeypatch):
    stack_the_deck(monkeypatch, "Ah Kc 2h Kd 9s Qc 9d Jc 4c 6d 8h Ks Ts")
    room = Cardroom("AB", variant="omaha-hi-lo", limit="pot-limit")
    room.deal()
    room.finish("call")
    assert [
        (won.win.amount, won.hand.category, "".join(card[0] for card in won.hand.cards)) for won in room.events(Won)
    ] == [
        (10, "three-of-a-kind", "KKKT8"),
        (10, "low", "8642A"),
    ]


@pytest.mark.rule("H6")
@pytest.mark.parametrize(("setting", "category"), [(False, "three-of-a-kind"), (True, "straight")])
def test_six_plus_ranks_as_the_table_is_set(monkeypatch, setting, category):
    stack_the_deck(monkeypatch, "As Kd 6d Kh 7c 8d 9h Ks Qc")
    room = Cardroom("AB", variant="six-plus", straight_over_trips=setting)
    room.deal()
    room.finish("call")
    assert [won.hand.category for won in room.events(Won)] == [category]
    room.world.check_books()


def test_an_all_in_shows_each_hands_chances_street_by_street(monkeypatch):
    frames = []

    class Camera(Patron):
        def send(self, frame):
            frames.extend(e.hand for m in decode_frame(frame) for e in getattr(m, "public", ()) if isinstance(e, Felt))
            super().send(frame)

    stack_the_deck(monkeypatch, "As Kh Ad Kd Ks 7c 2h 3s Ac")
    room = Cardroom("AB")
    room.deal()
    room.play(1000)
    room.world.room.watch(room.game, Camera("camera"))
    room.play("call")
    aces = [next(shown.equity for shown in hand.shown if shown.cards == ["As", "Ad"]) for hand in frames]
    assert aces == [*[pytest.approx(0.82, abs=0.005)] * 2, pytest.approx(85 / 990), pytest.approx(2 / 44), 1, None]
