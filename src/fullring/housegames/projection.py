"""What each viewer may know of a round (G1)."""

from fullring.cards import best_hand, card_text
from fullring.housegames.definition import HOLDEM
from fullring.housegames.round import Punt, Round
from fullring.housegames.views import Box, Decision, OwnBox, RoundView
from fullring.table.projection import hand_name
from fullring.table.views import CardText, HandName


def texts(cards: list[int]) -> list[CardText]:
    return [card_text(card) for card in cards]


def _named(cards: list[int], board: list[int]) -> HandName | None:
    return hand_name(best_hand(cards, board, HOLDEM)) if cards else None


def round_view(round: Round) -> RoundView:
    board, dealer, boxes = round.board(), round.dealer(), []
    for punt in round.punts:
        cards, deciding = round.cards(punt) if round.over else [], round.is_deciding(punt)
        told = dict(punt.bets), list(punt.choices), deciding, texts(cards), _named(cards, board), punt.results
        boxes.append(Box(punt.player, punt.nickname, punt.seat, *told))
    return RoundView(round.number, round.stage, boxes, texts(board), texts(dealer), _named(dealer, board), round.over)


def own_box(round: Round, punt: Punt, seat: int | None, decision: Decision | None) -> OwnBox:
    cards, set_aside = round.cards(punt), 0 if round.over else punt.set_aside
    return OwnBox(seat, texts(cards), texts(round.discards(punt)), _named(cards, round.board()), decision, set_aside)
