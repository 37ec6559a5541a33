"""The books (A5). Every function works inside its caller's transaction."""

from fullring.ledger.audit import check_books
from fullring.ledger.books import balance, balances, post, transfer
from fullring.ledger.calendar import next_due, tend
from fullring.ledger.currencies import rates, require_currency, set_rate
from fullring.ledger.jackpot import seed_jackpot
from fullring.ledger.requests import fulfil
from fullring.ledger.tickets import issue_ticket, tickets_of

__all__ = [
    "balance",
    "balances",
    "check_books",
    "fulfil",
    "issue_ticket",
    "next_due",
    "post",
    "rates",
    "require_currency",
    "seed_jackpot",
    "set_rate",
    "tend",
    "tickets_of",
    "transfer",
]
