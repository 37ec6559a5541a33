"""Reads a TOML or JSON file that a person wrote into one of our structs. Every complaint names its key."""

from collections.abc import Callable, Collection
from decimal import Decimal
from difflib import get_close_matches
from pathlib import Path
from reprlib import repr as brief
from typing import Any

from msgspec import inspect

from fullring.cli.failure import Failure
from fullring.money import MAX_AMOUNT, Currency


def load(path: Path, parse: Callable[..., object], language: str, most_megabytes: int) -> object:
    """Fractions come as `Decimal`, so that money stays exact."""
    try:
        with path.open("rb") as file:
            data = file.read((most_megabytes << 20) + 1)
        if len(data) > most_megabytes << 20:
            raise Failure(f"it is over the limit of {most_megabytes} MB")
        return parse(data.decode("utf-8-sig"), parse_float=Decimal)
    except OSError as error:
        raise Failure(f"it cannot be read: {error.strerror}") from None
    except UnicodeError:
        raise Failure("it is not UTF-8 text: save it as UTF-8") from None
    except RecursionError:
        raise Failure("it is nested too deeply") from None
    except ArithmeticError:
        raise Failure("a number in it is too large") from None
    except ValueError as error:
        raise Failure(f"it is not valid {language}: {error}") from None


def plain(word: str) -> str:
    """The same for `Buy-In`, `buy in` and `buy_in`."""
    return "_".join(word.lower().replace("-", " ").replace("_", " ").split())


def choose(typed: object, known: Collection[str], complaint: str) -> str:
    spellings = {plain(name): name for name in known}
    word = plain(typed) if isinstance(typed, str) else ""
    if word in spellings:
        return spellings[word]
    if near := get_close_matches(word[:100], spellings, n=1):
        raise Failure(f"{complaint}: did you mean {spellings[near[0]]}?")
    raise Failure(f"{complaint}: choose from {', '.join(known)}")


def shown(value: object) -> str:
    if isinstance(value, list | dict):
        return "a list" if isinstance(value, list) else "a table"
    if value is None or isinstance(value, bool):
        return "null" if value is None else str(value).lower()
    return brief(value) if isinstance(value, str) else f"{Decimal(value) if isinstance(value, int) else value!s:.30}"


def by_field(table: object, fields: Collection[str], key: str = "") -> dict[str, object]:
    """A table with its keys spelt as the fields are."""
    if not isinstance(table, dict):
        raise Failure(f"{key or 'it'} must be a table of keys and values, not {shown(table)}")
    found: dict[str, object] = {}
    for typed, value in table.items():
        field = choose(typed, fields, f"unknown key {shown(typed)}" + (f" in {key}" if key else ""))
        if field in found:
            raise Failure(f"{_inside(key, field)} is given twice")
        found[field] = value
    return found


def fit(
    value: object,
    kind: inspect.Type,
    key: str = "",
    currency: Currency | None = None,
    kept: dict[str, object] | None = None,
) -> Any:
    """The value as that type. With a currency, money is in its whole units. A table may leave out what is `kept`."""
    match kind:
        case inspect.UnionType(types=(inner, inspect.NoneType())):  # TOML has no null, so false stands for it
            return None if value is None or value is False else fit(value, inner, key, currency, kept)
        case inspect.StructType():
            fields = {field.name: field for field in kind.fields}
            given = by_field(value, fields, key)
            fitted = (kept or {}) | {n: fit(v, fields[n].type, _inside(key, n), currency) for n, v in given.items()}
            if missing := [name for name, field in fields.items() if field.required and name not in fitted]:
                raise Failure(f"{_inside(key, missing[0])} is missing")
            return kind.cls(**fitted)
        case inspect.ListType() | inspect.VarTupleType():
            if not isinstance(value, list):
                raise Failure(f"{key} must be a list in square brackets, not {shown(value)}")
            _check_length(len(value), kind.min_length, kind.max_length, key, "items")
            items = [fit(item, kind.item_type, f"{key}[{n}]", currency) for n, item in enumerate(value, 1)]
            return items if isinstance(kind, inspect.ListType) else tuple(items)
        case inspect.LiteralType():
            return choose(value, [str(choice) for choice in kind.values], f"{key} cannot be {shown(value)}")
        # Money is a tournament's `Price`, which says so, or any `Amount`, which is known by its limit.
        case inspect.Metadata(type=inspect.IntType() as limits, extra={"money": True}) if currency:
            return _money(value, limits, key, currency)
        case inspect.IntType() if currency and kind.le == MAX_AMOUNT:
            return _money(value, kind, key, currency)
        case inspect.IntType() if kind.le == MAX_AMOUNT and isinstance(value, Decimal):
            unit = "money here is in the smallest unit, so 10.00 is 1000, and chips are whole"
            raise Failure(f"{key} must be a whole number, not {shown(value)}: {unit}")
        case inspect.Metadata():
            return fit(value, kind.type, key, currency)
    return _single(value, kind, key)


def _single(value: object, kind: inspect.Type, key: str) -> object:
    match kind:
        case inspect.BoolType():
            if isinstance(value, bool):
                return value
            wanted = "true or false"
        case inspect.StrType():
            if isinstance(value, str):
                _check_length(len(value.strip()), kind.min_length, kind.max_length, key, "characters")
                return value.strip()
            wanted = "text in quotes"
        case inspect.IntType(ge=int(least), le=int(most)):
            if type(value) is int and least <= value <= most:
                return value
            wanted = f"a whole number from {least:,} to {most:,}"
        case inspect.FloatType(gt=int() | float() as above, le=int() | float() as top):
            if (number := _number(value)) is not None and Decimal(above) < number <= Decimal(top):
                return float(number)
            wanted = f"a number above {above:g} and up to {top:g}"
        case _:
            raise TypeError(f"{key} has a type that no file can give: {kind}")
    raise Failure(f"{key} must be {wanted}, not {shown(value)}")


def _money(value: object, limits: inspect.IntType, key: str, currency: Currency) -> int:
    least, most, unit = limits.ge or 0, limits.le or MAX_AMOUNT, Decimal(1).scaleb(-currency.decimals)
    amount = _number(value)
    if amount is None or not least * unit <= amount <= most * unit:
        span = f"from {currency.text(least)} to {currency.text(most)}"
        raise Failure(f"{key} must be a number {span}, not {shown(value)}")
    if amount != amount.quantize(unit):
        raise Failure(f"{key} cannot be {shown(value)}: amounts in {currency.code} have {currency.decimals} decimals")
    if amount >= 1 and amount.as_tuple().exponent == -3 and currency.decimals < 3:
        raise Failure(f"{key} = {amount} may be thousands or a decimal: write {amount * 1000:.0f} or {amount:.2f}")
    return int(amount / unit)


def _number(value: object) -> Decimal | None:
    if isinstance(value, int | Decimal) and not isinstance(value, bool) and Decimal(value).is_finite():
        return Decimal(value)
    return None


def _check_length(length: int, least: int | None, most: int | None, key: str, of: str) -> None:
    if least and not length:
        raise Failure(f"{key} cannot be empty")
    if most is not None and length > most:
        raise Failure(f"{key} can have at most {most:,} {of}")


def _inside(table: str, field: str) -> str:
    return f"{table}.{field}" if table else field
