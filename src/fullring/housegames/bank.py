"""The money of a round. The wallet and the house both pay in before the deal, so every result can be paid (G1)."""

from fullring.game import Refusal, Step, Wager
from fullring.game.till import Till
from fullring.housegames.commands import PlaceBets
from fullring.housegames.definition import Bets
from fullring.housegames.round import Punt, game_of
from fullring.housegames.settings import HouseGameRules
from fullring.housegames.stools import Punter
from fullring.money import HOUSE, wallet


def ask_for(bets: PlaceBets, punter: Punter, rules: HouseGameRules, till: Till, step: Step) -> Punt:
    game = game_of(rules.pays)
    if not bets.ante:
        raise Refusal("ante-first", field="ante")
    if bets.switch != bets.ante * game.has_switch_bet:
        raise Refusal("switch-equals-ante" if game.has_switch_bet else "not-in-this-game", field="switch")
    for field, amount in (("ante", bets.ante), ("side", bets.side)):
        if amount and not rules.least <= amount <= rules.most:
            raise Refusal("bet-out-of-limits", field=field, least=rules.least, most=rules.most)
    layout: Bets = {"ante": bets.ante, "switch": bets.switch, game.side_bet: bets.side}
    layout = {name: amount for name, amount in layout.items() if amount}
    set_aside, cover = game.to_showdown(bets.ante), game.largest_win(bets.ante, bets.side)
    punt = Punt(punter.player, punter.nickname, punter.seat, layout, set_aside, cover)
    till.ask(Wager(punt.player, punt.staked, cover, till.currency, till.name), step)
    return punt


def pay(punt: Punt, till: Till, step: Step, reason: str = "house-result") -> None:
    """With no results, as in a void round, each side has back what it put in."""
    net = sum(result.net for result in punt.results)
    till.pay(wallet(punt.player), punt.staked + net, reason, step)
    till.pay(HOUSE, punt.cover - net, reason, step)
