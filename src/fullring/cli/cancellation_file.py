"""Reads the file of `fullring settle`, and turns down a tournament that cannot have come about."""

import json
from collections import Counter
from functools import partial
from pathlib import Path
from unicodedata import normalize

from msgspec import inspect

from fullring.cli.document import fit, load, shown
from fullring.cli.failure import Failure
from fullring.tournament.settings import is_name
from fullring.tournament.settlement import Cancellation

MOST_MEGABYTES = 8


def read_cancellation(path: Path) -> Cancellation:
    document = load(path, partial(json.loads, object_pairs_hook=_each_key_once), "JSON", MOST_MEGABYTES)
    if isinstance(document, list):
        raise Failure("it holds a list: give one tournament, in curly brackets")
    if isinstance(document, dict) and "input" in document:  # a worked example, with its name and answer
        document = document["input"]
    cancellation: Cancellation = fit(document, inspect.type_info(Cancellation))
    _check_players(cancellation)
    _check_money(cancellation)
    return cancellation


def _each_key_once(pairs: list[tuple[str, object]]) -> dict[str, object]:
    table = dict(pairs)
    if len(table) < len(pairs):
        raise Failure(f"the key {shown(Counter(key for key, _ in pairs).most_common(1)[0][0])} is given twice")
    return table


def _folded(name: str) -> str:
    return " ".join(normalize("NFKC", name).casefold().split())


def _check_players(cancellation: Cancellation) -> None:
    players = cancellation.players
    if not players:
        raise Failure("players is empty: list those who are still in")
    namesakes = Counter(_folded(player.name) for player in players)
    for name in (player.name for player in players):
        if not is_name(name):
            raise Failure(f"each player needs a name on one line, not {shown(name)}")
        if (times := namesakes[_folded(name)]) > 1:
            raise Failure(f"{times} players are named {shown(name)}: give each a name of their own")
    if cancellation.entrants < len(players):
        raise Failure(f"entrants is {cancellation.entrants}, but {len(players)} players are still in")
    if cancellation.started and not any(player.chips for player in players):
        raise Failure("the tournament has started, but no player has chips")


def _check_money(cancellation: Cancellation) -> None:
    for key, whole, part in (("collected", cancellation.collected, "paid"), ("fees", cancellation.fees, "fee")):
        if (listed := sum(getattr(player, part) for player in cancellation.players)) > whole:
            raise Failure(f"{key} is {whole}, but the players' {part} alone adds up to {listed}")
    if cancellation.kind == "twister" and cancellation.started and cancellation.drawn_prize is None:
        raise Failure("a Twister that has started needs its drawn_prize")
    money = cancellation.collected + cancellation.fees + cancellation.house_money + (cancellation.drawn_prize or 0)
    if cancellation.paid_out > money:
        raise Failure(f"paid_out is {cancellation.paid_out}, but the tournament only ever had {money}")
