"""Currencies. An amount is always a whole number of a currency's smallest unit."""

from decimal import Decimal
from functools import cache
from typing import Annotated

from msgspec import Meta, Struct

# Thousands of such amounts still add up exactly in a browser's numbers.
MAX_AMOUNT = 10**12

Amount = Annotated[int, Meta(ge=0, le=MAX_AMOUNT)]
PositiveAmount = Annotated[int, Meta(ge=1, le=MAX_AMOUNT)]
CurrencyCode = Annotated[str, Meta(min_length=1, max_length=12)]


class Currency(Struct, frozen=True):
    code: str
    decimals: int
    free: bool
    """A free currency's wallets are refilled whenever they run short."""

    def decimal(self, amount: int) -> Decimal:
        """In whole units, for a file that a program reads."""
        return Decimal(amount).scaleb(-self.decimals)

    def text(self, amount: int) -> str:
        whole, part = divmod(abs(amount), 10**self.decimals)
        return f"{'-' * (amount < 0)}{whole:,}" + (f".{part:0{self.decimals}}" if self.decimals else "")


CHIPS = Currency("chips", decimals=2, free=False)
PRACTICE = Currency("practice", decimals=0, free=True)
_OWN = {currency.code: currency for currency in (CHIPS, PRACTICE)}


@cache
def find_currency(code: str) -> Currency:
    """One of the room's own two, or one with an ISO 4217 code. Raises KeyError for any other."""
    if code in _OWN:
        return _OWN[code]
    from babel.numbers import get_currency_precision, is_currency  # most rooms never need it

    if not is_currency(code):
        raise KeyError(code)
    return Currency(code, get_currency_precision(code), free=False)
