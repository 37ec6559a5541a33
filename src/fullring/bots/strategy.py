"""A plain, tight game: by the strength of the hand, position and the price."""

from math import exp, log2
from random import Random

from fullring.bots.strength import showdown_share, starting_rank
from fullring.cards import parse_cards
from fullring.game import BrokenInvariant
from fullring.table.commands import Action, Call, Fold, RaiseTo
from fullring.table.seated_hand import rules_for
from fullring.table.views import HandView, Hole, Turn

OPENING_RANGE = (0.3, 0.55, 0.45, 0.32, 0.26, 0.22, 0.19, 0.17, 0.15, 0.14)
"""The share of hands to raise in an unraised pot, by the number of players still to speak."""
PUSH_BLINDS, PUSH_BACK_BLINDS = 12, 18
"""With no more big blinds than these at stake, a bot goes all-in or folds: as the first in, and over a raise."""


class Spot:
    """A turn, in the terms that a player weighs."""

    def __init__(self, hand: HandView, turn: Turn) -> None:
        self.turn, self.dealt_in = turn, len(hand.players)
        self.rivals = self.to_speak = deepest = 0
        self.raised = False
        for player in hand.players:
            if player.seat == turn.seat:
                own, self.in_position = player, True
            elif not player.folded:
                self.rivals += 1
                self.to_speak += player.last not in ("check", "call", "bet", "raise")
                self.raised |= player.last in ("bet", "raise")
                self.in_position, chips = False, player.stack + player.bet
                deepest = chips if chips > deepest else deepest
        bets, reach = [player.bet for player in hand.players], own.bet + turn.to_call
        self.bet, self.at_stake = max(bets), min(own.stack + own.bet, deepest)
        # Chips that this stack cannot match are not there to be won.
        self.pot = sum(hand.pots) + sum(bets if self.bet <= reach else [min(bet, reach) for bet in bets])
        self.price = turn.to_call / max(1, self.pot + turn.to_call)
        self.blind = rules_for(hand.stakes).min_bet
        self.antes = 0 if hand.boards[0] else sum(hand.pots)
        self.blinds_to_match = reach / self.blind

    def call(self) -> Action:
        return Call(self.turn.id)

    def give_up(self) -> Action:
        return Fold(self.turn.id) if self.turn.to_call else self.call()

    def push(self) -> Action:
        most = self.turn.max_raise_to
        return self.call() if most is None else RaiseTo(self.turn.id, most)

    def raise_by(self, pots: float) -> Action:
        least, most = self.turn.min_raise_to, self.turn.max_raise_to
        if least is None or most is None:
            return self.call()
        unit = max(1, self.blind // 2)
        total = round((self.bet + pots * (self.pot + self.turn.to_call)) / unit) * unit
        return RaiseTo(self.turn.id, most if total > 0.7 * most else max(least, total))


def decide(hand: HandView, hole: Hole, chance: Random) -> Action:
    """A legal action for the player whose turn it is, and whose cards `hole` holds."""
    if hand.turn is None:
        raise BrokenInvariant("it is nobody's turn")
    spot, variant = Spot(hand, hand.turn), rules_for(hand.stakes).game
    cards, board = parse_cards("".join(hole.cards)), parse_cards("".join(hand.boards[0]))
    if not board:
        rank = starting_rank(cards, variant) * chance.uniform(0.8, 1.2)
        return _push_or_fold(spot, hand, rank) or _before_the_flop(spot, rank, chance)
    own = Random(chance.getrandbits(64))  # one draw for the journal, however many follow
    return _after_the_flop(spot, showdown_share(cards, board, variant, own), own)


def _pushing_range(chips: int, to_win: int, behind: int) -> float:
    """The share of hands worth an all-in: about 55% from the small blind with ten big blinds, and 12% of nine."""
    return float(min(1.2, 0.72 * max(1, behind) ** -0.72 * (4 * to_win / max(1, chips)) ** 0.55))


def _push_or_fold(spot: Spot, hand: HandView, rank: float) -> Action | None:
    """None if the stacks are deep enough to play after the flop."""
    if not spot.raised:
        if spot.at_stake > PUSH_BLINDS * spot.blind:
            return None
        if rank < _pushing_range(spot.at_stake, spot.pot, spot.rivals):
            return spot.push()
        return spot.call() if spot.price < 0.2 else spot.give_up()
    position, raiser = max(enumerate(hand.players), key=lambda seated: seated[1].bet)
    theirs = min(spot.at_stake, raiser.stack + raiser.bet)
    if theirs > PUSH_BACK_BLINDS * spot.blind:
        return None
    forced, behind = spot.antes + spot.blind * 3 // 2, (1 - position) % len(hand.players)
    holds = _pushing_range(theirs, forced, behind)
    holds /= (spot.rivals - spot.to_speak or 1) * (1 + 0.12 * spot.to_speak)
    if raiser.bet < 0.4 * theirs:  # they can still fold, and the price of a call is not the whole price
        return spot.push() if rank < 0.3 * holds else spot.call() if spot.price < 0.25 else spot.give_up()
    # The middle of their range is about a coin flip, and a better price pays for worse hands.
    if rank < 0.42 * holds * exp((0.5 - spot.price) / 0.12):
        return spot.push() if spot.at_stake < 3 * raiser.bet else spot.call()
    return spot.give_up()


def _before_the_flop(spot: Spot, rank: float, chance: Random) -> Action:
    if not spot.raised:
        opens = OPENING_RANGE[spot.to_speak]
        if rank < opens:
            return spot.raise_by(chance.choice((0.6, 0.8)) / (1 + 0.4 * spot.antes / spot.blind))
        completes = spot.turn.to_call < spot.blind and spot.price < 0.26 and rank < 0.7
        return spot.call() if rank < opens * 1.1 or completes else spot.give_up()
    plays = 0.5 / spot.blinds_to_match**0.55 * (0.4 / max(spot.price, 0.05)) ** 1.5 * (1.2 if spot.in_position else 1)
    if rank < min(plays / 4, 0.05, 0.16 / spot.blinds_to_match):
        return spot.raise_by(0.7)
    # A raise means more at a full table, and a call is worth less with others in the hand.
    return spot.call() if rank < plays * (4.5 / spot.dealt_in) ** 0.9 / spot.rivals**0.5 else spot.give_up()


def _after_the_flop(spot: Spot, share: float, chance: Random) -> Action:
    # Someone who bets holds better than a random hand, the more so the more they bet.
    pressure = 2 * spot.turn.to_call / max(1, spot.pot)
    # So does someone who has built a large pot, or who raises.
    pressure += (1.2 if pressure else 0.3) * log2(max(1, spot.pot / (5 * spot.blind)))
    pressure += 2 * (0 < spot.turn.to_call < spot.bet)
    equity = share ** (spot.rivals**0.8 + pressure)
    if not spot.turn.to_call:
        bluffs = spot.rivals <= 2 and chance.random() < (0.18 if spot.in_position else 0.07)
        values = equity > (0.6 if spot.in_position else 0.66) and chance.random() < 0.88
        return spot.raise_by(chance.choice((0.4, 0.5, 0.7))) if values or bluffs else spot.call()
    if equity > 0.82 and chance.random() < 0.75:
        return spot.raise_by(0.8)
    return spot.call() if equity > spot.price + 0.03 else spot.give_up()
