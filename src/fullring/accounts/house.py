"""The house's account (A6), and the tickets that it pays for (A7)."""

from math import ceil, log10

from sqlalchemy import Connection

from fullring import ledger
from fullring.accounts.member import Member, member_row
from fullring.game import PlayerId
from fullring.game.durations import DAY
from fullring.ledger.tickets import outstanding
from fullring.money import CAGE, EXCHANGE, HOUSE, MINT, Posting, find_currency
from fullring.protocol.api_money import HouseAccount, IssueTickets

FLOAT = 100_000
"""In whole chips."""


def give_float(connection: Connection, code: str, now: int) -> None:
    """In another currency it is the round sum that is worth at least as much."""
    whole = 10 ** ceil(log10(max(1, FLOAT / (ledger.rates(connection)[code] or 1))))
    posting = Posting(MINT, HOUSE, whole * 10 ** find_currency(code).decimals, code, "float")
    ledger.transfer(connection, posting, now, f"float:{code}")


def house_accounts(connection: Connection) -> list[HouseAccount]:
    in_tickets, exchanged = outstanding(connection), ledger.balances(connection, EXCHANGE)
    cage = ledger.balances(connection, CAGE)
    return [
        HouseAccount(code, balance, in_tickets.get(code, 0), exchanged[code], -cage[code])
        for code, balance in ledger.balances(connection, HOUSE).items()
        if not find_currency(code).free
    ]


def issue_tickets(connection: Connection, staff: Member, player: PlayerId, order: IssueTickets, now: int) -> None:
    nickname, expires = member_row(connection, player).nickname, now + order.days * DAY
    for n in range(order.count):
        key = f"ticket:{staff.id}:{order.id}:{n}"
        ledger.issue_ticket(
            connection,
            player,
            order.kind,
            order.value,
            order.currency,
            expires,
            now,
            key,
            note=nickname,
            author=staff.id,
        )
