"""The public names, given what an analyst has at hand."""

import pickle
from random import Random

import numpy as np
import pytest

from fullring import Hand, Rules, equity, evaluate, icm


def test_cards_may_be_a_list_of_names():
    assert evaluate(["As", "ks", "Q♠", "Js", "10s"]) == evaluate("AsKsQsJsTs")
    assert equity([["Ah", "Kh"], ["Qs", "Qd"]], ["2c", "3c", "4d"]) == equity(["AhKh", "QsQd"], "2c3c4d")


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: evaluate(None), "is not cards"),
        (lambda: evaluate(b"23 !#"), "is not cards"),
        (lambda: evaluate(["AsKs", "Qs", "Js", "Ts", "9s"]), "is not one card"),
        (lambda: evaluate(["As", "as", "Qs", "Js", "Ts"]), "As appears twice"),
        (lambda: equity([1, 2]), "is not cards"),
        (lambda: equity(None), "as a list"),
        (lambda: icm([5, 3], {1: 50, 2: 30}), "in order"),
        (lambda: icm({5, 3}, [50]), "in order"),
        (lambda: icm(5, [50]), "in order"),
        (lambda: Hand(Rules(), 200), "as a list"),
        (lambda: Hand(Rules(), [9, 9], rng=np.random.default_rng(1)), "random.Random"),
        (lambda: Rules(big_blind_ante="no"), "True or False"),
    ],
)
def test_a_wrong_kind_of_value_names_its_cause(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()


def test_settings_may_be_numpy_values():
    rules = Rules(ante=np.int64(2), big_blind_ante=np.True_)
    assert rules.big_blind_ante is True
    assert Hand(rules, [9, 9], first_street=np.int64(0)).stacks == [5, 8]


@pytest.mark.parametrize("seed", range(20))
def test_a_pickled_hand_plays_on_alike(seed):
    rng = Random(seed)
    hand = Hand(Rules("omaha-hi-lo", "pot-limit", ante=1), [rng.randint(1, 40) for _ in range(4)], rng=rng)
    while hand.actor is not None:
        both = hand, pickle.loads(pickle.dumps(hand))
        raising, folding = hand.max_raise_to and rng.random() < 0.3, rng.random() < 0.2
        for one in both:
            one.raise_to(one.max_raise_to) if raising else one.fold() if folding else one.call()
        states = [(h.actor, h.stacks, h.board, h.result) for h in (*both, pickle.loads(pickle.dumps(hand)))]
        assert states[0] == states[1] == states[2]
