"""The results of a game night or any period, and who pays whom (A6)."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from typing import Any, cast

from sqlalchemy import Connection, Row, select

from fullring.accounts.member import nicknames
from fullring.accounts.periods import Period
from fullring.accounts.takings import LONGEST_DAYS, heading_of, in_order
from fullring.game import GameId, PlayerId
from fullring.ledger import rates
from fullring.ledger.debts import debtor
from fullring.ledger.flows import Flow, Flows, play_flows
from fullring.money import CAGE, game_of, wallet_owner
from fullring.money.payments import pay_off
from fullring.protocol.api_books import (
    BookedGame,
    CurrencyResults,
    GameKind,
    Heading,
    NamedPayment,
    OwnResult,
    PlayerResult,
    Results,
    SettledUp,
)
from fullring.store.bookkeeping import settlements

THE_HOUSE = ""
"""As a payer or payee."""
LONGEST_OWN_DAYS = 31
MOST_GAMES = 200

_GIVEN_BACK = ("refund", "boost-refund")
_WINNINGS_UNDONE = ("correction", "taken-back")


class _Sheet:
    """One currency's results as they are added up."""

    def __init__(self) -> None:
        self.lines: dict[PlayerId, PlayerResult] = {}
        self.house = Counter[Heading]()
        self.carried = 0
        self.settlements: list[Row[Any]] = []
        self.overlaps = False

    def line(self, player: PlayerId) -> PlayerResult:
        if player not in self.lines:
            self.lines[player] = PlayerResult(player, "")
        return self.lines[player]

    def count(self, flow: Flow, kind: str | None) -> None:
        _, source, target, reason, _, _, amount = flow
        for account, gain in ((source, -amount), (target, amount)):
            if player := wallet_owner(account) or debtor(account):
                line = self.line(player)
                if CAGE in (source, target):
                    line.at_cage -= gain
                elif reason in _GIVEN_BACK or (account == source and reason not in _WINNINGS_UNDONE):
                    line.buy_ins -= gain
                else:
                    line.cash_outs += gain
            elif game_of(account):
                self.carried += gain
            elif heading := heading_of(account, flow, kind):
                self.house[heading] += gain

    def count_in_play(self, flow: Flow) -> None:
        for account, put_in in ((flow.source, flow.amount), (flow.target, -flow.amount)):
            if (player := wallet_owner(account)) and CAGE not in (flow.source, flow.target):
                self.line(player).in_play += put_in

    def count_settled(self, settlement: Row[Any]) -> None:
        self.settlements.append(settlement)
        for payer, payee, amount in settlement.payments:
            for player, got in ((payer, -amount), (payee, amount)):
                if player != THE_HOUSE:
                    self.line(player).settled += got

    def finish(self, connection: Connection, currency: str) -> CurrencyResults:
        names = nicknames(connection, [*self.lines, *(it.author for it in self.settlements)])
        for line in self.lines.values():
            line.nickname, line.net = names.get(line.player, line.player), line.cash_outs - line.buy_ins
            line.due = line.net - line.at_cage - line.settled
        dues = {player: line.due for player, line in self.lines.items()}
        shown = [it for it in self.lines.values() if any((it.buy_ins, it.cash_outs, it.in_play, it.due))]
        return CurrencyResults(
            currency,
            sorted(shown, key=lambda line: (-line.net, line.nickname)),
            in_order(self.house),
            self.carried,
            _named(pay_off(dues | {THE_HOUSE: -sum(dues.values())}), names),
            [
                SettledUp(it.id, it.at, names.get(it.author, ""), it.in_wallets, _named(it.payments, names))
                for it in self.settlements
            ],
            self.overlaps,
        )


def _named(payments: Iterable[tuple[str, str, int]], names: Mapping[PlayerId | None, str]) -> list[NamedPayment]:
    named = [
        NamedPayment(payer, payee, amount, names.get(payer, payer), names.get(payee, payee))
        for payer, payee, amount in payments
    ]
    return sorted(named, key=lambda it: (it.payer_name.casefold(), -it.amount))


def results(connection: Connection, period: Period, game: GameId | None = None) -> Results:
    """One game's results need no period."""
    if not game:
        period.require_at_most(LONGEST_DAYS)
    flows, sheets = play_flows(connection, period.since, period.until, game), defaultdict[str, _Sheet](_Sheet)
    for flow in flows.counted:
        sheets[flow.currency].count(flow, flows.kinds.get(flow.game))
    for flow in flows.in_play:
        sheets[flow.currency].count_in_play(flow)
    c = settlements.c
    near = select(settlements).where(c.until > period.since, c.since < period.until, c.undone_at.is_(None))
    for row in connection.execute(near.order_by(c.id)).all():
        if period.since <= row.since and row.until <= period.until and game in (None, row.game):
            sheets[row.currency].count_settled(row)
        elif row.currency in sheets and (row.game is None or row.game in flows.kinds):
            sheets[row.currency].overlaps = True
    finished = [sheets[code].finish(connection, code) for code in rates(connection) if code in sheets]
    return Results([it for it in finished if it.players or it.house], _games(flows))


def _games(flows: Flows) -> list[BookedGame]:
    """The busiest. Each player has house tables of their own, so those are left out."""
    names, money = dict[GameId, str](), Counter[GameId]()
    for flow in flows.in_play + flows.counted:
        if flow.reason == "buy-in" and flow.game and flow.game in flows.kinds:
            names[flow.game] = "" if flows.kinds[flow.game] == "floor" else flow.note
            money[flow.game] += flow.amount
    found = [BookedGame(id, cast(GameKind, flows.kinds[id]), names[id]) for id, _ in money.most_common(MOST_GAMES)]
    return sorted(found, key=lambda it: it.name.casefold())


def own_results(connection: Connection, period: Period, player: PlayerId) -> list[OwnResult]:
    period.require_at_most(LONGEST_OWN_DAYS)

    def theirs(payments: Iterable[NamedPayment]) -> list[NamedPayment]:
        return [it for it in payments if player in (it.payer, it.payee)]

    return [
        OwnResult(
            sheet.currency,
            line,
            theirs(sheet.payments),
            theirs(payment for it in sheet.settlements for payment in it.payments),
            sheet.overlaps,
        )
        for sheet in results(connection, period).currencies
        for line in sheet.players
        if line.player == player
    ]
