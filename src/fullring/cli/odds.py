import json
import re
from typing import TYPE_CHECKING, Annotated, Any

import typer
from typer.core import TyperCommand

from fullring.cards import cards_text, parse_cards
from fullring.cli.failure import Failure, failing_on
from fullring.cli.options import Json
from fullring.cli.working import progress_bar

if TYPE_CHECKING:
    from fullring.housegames.odds.edges import Edges, Odds
    from fullring.housegames.settings import HouseGameRules, Pays

_GAME_WORD = re.compile(r"\s*(casino|texas)", re.IGNORECASE)
_TO_ONE = r"\s*(?::|to)\s*1\b"
_ALL_TO_ONE = re.compile(rf"(?:\d+{_TO_ONE}[\s,;]*)+")
_BETWEEN_PAYS = re.compile(r"[\s,;:/|()\[\]]+|(?<=\d)-")


class LooseValues(TyperCommand):
    """Keeps together the words of `--flop 9c 6h 2d` or `--ante-pays 100, 20, 10`."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        joined: list[str] = []
        gathering = False
        for word in args:
            if word.startswith("--") or _GAME_WORD.match(word):
                gathering = "=" in word
            elif gathering:
                joined[-1] += f" {word}"
                continue
            else:
                gathering = bool(joined) and joined[-1].startswith("--") and joined[-1] != "--json"
            joined.append(word)
        return super().parse_args(ctx, joined)


def _pays(help: str) -> Any:
    return typer.Option(metavar="PAYS", help=help)


def odds(
    game: Annotated[list[str], typer.Argument(metavar="casino-holdem|texas-switch", help="The game.")],
    hand: Annotated[str | None, typer.Option(metavar="CARDS", help="Casino Hold'em: your two cards.")] = None,
    flop: Annotated[str | None, typer.Option(metavar="CARDS", help="Casino Hold'em: the flop for that hand.")] = None,
    ante_pays: Annotated[str | None, _pays("Casino Hold'em: royal flush down to flush, then anything less.")] = None,
    aa_pays: Annotated[str | None, _pays("Casino Hold'em: a flush or better, then aces up to a straight.")] = None,
    ante_bonus_pays: Annotated[str | None, _pays("Texas Switch: royal flush down to full house.")] = None,
    bonus_pays: Annotated[str | None, _pays("Texas Switch: royal flush down to three of a kind.")] = None,
    as_json: Json = False,
) -> None:
    """Work out a house game's edge under best play, or whether to call with a hand.

    Pay tables are to one, from the best row down:

    fullring odds casino-holdem --ante-pays 100,20,10,3,2,1
    """
    from fullring.housegames.odds.edges import edges_of, main_table

    rules = _rules(
        " ".join(game), {"ante": ante_pays, "aa": aa_pays, "ante_bonus": ante_bonus_pays, "bonus": bonus_pays}
    )
    spot: dict[str, object] = {}
    if hand is not None or flop is not None:
        from fullring.housegames.odds.casino import call_value

        hole, board = _spot(rules.pays, hand, flop)
        call = call_value(main_table(rules.pays), hole, board)
        best = "call" if call > -1 else "fold" if call < -1 else "either"
        spot = {"call_ev": float(call), "fold_ev": -1.0, "best": best}
        if not as_json:
            print(f"{cards_text(hole)} on {cards_text(board)}: {'call or fold' if best == 'either' else best}")
            print(f"Call  {float(call):+.6f} antes\nFold  {-1:+.6f} antes")
            return
    worked = _worked_out(rules.pays)
    edges = edges_of(rules, worked)
    if as_json:
        whole = {"house_edge": edges.ante, "exact": edges.error is None, "standard_error": edges.error}
        print(json.dumps(whole | {"side_bet_edge": edges.side, "edge_with_side_bet": edges.together} | spot))
    else:
        print("\n".join(_in_words(rules, worked, edges)))


def _rules(game: str, typed: dict[str, str | None]) -> "HouseGameRules":
    from msgspec import structs

    from fullring.game import Refusal
    from fullring.housegames.settings import DEFAULT_RULES

    letters = re.sub("[^a-z]", "", game.lower())
    if (name := next((it for it in DEFAULT_RULES if it.replace("-", "") == letters), None)) is None:
        raise Failure(f"{game.strip()!r} is not a house game: choose {' or '.join(DEFAULT_RULES)}")
    rules = DEFAULT_RULES[name]
    for table, text in typed.items():
        if text is None:
            continue
        option = f"--{table.replace('_', '-')}-pays"
        if table not in rules.pays.__struct_fields__:
            raise Failure(f"{name} has no {option}")
        rules = structs.replace(rules, pays=_edited(rules.pays, table, text, option))
        try:
            rules.check()
        except Refusal:
            raise Failure(
                f"{option} runs from the best hand down, so no row may pay more than the one before"
            ) from None
    return rules


def _edited(pays: "Pays", table: str, text: str, option: str) -> "Pays":
    from msgspec import structs

    from fullring.housegames.settings import MOST_PAY

    if _ALL_TO_ONE.fullmatch(text.strip()):
        text = re.sub(_TO_ONE, "", text)
    words, usual = [word for word in _BETWEEN_PAYS.split(text) if word], getattr(pays, table)
    for word in words:
        if not re.fullmatch(r"\d{1,9}(\.0)?", word) or float(word) > MOST_PAY:
            raise Failure(f"{option} takes whole numbers from 0 to {MOST_PAY}, not {word!r}")
    if len(words) != len(usual):
        raise Failure(f"{option} takes {len(usual)} numbers, as in {','.join(map(str, usual))}, not {len(words)}")
    return structs.replace(pays, **{table: tuple(int(float(word)) for word in words)})


def _spot(pays: "Pays", hand: str | None, flop: str | None) -> tuple[list[int], list[int]]:
    from fullring.housegames.settings import CasinoHoldemPays

    if not isinstance(pays, CasinoHoldemPays):
        raise Failure("--hand and --flop are for casino-holdem")
    if hand is None or flop is None:
        raise Failure("give both --hand and --flop, as in --hand AsKd --flop 9c6h2d")
    with failing_on(ValueError):
        hole, board = parse_cards(hand), parse_cards(flop)
        parse_cards(cards_text(hole + board))  # names a card that is in both
    for option, cards, size in (("--hand", hole, 2), ("--flop", board, 3)):
        if len(cards) != size:
            raise Failure(f"{option} takes {size} cards, not {len(cards)}")
    return hole, board


def _worked_out(pays: "Pays") -> "Odds":
    from fullring.housegames.odds.edges import main_table, shipped

    if known := shipped().get(main_table(pays)):
        return known

    from fullring.housegames.odds.work import work_out

    with progress_bar() as bar:
        task = bar.add_task("Working out the odds", total=1)
        return work_out(pays, lambda done: bar.update(task, completed=done))


def _in_words(rules: "HouseGameRules", odds: "Odds", edges: "Edges") -> list[str]:
    from msgspec import structs

    from fullring.housegames.odds.edges import CasinoHoldemOdds
    from fullring.housegames.round import game_of

    if isinstance(odds, CasinoHoldemOdds):
        names, edge = ("Ante", "AA bet"), f"{edges.ante:.6%} of the ante, exactly"
        side = "if a winning one is never folded"
        play = (
            f"Best play folds only where a call would lose more than the ante: {odds.folded / odds.spots:.1%} of hands."
        )
    else:
        names = "Ante Bonus", "Bonus"
        edge = f"{edges.ante:.2%} of the ante, partly sampled (standard error {odds.error:.3%})"
        side = "if you switch whenever that helps the Bonus"
        play = (
            f"Best play switches {odds.share_switched:.1%} of hands, and then remembers that the discards are dead.\n"
        )
        play += "It raises and bets when it is likelier to win than lose, and folds only where a bet would cost more."
    tables = zip(names, structs.astuple(rules.pays), strict=True)
    lines = [game_of(rules.pays).title, *(f"{name} pays {', '.join(map(str, table))}" for name, table in tables), ""]
    lines += [f"House edge: {edge}", f"On the {names[1]}: {edges.side:.4%}, {side}", play]
    return [*lines, "The player has the edge with these pay tables."] if edges.player_has_edge else lines
