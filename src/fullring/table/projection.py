"""What each viewer may know of a hand (H20). Live play, reconnects and bots all see through these functions."""

from typing import cast

from fullring.cards import MadeHand, best_hand, best_low, card_text, pot_shares
from fullring.game import PlayerId
from fullring.table.seated_hand import SeatedHand
from fullring.table.views import Category, HandName, HandView, Hole, InHand, Shown, Turn, Win

NO_HOLE = Hole(hand=0, cards=[], high=None, low=None, may_show=False)


def _name(made: MadeHand) -> HandName:
    return HandName(cast(Category, made.category), [card_text(card) for card in made.cards])


def _names(deal: SeatedHand, position: int, board: list[int]) -> tuple[HandName, HandName | None]:
    cards, variant = deal.hand.hole(position), deal.hand.rules.game
    low = best_low(cards, board, variant)
    return _name(best_hand(cards, board, variant)), low and _name(low)


def hole(deal: SeatedHand | None, viewer: PlayerId | None) -> Hole:
    if deal is None or viewer not in deal.script.players:
        return NO_HOLE
    position = deal.script.players.index(viewer)
    high, low = _names(deal, position, deal.hand.board)
    may_show = deal.hand.actor is None and position not in deal.shown()
    return Hole(deal.script.number, deal.holes[position], high, low, may_show)


def in_play(deal: SeatedHand, turn: Turn | None) -> HandView:
    script, hand = deal.script, deal.hand
    players = list(map(InHand, script.seats, script.players, hand.stacks, hand.bets, hand.folded, deal.last))
    return HandView(
        script.number,
        script.stakes,
        script.seats[-1],
        len(deal.holes[0]),
        players,
        deal.boards,
        deal.pots,
        turn,
        [],
        [],
        False,
    )


def running_out(deal: SeatedHand, board_cards: int) -> HandView:
    """A settled all-in as it stood with this much of the board out, and each hand's chances then."""
    hand, view = deal.hand, _unpaid(deal, board_cards)
    shares = pot_shares([hand.hole(position) for position in deal.shown()], hand.board[:board_cards], hand.rules.game)
    for shown, share in zip(view.shown, shares, strict=True):
        shown.equity = float(share)
    return view


def _unpaid(deal: SeatedHand, board_cards: int) -> HandView:
    view, result, board = in_play(deal, None), deal.hand.result, deal.hand.board[:board_cards]
    if result is None:
        return view
    for player in view.players:
        player.bet = 0
    for award in result.awards:
        view.players[award.position].stack -= award.amount
    view.boards = [[card_text(card) for card in board]]
    view.pots = [pot.amount for pot in result.pots]
    for position in deal.shown():
        high, low = _names(deal, position, board)
        view.shown.append(Shown(deal.script.seats[position], deal.holes[position], [high], [low]))
    return view


def paid_out(deal: SeatedHand) -> HandView:
    view, result = _unpaid(deal, len(deal.hand.board)), deal.hand.result
    for award in result.awards if result else ():
        player = view.players[award.position]
        player.stack += award.amount
        view.wins.append(Win(award.pot, award.board, player.seat, award.amount, award.low))
    view.over = True
    return view
