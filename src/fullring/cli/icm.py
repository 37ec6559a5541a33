import re
from decimal import Decimal
from typing import Annotated

import typer

from fullring.cli.failure import Failure, failing_on
from fullring.cli.options import Json

_AMOUNT = re.compile(r"[$€£]?(\d{1,18}(?:\.\d{1,18})?|\.\d{1,18})([km]?)[$€£%]?", re.IGNORECASE)
_THOUSANDS = re.compile(r"\D?[1-9]\d{0,2}(,\d{3})+(\.\d+)?\D?")
_DOTTED_THOUSANDS = re.compile(r"[$€£]?[1-9]\d{0,2}\.\d{3}[$€£]?")
_SHORT_THEN_THREE_DIGITS = re.compile(r"(?<![\d.])\d{1,2},\d{3}(?!\d)")
_SCALES = {"": 1, "k": 1_000, "m": 1_000_000}


def icm(
    words: Annotated[
        list[str],
        typer.Argument(metavar="STACK... --prizes PRIZE...", help="Amounts such as 5000, 5,000, 5k or $12.50."),
    ],
    as_json: Json = False,
) -> None:
    """Work out what each stack is worth in prizes, by the Independent Chip Model.

    Prizes run from first place down:

    fullring icm 5000 3000 2000 --prizes 50 30 20
    """
    import json

    import fullring

    stacks, prizes = _stacks_and_prizes(words)
    chips, paid = _amounts(stacks, "stack"), _amounts(prizes, "prize")
    if 0 < "".join(prizes).count("%") < len(paid):
        raise Failure("give the prizes all as amounts or all as percentages")
    with failing_on(ValueError):
        values = fullring.icm(chips, paid)
    if as_json:
        print(json.dumps(values))
        return
    all_chips, pool = sum(chips), sum(values)
    rows = [("Player", "Stack", "Of chips", "Value", "Of prizes")]
    for player, (stack, value) in enumerate(zip(chips, values, strict=True), 1):
        share = value / pool if pool else 0
        rows.append(
            (str(player), f"{stack.normalize():,f}", f"{stack / all_chips:.1%}", f"{value:,.2f}", f"{share:.1%}")
        )
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        print("  ".join(cell.rjust(width) for cell, width in zip(row, widths, strict=True)))
    if any(paid[len(chips) :]):
        print(f"Prizes below place {len(chips)} are left out: no player is left to take them.")


def _stacks_and_prizes(words: list[str]) -> tuple[list[str], list[str]]:
    """An ordinary option takes one word, and would leave the second prize to be read as a stack."""
    stacks: list[str] = []
    prizes: list[str] = []
    options, filling = {"--stacks": stacks, "--prizes": prizes, "-p": prizes}, stacks
    for word in words:
        option, _, value = word.partition("=")
        filling = options.get(option, filling)
        filling.append(value if option in options else word)
    return stacks, prizes


def _amounts(arguments: list[str], name: str) -> list[Decimal]:
    words = [word.strip(",") for word in re.split(r"[\s;/]+", " ".join(arguments)) if word.strip(",")]
    if not words:
        raise Failure(f"give at least one {name}, as in: fullring icm 5000 3000 2000 --prizes 50 30 20")
    if len(words) > 1:
        return [_amount(word, name) for word in words]
    # Alone, a word's commas may part a list or mark thousands.
    word, parts = words[0], [part for part in words[0].split(",") if part]
    spare_zero = any(re.match(r"0\d", part) for part in parts)
    if _THOUSANDS.fullmatch(word) and name == "prize":  # one stack alone would make no game
        if spare_zero:
            return [_amount(word, name)]
        raise Failure(f'{word!r} may be one prize or several: write {"".join(parts)} or "{" ".join(parts)}"')
    if spare_zero or _SHORT_THEN_THREE_DIGITS.search(word):
        raise Failure(f"it is unclear which commas in {word!r} mark thousands: put spaces between the {name}s")
    return [_amount(part, name) for part in parts]


def _amount(word: str, name: str) -> Decimal:
    if _DOTTED_THOUSANDS.fullmatch(word):
        raise Failure(f"{word!r} may be thousands or a decimal: write {word.replace('.', '')} or {word}0")
    match = _AMOUNT.fullmatch(word.replace(",", "") if _THOUSANDS.fullmatch(word) else word)
    if match is None:
        raise Failure(f"{word!r} is not a {name}: write an amount such as 1500, 1,500, 1.5k or 12.50")
    if re.match(r"0\d", word):
        raise Failure(f"{word!r} may be part of the {name} before it: write each amount without spaces")
    return Decimal(match[1]) * _SCALES[match[2].lower()]
