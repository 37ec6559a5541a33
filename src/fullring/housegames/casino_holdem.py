"""Casino Hold'em (G3 to G5)."""

from fullring.cards import best_hand
from fullring.housegames.definition import HOLDEM, ROWS, Bets, Ending, HouseGame, Stage, row_of
from fullring.housegames.settings import CasinoHoldemPays
from fullring.housegames.views import BetResult

FOUR, ACE = 2, 12
FLUSH_OR_BETTER = ROWS.index("flush") + 1


def _pair_or_better(rank: int, cards: list[int], board: list[int]) -> bool:
    hand = best_hand(cards, board, HOLDEM)
    return hand.cards[0] >> 2 >= rank if hand.category == "pair" else hand.category != "high-card"


def _aa_row(cards: list[int], flop: list[int]) -> int | None:
    if row_of(best_hand(cards, flop, HOLDEM), FLUSH_OR_BETTER) is not None:
        return 0
    return 1 if _pair_or_better(ACE, cards, flop) else None


class CasinoHoldem(HouseGame):
    name, title, side_bet = "casino-holdem", "Casino Hold'em", "aa"
    stages = (Stage(3, "call", {"fold": 0, "call": 2}),)

    def __init__(self, pays: CasinoHoldemPays) -> None:
        self._pays = pays

    def largest_win(self, ante: int, side: int) -> int:
        return ante * max(self._pays.ante) + self.most_raises(ante) + side * max(self._pays.aa)

    def side_bet_at_risk(self, bets: Bets, cards: list[int], board: list[int]) -> int:
        row = _aa_row(cards, board)
        return 0 if row is None else bets.get("aa", 0) * (1 + self._pays.aa[row])

    def settle(self, box: Ending) -> list[BetResult]:
        if box.folded:
            return [box.even_money(bet, "folded") for bet in box.bets]
        why = box.showdown() if _pair_or_better(FOUR, box.dealer, box.board) else "unqualified"
        ante = box.even_money("ante", why)
        if why in ("won", "unqualified"):
            row = row_of(box.hand(), FLUSH_OR_BETTER)
            row = FLUSH_OR_BETTER if row is None else row
            ante = BetResult("ante", ante.stake, ante.stake * self._pays.ante[row], why, "ante", row)
        results = [ante, box.even_money("call", why)]
        if "aa" in box.bets:
            results.append(box.side_bet("aa", "aa", self._pays.aa, _aa_row(box.cards, box.board[:3])))
        return results
