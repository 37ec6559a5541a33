"""Amounts, currencies and postings."""

from fullring.money.currency import (
    CHIPS,
    MAX_AMOUNT,
    PRACTICE,
    Amount,
    Currency,
    CurrencyCode,
    PositiveAmount,
    find_currency,
)
from fullring.money.posting import (
    CAGE,
    EXCHANGE,
    HOUSE,
    JACKPOT,
    JACKPOT_RESERVE,
    MINT,
    TICKETS,
    Posting,
    escrow,
    game_of,
    holds,
    jackpot_hit,
    wallet,
    wallet_owner,
)
from fullring.money.rate import Rate
from fullring.money.sharing import share

__all__ = [
    "CAGE",
    "CHIPS",
    "EXCHANGE",
    "HOUSE",
    "JACKPOT",
    "JACKPOT_RESERVE",
    "MAX_AMOUNT",
    "MINT",
    "PRACTICE",
    "TICKETS",
    "Amount",
    "Currency",
    "CurrencyCode",
    "PositiveAmount",
    "Posting",
    "Rate",
    "escrow",
    "find_currency",
    "game_of",
    "holds",
    "jackpot_hit",
    "share",
    "wallet",
    "wallet_owner",
]
