"""Texas Switch (G6 to G10)."""

from fullring.housegames.definition import Ending, HouseGame, Stage, row_of
from fullring.housegames.settings import TexasSwitchPays
from fullring.housegames.views import BetResult, Why


class TexasSwitch(HouseGame):
    name, title, side_bet = "texas-switch", "Texas Switch", "bonus"
    has_switch_bet = runs_out_after_a_fold = True
    stages = (
        Stage(0, "pre-flop", {"check": 0, "raise-1": 1, "raise-2": 2, "switch": 0}),
        Stage(2, "post-flop", {"check": 0, "bet": 1}),
        Stage(3, "turn-river", {"fold": 0, "bet": 1}),
    )

    def __init__(self, pays: TexasSwitchPays) -> None:
        self._pays = pays

    def largest_win(self, ante: int, side: int) -> int:
        return ante * (1 + max(self._pays.ante_bonus)) + self.most_raises(ante) + side * max(self._pays.bonus)

    def settle(self, box: Ending) -> list[BetResult]:
        pays, hand, ante = self._pays, box.hand(), box.bets["ante"]
        why: Why = "folded" if box.folded else box.showdown()
        results = [box.even_money(bet, why) for bet in box.bets if bet not in ("switch", "bonus")]
        if why == "won" and (row := row_of(hand, len(pays.ante_bonus))) is not None:
            results.append(BetResult("ante-bonus", 0, ante * pays.ante_bonus[row], why, "ante_bonus", row))
        if "switch" in box.choices:
            results.append(BetResult("switch", ante, -ante, "switched"))
        else:
            results.append(box.even_money("switch", why if why in ("beaten", "folded") else "unused"))
        if "bonus" in box.bets:
            results.append(box.side_bet("bonus", "bonus", pays.bonus, row_of(hand, len(pays.bonus))))
        return results
