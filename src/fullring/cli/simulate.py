from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from fullring.cli.failure import Failure
from fullring.cli.options import Json
from fullring.cli.working import progress_bar
from fullring.game.durations import MINUTE

if TYPE_CHECKING:
    from fullring.simulation.rehearsal import Rehearsal
    from fullring.tournament.result import Finisher, Result

PLACES_SHOWN = 10
LATEST_CANCEL = 10**6


def simulate(
    name: Annotated[str, typer.Argument(metavar="NAME", help="A template, such as freezeout, or a TOML file.")],
    players: Annotated[
        int | None, typer.Option(metavar="N", help="How many bots play. Without it, a Sit & Go's own field, or 20.")
    ] = None,
    seed: Annotated[int, typer.Option(metavar="S", help="The same seed gives the same tournament.")] = 1,
    hands_out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write every hand to a new file: .phhs, or .txt for PokerStars.")
    ] = None,
    cancel_at: Annotated[
        float | None, typer.Option(metavar="MINUTES", help="Cancel it after this much play and breaks, and settle.")
    ] = None,
    as_json: Json = False,
) -> None:
    """Have bots play a tournament in simulated time, to see how long it lasts and what it pays."""
    from contextlib import ExitStack

    from msgspec import json

    from fullring.history import BadFile, BadHand, HandRecord
    from fullring.history.export import exporting

    if cancel_at is not None and not 0 <= cancel_at <= LATEST_CANCEL:
        raise Failure(f"--cancel-at takes from 0 to {LATEST_CANCEL:,} minutes, not {cancel_at:g}")
    rehearsal = _prepare(name, players, seed)
    try:
        with ExitStack() as stack:
            if hands_out:
                export = stack.enter_context(exporting(hands_out))
                rehearsal.on_hand = lambda body: export.add(json.decode(body, type=HandRecord))
            result = _play(rehearsal, None if cancel_at is None else round(cancel_at * MINUTE))
    except (BadFile, BadHand) as error:
        raise Failure(f"No hands were written to {hands_out}: {error}") from None
    if as_json:
        print(json.encode(_for_programs(rehearsal, result)).decode())
        return
    print(*_for_people(rehearsal, result), sep="\n")
    if hands_out:
        print(f"The hands are in {hands_out}." if rehearsal.hands else "There was no hand to write.")


def _prepare(name: str, players: int | None, seed: int) -> "Rehearsal":
    from fullring.cli.tournament_file import read_settings
    from fullring.cli.tournament_reasons import reason
    from fullring.game import Refusal
    from fullring.money import find_currency
    from fullring.simulation.rehearsal import Rehearsal, for_bots
    from fullring.tournament.settings import MOST_PLAYERS

    settings = read_settings(name)
    if players is None:
        players = max(settings.smallest_field, min(20, settings.max_players))
    if not 2 <= players <= MOST_PLAYERS:
        raise Failure(f"--players takes from 2 to {MOST_PLAYERS:,}, not {players:,}")
    try:
        return Rehearsal(for_bots(settings, players), players, seed)
    except Refusal as refusal:
        if refusal.code == "twister-is-three-handed":
            raise Failure(f"A Twister has 3 players, not {players:,}: leave out --players") from None
        raise Failure(f"{name} with {players:,} players: {reason(refusal, find_currency(settings.currency))}") from None


def _play(rehearsal: "Rehearsal", cancel_at: int | None) -> "Result":

    field = rehearsal.director.venue.field
    with progress_bar() as bar:
        task = bar.add_task("Seating")

        def show() -> None:
            text = f"{field.left:,} left after {_duration(rehearsal)}"
            bar.update(task, description=text, total=field.entrants, completed=field.entrants - field.left)

        return rehearsal.play(cancel_at, show)


def _minutes(rehearsal: "Rehearsal") -> int:
    return -(-rehearsal.elapsed // MINUTE)


def _duration(rehearsal: "Rehearsal") -> str:
    hours, minutes = divmod(_minutes(rehearsal), 60)
    return f"{hours} h {minutes:02} min" if hours else f"{minutes} min"


def _in_order(result: "Result") -> list["Finisher"]:
    """Those whom a cancellation paid come first, and the others with no place last."""
    return sorted(result.finishers, key=lambda f: (not (f.place or f.prize), f.place or 0, -f.prize, f.entry))


def _for_programs(rehearsal: "Rehearsal", result: "Result") -> dict[str, object]:
    return {
        "hands": rehearsal.hands,
        "minutes": _minutes(rehearsal),
        "paid_in": sum(finisher.paid for finisher in result.finishers),
        "house_net": result.house_net,
        "results": [
            {"player": f.player, "place": f.place, "prize": f.prize, "bounties": f.bounties} for f in _in_order(result)
        ],
    }


def _for_people(rehearsal: "Rehearsal", result: "Result") -> list[str]:
    from fullring.money import find_currency
    from fullring.simulation.notes import format_notes

    money, blinds = find_currency(result.currency).text, rehearsal.director.shown.progress().blinds
    paid_in, paid = sum(f.paid for f in result.finishers), [f for f in _in_order(result) if f.prize or f.bounties]
    people = len({finisher.player for finisher in result.finishers})
    hands = f"{rehearsal.hands:,} hand" + "s" * (rehearsal.hands != 1)
    lines = [
        f"{result.name}: {people:,} players" + f", {result.entrants:,} entries" * (result.entrants > people),
        f"{'Cancelled' if result.cancelled else 'Over'} after {_duration(rehearsal)} and {hands}, "
        f"in level {blinds.level} ({blinds.small_blind:,}/{blinds.big_blind:,}).",
        f"Paid in {money(paid_in)}, paid out {money(paid_in - result.house_net)}."
        + f" The house {'kept' if result.house_net > 0 else 'added'} {money(abs(result.house_net))}."
        * bool(result.house_net),
    ]
    lines += format_notes(rehearsal)
    if paid:
        lines += ["", *_table(rehearsal, result, paid[:PLACES_SHOWN])]
    if len(paid) > PLACES_SHOWN:
        lines.append(f"{len(paid) - PLACES_SHOWN:,} more were paid; --json lists everyone.")
    return lines


def _table(rehearsal: "Rehearsal", result: "Result", paid: list["Finisher"]) -> list[str]:
    from fullring.money import find_currency

    money, field = find_currency(result.currency).text, rehearsal.director.venue.field
    columns = {
        "Place": [str(f.place or "-") for f in paid],
        "Player": [f.nickname for f in paid],
        "Payout" if result.cancelled else "Prize": [money(f.prize) for f in paid],
    }
    if any(f.bounties for f in paid):
        columns["Bounties"] = [money(f.bounties) for f in paid]
    if any(tickets := [field[f.entry].ticket_won for f in paid]):
        columns["As a ticket"] = [money(value) if value else "-" for value in tickets]
    padded = [
        [(str.ljust if head == "Player" else str.rjust)(cell, max(map(len, [head, *cells]))) for cell in [head, *cells]]
        for head, cells in columns.items()
    ]
    return ["  ".join(row) for row in zip(*padded, strict=True)]
