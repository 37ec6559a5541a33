"""Amounts, currencies and postings."""

from fullring.money.currency import (
    CHIPS,
    CURRENCIES,
    MAX_AMOUNT,
    PRACTICE,
    Amount,
    Currency,
    CurrencyCode,
    PositiveAmount,
    find_currency,
)
from fullring.money.posting import EXCHANGE, HOUSE, JACKPOT_RESERVE, MINT, Posting, escrow, holds, wallet, wallet_owner
from fullring.money.rate import Rate

__all__ = [
    "CHIPS",
    "CURRENCIES",
    "EXCHANGE",
    "HOUSE",
    "JACKPOT_RESERVE",
    "MAX_AMOUNT",
    "MINT",
    "PRACTICE",
    "Amount",
    "Currency",
    "CurrencyCode",
    "PositiveAmount",
    "Posting",
    "Rate",
    "escrow",
    "find_currency",
    "holds",
    "wallet",
    "wallet_owner",
]
