import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from fullring.cli.failure import Failure
from fullring.cli.options import Json

if TYPE_CHECKING:
    from fullring.history import HandRecord
    from fullring.history.export import Export

Line = dict[str, Any]


def replay(
    files: Annotated[list[str], typer.Argument(metavar="FILE...", help="PHH (.phh, .phhs) or PokerStars text.")],
    as_json: Json = False,
    export: Annotated[
        Path | None,
        typer.Option(metavar="OUT", help="Also write the hands to a new file: .phh, .phhs, or .txt for PokerStars."),
    ] = None,
) -> None:
    """Play each hand through the engine, and work out its result from the actions and cards."""
    from fullring.history import BadFile
    from fullring.history.export import exporting

    try:
        with ExitStack() as stack:
            if export and export.absolute() in (Path(file).absolute() for file in files):
                raise BadFile("it is one of the files to read: choose another name")
            out = stack.enter_context(exporting(export)) if export else None
            tally = _report(files, as_json, out)
    except BadFile as error:
        raise Failure(f"Nothing was exported to {export}: {error}") from None
    if not as_json and tally.total() > 1:
        played = tally["played"] + tally["differ"]
        print(f"Replayed: {played:,}. Not as the record says: {tally['differ']:,}. Errors: {tally['errors']:,}.")
    if not as_json and out:
        print(f"Exported to {export}: {out.hands:,}." if out.hands else "There was no hand to export.")
    raise typer.Exit(1 if tally["errors"] else 0)


def _report(files: list[str], as_json: bool, out: "Export | None") -> Counter[str]:
    from msgspec import json
    from rich.console import Console
    from rich.progress import Progress, SpinnerColumn, TextColumn

    tally = Counter[str]()
    columns = (SpinnerColumn(), *Progress.get_default_columns()[:-1], TextColumn("{task.fields[hands]:,} hands"))
    # Where results scroll past in the terminal, they are the progress.
    quiet = sys.stdout.isatty() or not sys.stderr.isatty()
    with Progress(*columns, console=Console(stderr=True), transient=True, redirect_stdout=False, disable=quiet) as bar:
        task = bar.add_task("Replaying", total=len(files) if len(files) > 1 else None, hands=0)
        for file in files:
            for line, names in _replay_file(file, out):
                tally["errors" if "error" in line else "differ" if line["agrees"] is False else "played"] += 1
                if "error" in line:
                    print(_for_people(line, names), file=sys.stderr)
                if as_json:
                    sys.stdout.buffer.write(json.encode(line) + b"\n")
                elif "error" not in line:
                    print(_for_people(line, names))
                if tally.total() % 500 == 0:
                    bar.update(task, hands=tally.total())
            bar.advance(task)
    return tally


def _replay_file(file: str, out: "Export | None") -> Iterator[tuple[Line, list[str]]]:
    from fullring.history import BadFile, BadHand, read_file, replay
    from fullring.history.amounts import amount_text

    name = file.encode(errors="replace").decode()
    try:
        hands: Iterator[HandRecord | BadHand] = read_file(Path(file))
    except BadFile as error:
        yield {"file": name, "index": None, "error": str(error)}, []
        return
    for index, hand in enumerate(hands):
        try:
            if isinstance(hand, BadHand):
                raise hand
            played = replay(hand)
            if out:
                out.add(hand)
        except BadHand as error:
            yield {"file": name, "index": index, "error": str(error)}, []
            continue
        order = hand.listed_order or range(len(hand.players))
        net = [amount_text(played.net[position], hand.decimals) for position in order]
        names = [hand.players[position].name for position in order]
        line = {"file": name, "index": index, "net": net, "agrees": played.agrees}
        if hand.misprint:
            line["warning"] = f"{hand.misprint} appears twice, but any card in its place gives this result"
        yield line, names


def whereabouts(line: Line) -> str:
    unit = line.get("unit", "hand")
    return str(line["file"]) if line["index"] is None else f"{line['file']}, {unit} {line['index'] + 1}"


def _for_people(line: Line, names: list[str]) -> str:
    where = whereabouts(line)
    if "error" in line:
        text = f"{where}: {line['error']}"
    else:
        moved = [(name, net) for name, net in zip(names, line["net"], strict=True) if net != "0"]
        results = ", ".join(f"{name} {'+' * (net[0] != '-')}{net}" for name, net in moved) or "no chips moved"
        text = f"{where}: {results}" + " (the record says otherwise)" * (line["agrees"] is False)
        text += f" ({line['warning']})" if "warning" in line else ""
    return printable(text)


def printable(text: str) -> str:
    """A name from a file must not move the cursor or forge a line."""
    return text if text.isprintable() else "".join(c if c.isprintable() else " " for c in text)
