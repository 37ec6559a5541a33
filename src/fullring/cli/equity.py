import json
import re
from typing import Annotated, Any

import typer
from typer.core import TyperCommand

import fullring
from fullring.cards import VARIANTS, card_text, parse_cards
from fullring.cards.variant import STRAIGHT_OVER_TRIPS, find_variant
from fullring.cli.failure import Failure, failing_on
from fullring.cli.options import Json

_BOARD = ("--board", "-b")
_DEAD = ("--dead", "-d")
_VARIANT = ("--variant", "-v")
_VERSUS = re.compile(r"\b(?:vs?|versus)\b\.?", re.IGNORECASE)


class LooseCards(TyperCommand):
    """Keeps the cards of `--board 2h 7h 9c` together. Left to the shell, the last two would be dealt as a hand."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        joined: list[str] = []
        hands_begun = gathering = False
        for word in args:
            option, _, value = word.partition("=")
            last = joined[-1] if joined else ""
            if gathering and _is_one_card(word):
                joined[-1] += f" {word}"
                continue
            if last in _BOARD + _DEAD:
                gathering = hands_begun or _is_one_card(word)
            elif word.startswith("-"):
                value = value if word.startswith("--") else word[2:]
                takes_cards = option in _BOARD + _DEAD or word[:2] in _BOARD + _DEAD
                gathering = takes_cards and bool(value) and (hands_begun or _is_one_card(value))
            elif gathering and hands_begun:
                raise Failure(f"{word!r} may be a hand or more of the cards before it: give all the hands first")
            else:
                gathering = False
                hands_begun = hands_begun or last not in _VARIANT
            joined.append(word)
        return super().parse_args(ctx, joined)


def equity(
    hands: Annotated[list[str], typer.Argument(metavar="HAND...", help="2 to 10 hands: AsKd, as kd or A♠K♦.")],
    board: Annotated[list[str] | None, typer.Option(*_BOARD, metavar="CARDS", help="3, 4 or 5 cards.")] = None,
    dead: Annotated[list[str] | None, typer.Option(*_DEAD, metavar="CARDS", help="Cards that cannot come.")] = None,
    variant: Annotated[str, typer.Option(*_VARIANT, metavar="NAME", help=f"{', '.join(VARIANTS)}.")] = "holdem",
    straight_over_trips: Annotated[
        bool, typer.Option("--straight-over-trips", help="In Six Plus, a straight beats three of a kind.")
    ] = False,
    as_json: Json = False,
) -> None:
    """Work out each hand's exact share of the pot, over every board that can come."""
    with failing_on(ValueError):
        game = find_variant(variant.strip().lower())
        if straight_over_trips:
            game = STRAIGHT_OVER_TRIPS.get(game.name, game)
        holes = _holes(hands, game.hole_cards)
        shown, out = parse_cards(" ".join(board or ())), parse_cards(" ".join(dead or ()))
        sizes = {len(hole) for hole in holes}
        fitting = [name for name, other in VARIANTS.items() if sizes == {other.hole_cards}]
        if len(holes) > 1 and fitting and game.name not in fitting:
            raise Failure(f"{game.name} takes {game.hole_cards} hole cards: use --variant {' or '.join(fitting)}")
        shares = fullring.equity(holes, shown, game, out)
    if as_json:
        print(json.dumps(shares))
        return
    heading = [game.name, f"board {_spaced(shown)}" if shown else "before the flop"]
    print(", ".join([*heading, f"dead {_spaced(out)}"] if out else heading))
    width = len(_spaced(holes[0]))
    print(f"{'Hand':{width}}  {'Equity':>7}")
    for hole, share in zip(holes, shares, strict=True):
        print(f"{_spaced(hole)}  {_percent(share):>7}")


def _holes(arguments: list[str], size: int) -> list[list[int]]:
    """`vs` or commas part the hands. Without them a hand is one argument, or a run of single cards."""
    text = " ".join(arguments)
    if _VERSUS.search(text):
        return [parse_cards(part) for part in _VERSUS.split(text)]
    parts = [cards for part in re.split("[,;]", text) if (cards := parse_cards(part))]
    if len(parts) > 1 and all(len(cards) > 1 for cards in parts):
        return parts
    holes: list[list[int]] = []
    loose = False
    for cards in map(parse_cards, arguments if len(arguments) > 1 else re.split(r"[\s,;]+", text)):
        if loose and len(cards) == 1 and len(holes[-1]) < size:
            holes[-1] += cards
        elif cards:
            holes.append(cards)
            loose = len(cards) == 1
    return holes


def _is_one_card(word: str) -> bool:
    try:
        return len(parse_cards(word)) == 1
    except ValueError:
        return False


def _spaced(cards: list[int]) -> str:
    return " ".join(card_text(card) for card in cards)


def _percent(share: float) -> str:
    """Only a hand that is drawing dead shows 0%, and only a lock 100%."""
    if 0 < share < 0.0001:
        return "<0.01%"
    return ">99.99%" if 0.9999 < share < 1 else f"{share:.2%}"
