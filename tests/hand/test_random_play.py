"""Random hands: what must always hold, and PokerKit's second opinion."""

from random import Random

import pokerkit
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fullring import Hand, IllegalAction, Rules
from fullring.cards import VARIANTS, cards_text
from fullring.hand import LIMITS


def state(hand):
    asked = hand.actor, hand.to_call, hand.min_raise_to, hand.max_raise_to
    return asked, hand.stacks, hand.bets, hand.folded, hand.board, hand.pots(), hand.actions, hand.result


def choose(hand, rng):
    roll = rng.random()
    if roll < 0.15 and hand.to_call:
        return ("fold",)
    if roll > 0.7 and hand.min_raise_to:
        return "raise_to", rng.choice([hand.min_raise_to, rng.randint(hand.min_raise_to, hand.max_raise_to)])
    return ("call",)


@pytest.mark.rule("H10", "H16", "H17")
@settings(derandomize=True, deadline=None, max_examples=400)
@given(
    st.builds(
        Rules,
        variant=st.sampled_from(list(VARIANTS)),
        limit=st.sampled_from(list(LIMITS)),
        small_blind=st.integers(0, 4),
        big_blind=st.integers(4, 9),
        ante=st.integers(0, 5),
        big_blind_ante=st.booleans(),
    ),
    st.lists(st.integers(1, 120), min_size=2, max_size=9),
    st.integers(0, 2**32),
)
def test_chips_add_up_and_only_legal_actions_change_anything(rules, stacks, seed):
    rng = Random(seed)
    hand = Hand(rules, stacks, rng=rng)
    while hand.actor is not None:
        before = state(hand)
        assert sum(hand.stacks) + sum(hand.bets) + sum(pot.amount for pot in hand.pots()) == sum(stacks)
        for amount in ((hand.min_raise_to or 1) - 1, (hand.max_raise_to or 0) + 1):
            with pytest.raises(IllegalAction):
                hand.raise_to(amount)
        twin, (verb, *amount) = hand.copy(), choose(hand, rng)
        getattr(twin, verb)(*amount)
        assert state(hand) == before
        getattr(hand, verb)(*amount)
        assert state(hand) == state(twin)
    assert sum(hand.stacks) == sum(stacks)
    assert min(hand.stacks) >= 0
    for award in hand.result.awards:
        assert award.position in hand.result.pots[award.pot].claimants
        assert not hand.folded[award.position]
    with pytest.raises(IllegalAction):
        hand.call()


def pokerkit_state(game, hand):
    by_hand = (pokerkit.Automation.HOLE_DEALING, pokerkit.Automation.BOARD_DEALING, pokerkit.Automation.CARD_BURNING)
    automations = tuple(step for step in pokerkit.Automation if step not in by_hand)
    stacks = hand.starting_stacks
    theirs = game.create_state(automations, True, hand.rules.ante, (5, 10), 10, stacks, len(stacks))
    for position in range(len(stacks)):
        theirs.deal_hole(cards_text(hand.hole(position)), position)
    return theirs


@pytest.mark.rule("H8", "H11", "H12", "H17")
@pytest.mark.parametrize(
    ("variant", "limit", "game"),
    [("holdem", "no-limit", pokerkit.NoLimitTexasHoldem), ("omaha", "pot-limit", pokerkit.PotLimitOmahaHoldem)],
)
def test_pokerkit_agrees(variant, limit, game):
    """Nobody is short of the big blind here, and odd chips and raises that nobody could call are left out."""
    rng = Random(variant)
    for _ in range(40):
        stacks = [rng.randint(20, 400) for _ in range(rng.randint(2, 6))]
        hand = Hand(Rules(variant, limit, 5, 10, rng.choice([0, 2])), stacks, rng=rng)
        theirs, board = pokerkit_state(game, hand), hand.deal.board(5)
        while hand.actor is not None:
            assert (theirs.actor_index, theirs.checking_or_calling_amount) == (hand.actor, hand.to_call)
            verb, *amount = choose(hand, rng)
            if verb == "raise_to" and theirs.can_complete_bet_or_raise_to():
                assert theirs.max_completion_betting_or_raising_to_amount == hand.max_raise_to
                theirs.complete_bet_or_raise_to(*amount)
                hand.raise_to(*amount)
            elif verb == "fold":
                theirs.fold()
                hand.fold()
            else:
                theirs.check_or_call()
                hand.call()
            while theirs.can_burn_card("??"):
                theirs.burn_card("??")
                dealt = len(theirs.board_cards)
                theirs.deal_board(cards_text(board[dealt : max(3, dealt + 1)]))
        odd_chips = len(hand.result.awards) - len(hand.result.pots)
        assert hand.stacks == pytest.approx(theirs.stacks, abs=odd_chips)
