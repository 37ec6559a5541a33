"""What each choice is worth (G2). It reads the player's own views, so it cannot know a card that they do not."""

from math import comb

import numpy as np
from msgspec import Struct

from fullring.cards import parse_cards
from fullring.game import Refusal
from fullring.housegames.casino_holdem import CasinoHoldem
from fullring.housegames.commands import Choice
from fullring.housegames.definition import ROWS, Bets
from fullring.housegames.odds import casino, switch
from fullring.housegames.odds.edges import Odds, TexasSwitchOdds, discard_class, hand_class, side_bet_value
from fullring.housegames.odds.kinds import ladder
from fullring.housegames.odds.spot import Spot, boards_by_row
from fullring.housegames.settings import CasinoHoldemPays, Pays, TexasSwitchPays
from fullring.housegames.views import OwnBox, RoundView


class Advice(Struct):
    values: dict[Choice, float]
    """The round's expected net result after each choice and best play, side bet included."""
    exact: bool

    @property
    def best(self) -> Choice:
        return max(self.values, key=self.values.__getitem__)


def warm_up() -> None:
    """Fills the tables that the first hint would wait for."""
    boards_by_row([0, 1])
    for dead in ([], [4, 5]):
        Spot([0, 1], [2, 3], dead)


def advise(pays: Pays, odds: Odds | None, round: RoundView, own: OwnBox) -> Advice:
    """For a box that has a decision to make. Only Texas Switch before the flop needs `odds`."""
    bets = next(box.bets for box in round.boxes if box.seat == own.seat)
    hand, board, discards = (parse_cards("".join(cards)) for cards in (own.cards, round.board, own.discards))
    if isinstance(pays, CasinoHoldemPays):
        ante, side = bets["ante"], bets.get("aa", 0)
        call = ante * casino.call_value(pays.ante, hand, board) + CasinoHoldem(pays).side_bet_at_risk(bets, hand, board)
        return Advice({"fold": float(-ante - side), "call": float(call - side)}, True)
    if board:
        return _on_the_board(pays, bets, hand, board, discards)
    if not isinstance(odds, TexasSwitchOdds):
        raise Refusal("no-hints")
    return _before_the_flop(pays, odds, bets, hand, discards)


def _on_the_board(pays: TexasSwitchPays, bets: Bets, hand: list[int], board: list[int], discards: list[int]) -> Advice:
    spot, ante = Spot(hand, board, discards), bets["ante"]
    stake = 1 + (bets.get("pre-flop", 0) + bets.get("post-flop", 0)) // ante
    rows = np.bincount(ladder().rows[spot.levels], minlength=len(ROWS))[: len(ROWS)].tolist()
    bonus = bets.get("bonus", 0) * side_bet_value(pays.bonus, rows, len(spot.levels))
    values = switch.spot_values(pays.ante_bonus, spot, stake, bool(discards))
    return Advice({choice: ante * value + bonus for choice, value in values.items()}, True)


def _before_the_flop(
    pays: TexasSwitchPays, odds: TexasSwitchOdds, bets: Bets, hand: list[int], discards: list[int]
) -> Advice:
    opening, ante, side = odds.openings[hand_class(hand)], bets["ante"], bets.get("bonus", 0)
    if discards:
        effects = np.array([opening.discard_effects[discard_class(hand, card)] for card in discards]) / 1000
        raises = switch.with_discards(np.array(opening.drawn), effects).tolist()
        bonus = side_bet_value(pays.bonus, boards_by_row(hand, discards), comb(48, 5))
        instead: dict[Choice, float] = {}
    else:
        raises, (bonus, switched_bonus) = opening.kept, opening.bonus(pays)
        instead = {"switch": ante * opening.switch + side * switched_bonus}
    staying = {choice: antes for choice, antes in switch.PRE_FLOP.items() if choice != "switch"}
    return Advice({choice: ante * raises[antes] + side * bonus for choice, antes in staying.items()} | instead, False)
