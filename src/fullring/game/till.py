"""A game's own accounts, and each way in which money comes and goes."""

from msgspec import Struct

from fullring.game.messages import GameId, PlayerId
from fullring.game.requests import Answer, Hold, Request
from fullring.game.step import Step
from fullring.money import CAGE, EXCHANGE, Posting, Rate, escrow, holds, wallet


class Purse(Struct, omit_defaults=True):
    """How one sitting or entry is paid for. Its rate holds throughout, and only its net result is rounded (C14)."""

    currency: str | None = None
    """The wallet's, where it is not the game's."""
    rate: Rate | None = None
    bought: int = 0
    paid: int = 0
    cash: bool = False
    """Whether the money comes from, and goes back to, the cage: the wallet only notes its passing."""


class TillState(Struct):
    awaited: int = 0
    """Requests that have yet to be answered. A game cannot close before they are."""


class Till:
    def __init__(
        self, state: TillState, game: GameId, currency: str, name: str, author: PlayerId | None = None
    ) -> None:
        self.state, self.currency, self.name, self._author = state, currency, name, author
        self._game, self.escrow, self.holds = game, escrow(game), holds(game)

    def ask(self, request: Request, step: Step) -> None:
        self.state.awaited += 1
        step.requests.append(request)

    def ask_wallet(self, player: PlayerId, amount: int, purse: Purse, step: Step, reason: str = "buy-in") -> None:
        self.ask(Hold(player, amount, self.currency, self.name, purse.currency, purse.rate, reason, purse.cash), step)

    def take(self, answer: Answer, reason: str, step: Step) -> None:
        """Every answer passes through here. What it holds goes to the escrow, and is then the game's to account for."""
        self.state.awaited -= 1
        self.move(self.holds, self.escrow, answer.held, reason, step)

    def note_purchase(self, answer: Answer, purse: Purse) -> None:
        if answer.rate and isinstance(answer.request, Hold):
            purse.currency, purse.rate = answer.request.pays_in, answer.rate
            purse.bought += answer.held
            purse.paid += answer.rate.cost(answer.held)

    def pay_wallet(self, player: PlayerId, amount: int, purse: Purse, reason: str, step: Step) -> None:
        if purse.currency is None or purse.rate is None:
            self.move(self.escrow, wallet(player), amount, reason, step)
            self.move(wallet(player), CAGE, amount * purse.cash, "cash-paid", step)
            return
        back = max(0, purse.paid - purse.rate.cost(purse.bought - amount))
        purse.bought, purse.paid = purse.bought - amount, purse.paid - back
        self.move(self.escrow, EXCHANGE, amount, reason, step)
        if back:
            step.postings.append(
                Posting(EXCHANGE, wallet(player), back, purse.currency, reason, self.name, game=self._game)
            )

    def pay(self, account: str, amount: int, reason: str, step: Step) -> None:
        self.move(self.escrow, account, amount, reason, step)

    def move(self, source: str, target: str, amount: int, reason: str, step: Step) -> None:
        if amount:
            step.postings.append(
                Posting(source, target, amount, self.currency, reason, self.name, self._author, self._game)
            )
