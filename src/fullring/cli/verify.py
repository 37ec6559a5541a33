import sys
from collections import Counter
from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated

import typer

from fullring.cli.failure import Failure
from fullring.cli.options import Json
from fullring.cli.replay import Line, printable, whereabouts

if TYPE_CHECKING:
    from fullring.history import BadHand, HandRecord
    from fullring.history.verification import Verified, Verifier

UNSEEDED = "without your seed"
"""Kept apart from a failure, as an honest room gets some seeds too late."""


def verify(
    files: Annotated[list[str], typer.Argument(metavar="FILE...", help="Hands as PHH, or house rounds (.jsonl).")],
    key: Annotated[
        str | None,
        typer.Option("--key", metavar="KEY", help="Your seed key. A hand then passes only if your seed shuffled it."),
    ] = None,
    as_json: Json = False,
) -> None:
    """Check that each hand's cards came from the deck that the room committed to. It needs no server."""
    from msgspec import json

    from fullring.history.verification import Verifier
    from fullring.proof import read_key

    try:
        verifier = Verifier(None if key is None else read_key(key))
    except ValueError as error:
        raise Failure(f"--key cannot be read: {error}") from None
    tally = Counter[str]()
    for line in (line for file in files for line in _verify_file(file, verifier)):
        tally[_verdict(line)] += 1
        if not line["verified"]:
            print(_for_people(line), file=sys.stderr)
        if as_json:
            sys.stdout.buffer.write(json.encode(line) + b"\n")
        elif line["verified"]:
            print(_for_people(line))
    if not as_json and tally.total() > 1:
        verdicts = ["verified", "FAILED", *([UNSEEDED] if key else []), "not checked"]
        print(*(f"{verdict.capitalize()}: {tally[verdict]:,}." for verdict in verdicts))
    raise typer.Exit(1 if tally["verified"] < tally.total() else 0)


def _verify_file(file: str, verifier: "Verifier") -> Iterator[Line]:
    from msgspec import structs

    from fullring.history import BadFile, BadHand, HandRecord, read_text
    from fullring.history.files import text_of
    from fullring.proof import BadProof

    name = file.encode(errors="replace").decode()
    try:
        text = text_of(file).lstrip("\ufeff \t\r\n")
        # Neither PHH nor PokerStars text can start with a brace.
        hands = filter(str.strip, text.split("\n")) if text.startswith("{") else read_text(text)
    except BadFile as error:
        yield {"file": name, "index": None, "verified": False, "fault": None, "error": str(error)}
        return
    for index, hand in enumerate(hands):
        where: Line = {"file": name, "index": index} | ({"unit": "round"} if isinstance(hand, str) else {})
        if isinstance(hand, HandRecord) and hand.number is not None:
            where |= {"table": hand.table, "number": hand.number}
        try:
            yield {**where, "verified": True, **structs.asdict(_verify(hand, verifier))}
        except (BadHand, BadProof) as error:
            fault = error.fault if isinstance(error, BadProof) else None
            yield {**where, "verified": False, "fault": fault, "error": str(error)}


def _verify(hand: "HandRecord | BadHand | str", verifier: "Verifier") -> "Verified":
    """A string is a house game's round, in JSON."""
    from msgspec import DecodeError, json

    from fullring.history import BadHand
    from fullring.housegames.openings import cards_seen, check_round
    from fullring.protocol.api_house import PastRound

    if isinstance(hand, BadHand):
        raise hand
    if not isinstance(hand, str):
        return verifier.verify(hand)
    try:
        past = json.decode(hand, type=PastRound)
    except (DecodeError, RecursionError) as error:
        raise BadHand(f"its line is not a round as the room exports it: {error}") from None
    if past.proof is None:
        raise BadHand("it has no proof")
    seen = cards_seen(past.round, past.player, discards=past.discards)
    check_round(past.proof, past.round, seen)
    return verifier.accept(past.proof, past.at, [box.nickname for box in past.round.boxes], len(seen))


def _verdict(line: Line) -> str:
    if line["verified"]:
        return "verified"
    return {None: "not checked", "seed-left-out": UNSEEDED}.get(line["fault"], "FAILED")


def _for_people(line: Line) -> str:
    where = whereabouts(line) + (f" ({line['table']} #{line['number']})" if "number" in line else "")
    if not line["verified"]:
        return printable(f"{where}: {_verdict(line)}: {line['error']}")
    seeds = f"seeds from {', '.join(line['seeded_by'])}" if line["seeded_by"] else "no player's seed"
    text = f"{where}: verified: {line['cards']} cards, {seeds}"
    text += f"; yours is {line['own_seed']}'s" if line["own_seed"] else ""
    text += f"; none from {', '.join(line['unseeded'])}" if line["unseeded"] and line["seeded_by"] else ""
    return printable(text)
