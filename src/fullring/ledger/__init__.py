"""The books (A5). Every function works inside its caller's transaction."""

from fullring.ledger.audit import check_books
from fullring.ledger.books import Entry, balances, post, statement, transfer

__all__ = ["Entry", "balances", "check_books", "post", "statement", "transfer"]
