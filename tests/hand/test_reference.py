"""Random hands of all 18 games, action by action beside the plain reference."""

from random import Random

import pytest

from fullring import Hand, Rules
from fullring.cards import VARIANTS
from fullring.hand import LIMITS
from tests.hand.reference import Reference


def random_table(variant, limit, rng):
    players, big = rng.choice([2, 2, 3, 3, 4, 6, VARIANTS[variant].max_players()]), rng.choice([2, 5, 10])
    settings = {"variant": variant, "limit": limit, "small_blind": rng.randint(0, big), "big_blind": big}
    settings |= {"min_bet": big, "ante": rng.choice([0, 0, 1, big]), "straddle": 0, "big_blind_ante": False}
    kind = rng.random()
    if kind < 0.1:
        settings |= {"small_blind": 0, "big_blind": 0, "ante": rng.randint(1, big)}
    elif kind < 0.4 and players > 2 and limit != "fixed-limit":
        settings["straddle"] = rng.choice([2 * big, big + 1, 3 * big])
    settings["big_blind_ante"] = kind >= 0.1 and rng.random() < 0.3
    return settings, [rng.randint(1, big * rng.choice([1, 3, 6, 12, 40])) for _ in range(players)]


def random_action(asked, rng, boldness):
    _, to_call, least, most = asked
    if rng.random() < (0.2 if to_call else 0.04):
        return "fold"
    if least and rng.random() < boldness:
        return rng.choice([least, least, most, rng.randint(least, most)])
    return "call"


def play_both(variant, limit, rng):
    settings, stacks = random_table(variant, limit, rng)
    deck, boldness = rng.sample(VARIANTS[variant].deck, len(VARIANTS[variant].deck)), rng.choice([0.1, 0.3, 0.8])
    hand, reference, action = Hand(Rules(**settings), stacks, deck=deck), Reference(settings, stacks).play(deck), None
    while True:
        story = settings, stacks, hand.actions
        try:
            asked = reference.send(action)
        except StopIteration as end:
            return (hand.actor, hand.stacks, story), (None, end.value, story)
        assert (hand.actor, hand.to_call, hand.min_raise_to, hand.max_raise_to) == asked, story
        action = random_action(asked, rng, boldness)
        if isinstance(action, int):
            hand.raise_to(action)
        else:
            getattr(hand, action)()


@pytest.mark.rule("H7", "H8", "H9", "H10", "H11", "H12", "H13", "H14", "H15", "H16", "H17", "H18")
@pytest.mark.parametrize("limit", LIMITS)
@pytest.mark.parametrize("variant", VARIANTS)
def test_the_engine_plays_as_the_reference(variant, limit):
    rng = Random(variant + limit)
    for _ in range(60 if "omaha" in variant else 600):
        ours, expected = play_both(variant, limit, rng)
        assert ours == expected
