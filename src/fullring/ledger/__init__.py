"""The books (A5). Every function works inside its caller's transaction."""

from fullring.ledger.audit import check_books
from fullring.ledger.books import Entry, balances, post, statement, transfer
from fullring.ledger.requests import fulfil

__all__ = ["Entry", "balances", "check_books", "fulfil", "post", "statement", "transfer"]
