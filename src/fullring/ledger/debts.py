"""What a sanction took that a wallet did not hold (I2). Unlike credit, nobody granted it and it buys nothing."""

from sqlalchemy import Connection, bindparam, select

from fullring.game import PlayerId
from fullring.ledger.books import balance, post, require_room_to_issue
from fullring.money import HOUSE, Posting, wallet
from fullring.store.schema import accounts

DEBT = "debt:"
"""With a player's id, an account whose balance is minus what they owe."""
SANCTIONS = ("forfeited", "taken-back", "repaid", "debt-forgiven")
"""The reasons of postings that change what play has won or lost. A debt and its repayment only put that off."""

_OWING = select(accounts).where(accounts.c.balance < 0)
_OWED_BY = _OWING.where(accounts.c.name == bindparam("account"))


def debtor(account: str) -> PlayerId | None:
    return account.removeprefix(DEBT) if account.startswith(DEBT) else None


def debts_of(connection: Connection, player: PlayerId) -> dict[str, int]:
    return {row.currency: -row.balance for row in connection.execute(_OWED_BY, {"account": DEBT + player})}


def seize(
    connection: Connection, player: PlayerId, amount: int, currency: str, reason: str, author: PlayerId, now: int
) -> None:
    """The house gets all of it at once."""
    own = wallet(player)
    if (short := amount - max(0, balance(connection, own, currency))) > 0:
        lent = Posting(DEBT + player, own, short, currency, "debt", author=author)
        require_room_to_issue(connection, lent)
        post(connection, [lent], now)
    post(connection, [Posting(own, HOUSE, amount, currency, reason, author=author)], now)


def collectable(connection: Connection) -> list[tuple[PlayerId, Posting]]:
    found = []
    # A range, which the index of names can serve.
    for row in connection.execute(_OWING.where(accounts.c.name > DEBT, accounts.c.name < "debt;")).all():
        player = row.name.removeprefix(DEBT)
        if (amount := min(-row.balance, balance(connection, wallet(player), row.currency))) > 0:
            found.append((player, Posting(wallet(player), row.name, amount, row.currency, "debt-repaid")))
    return found


def collect(connection: Connection, now: int) -> set[PlayerId]:
    """From whatever has reached the debtors' wallets. Returns who paid."""
    payments = collectable(connection)
    post(connection, [posting for _, posting in payments], now)
    return {player for player, _ in payments}
