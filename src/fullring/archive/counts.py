"""What each player did in a hand, as the usual statistics count it."""

from fullring.hand import Hand
from fullring.history import HandRecord, Replay
from fullring.history.replay import retrace
from fullring.protocol.api_hands import Counts
from fullring.table.projection import chances


def count(record: HandRecord, played: Replay) -> list[Counts]:
    """By position."""
    counts = [Counts(hands=1, net=net, adjusted=net) for net in played.net]
    raisers: list[int] = []
    flop_is_open = True
    steps = retrace(record, played)
    hand = next(steps)
    for street, position, kind, _ in played.hand.actions:
        own, raises, may_raise = counts[position], kind in ("bet", "raise"), hand.min_raise_to is not None
        if street == 0:
            own.could_play = 1
            own.played |= raises or kind == "call"
            own.raised |= raises
            if len(raisers) == 1 and raisers[0] != position and may_raise:
                own.could_three_bet, own.three_bet = 1, int(raises)
            elif len(raisers) == 2 and raisers[0] == position:
                own.faced_three_bet, own.folded_to_three_bet = 1, int(kind == "fold")
            raisers += [position] * raises
        elif street == 1 and flop_is_open:
            if raisers[-1:] == [position]:
                own.could_continue, own.continued = 1, int(raises)
            flop_is_open = not raises
        next(steps)
    left_early = {position for street, position, kind, _ in played.hand.actions if (street, kind) == (0, "fold")}
    live = [position for position, folded in enumerate(hand.folded) if not folded]
    for position, own in enumerate(counts):
        own.saw_flop = int(bool(record.boards[0]) and position not in left_early)
        own.showdown = int(position in live and len(live) > 1)
    for award in played.result.awards:
        counts[award.position].won_showdown = counts[award.position].showdown
    for position, luck in _luck(record, played, hand, live).items():
        counts[position].adjusted -= round(luck)
        counts[position].all_ins = 1
    return counts


def _luck(record: HandRecord, played: Replay, hand: Hand, live: list[int]) -> dict[int, float]:
    """What each player won beyond their equity. It rests on shown cards alone, so it tells nothing of any other."""
    game, out = hand.rules.game, len(hand.board)
    if len(live) < 2 or out == game.board_cards or not all(record.players[n].shown for n in live) or played.hand.mucked:
        return {}
    # A board that is run twice has the chances of one, but each board of a bomb pot has its own.
    boards = [game.read("".join(board[:out])) for board in record.boards[: 2 if record.first_street else 1]]
    luck = dict.fromkeys(live, 0.0)
    for award in played.result.awards:
        luck[award.position] += award.amount
    for pot in played.result.pots:
        dead = [card for n in live if n not in pot.claimants for card in hand.hole(n)]
        shares = chances(hand, pot.claimants, boards, dead) if len(pot.claimants) > 1 else [1.0]
        for position, share in zip(pot.claimants, shares, strict=True):
            luck[position] -= pot.amount * share
    return {position: chips for position, chips in luck.items() if record.players[position].cashed_out is None}
