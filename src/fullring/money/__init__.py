"""Amounts, currencies and postings."""

from fullring.money.currency import CHIPS, CURRENCIES, MAX_AMOUNT, PRACTICE, Amount, Currency, PositiveAmount
from fullring.money.posting import MINT, Posting, escrow, holds, wallet, wallet_owner

__all__ = [
    "CHIPS",
    "CURRENCIES",
    "MAX_AMOUNT",
    "MINT",
    "PRACTICE",
    "Amount",
    "Currency",
    "PositiveAmount",
    "Posting",
    "escrow",
    "holds",
    "wallet",
    "wallet_owner",
]
