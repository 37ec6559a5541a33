"""Currencies and their rates, as the host types them and as members see them (C14)."""

import re
from decimal import Decimal
from fractions import Fraction

from msgspec import structs
from sqlalchemy import Connection

from fullring import ledger
from fullring.accounts import house
from fullring.game import Refusal
from fullring.money import CHIPS, PRACTICE, find_currency
from fullring.protocol.api_people import Currency

MOST_DECIMALS = 10

_RATE = re.compile(rf"(?=.*\d)(\d{{0,12}})(?:[.,](\d{{0,{MOST_DECIMALS}}}))?")
_IDLE_SPACE = re.compile(r"\s(?=\d{3}(?!\d))|\s+(?=[.,])|(?<=[.,])\s+")
_THOUSANDS_OR_DECIMALS = re.compile(r"[1-9]\d{0,2},\d{3}")


def room_currencies(connection: Connection) -> list[Currency]:
    return [
        Currency(**structs.asdict(find_currency(code)), rate=_decimal(rate) if rate else None)
        for code, rate in ledger.rates(connection).items()
    ]


def _decimal(rate: Fraction) -> str:
    return f"{Decimal(rate.numerator) / rate.denominator:f}"


def clean_code(typed: str) -> str:
    code = typed.strip()
    return code.lower() if code.lower() in (CHIPS.code, PRACTICE.code) else code.upper()


def read_rate(typed: str | float | None) -> Fraction | None:
    """A point or a comma marks the decimals, and a space may mark thousands."""
    text = f"{typed:.{MOST_DECIMALS}f}" if isinstance(typed, float) else _IDLE_SPACE.sub("", (typed or "").strip())
    if not text:
        return None
    if _THOUSANDS_OR_DECIMALS.fullmatch(text):
        raise Refusal("rate-ambiguous", field="rate", small=text.replace(",", "."), large=text.replace(",", ""))
    if not (match := _RATE.fullmatch(text)):
        raise Refusal("rate-unreadable", field="rate", decimals=MOST_DECIMALS)
    whole, part = match.groups("")
    return Fraction(int(whole + part), 10 ** len(part))


def save_rate(connection: Connection, typed_code: str, typed_rate: str | float | None, now: int) -> None:
    """A currency that is new to the room comes with a float for the house."""
    code, rate = clean_code(typed_code), read_rate(typed_rate)
    new = code not in ledger.rates(connection)
    ledger.set_rate(connection, code, rate, now)
    if new:
        house.give_float(connection, code, now)
