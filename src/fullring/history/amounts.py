"""Between the decimals of a file and the whole units of a record."""

from decimal import Decimal

from fullring.history.record import BadHand

MOST_DECIMALS = 8
MOST = 10**15


def to_units(amount: Decimal | int, decimals: int) -> int:
    if not -MOST <= amount <= MOST:
        raise BadHand(f"the amount {amount} is too large")
    units = amount * 10**decimals
    if units != int(units):
        raise BadHand(f"the amount {amount} has more than {decimals} decimals")
    return int(units)


def to_decimal(units: int, decimals: int) -> Decimal:
    """With no decimals where it is whole."""
    whole, part = divmod(units, 10**decimals)
    return Decimal(f"{units}e-{decimals}") if part else Decimal(whole)


def amount_text(units: int, decimals: int) -> str:
    return f"{to_decimal(units, decimals):f}"
