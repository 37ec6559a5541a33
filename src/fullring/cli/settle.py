from pathlib import Path
from typing import Annotated

import typer

from fullring.cli.failure import Failure
from fullring.cli.options import Json


def settle(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The tournament as it stands, in JSON.")],
    as_json: Json = False,
) -> None:
    """Work out what each remaining player is paid if a tournament is cancelled.

    Money in the file is in the smallest unit, so 10.00 is 1000. docs/tournaments.md lists its keys.
    """
    import json

    from fullring.cli.cancellation_file import read_cancellation
    from fullring.money import Currency
    from fullring.tournament import settlement

    try:
        cancellation = read_cancellation(file)
    except Failure as failure:
        raise Failure(f"{file}: {failure}") from None
    settled = settlement.settle(cancellation)
    paid = list(zip(cancellation.players, settled.payouts, strict=True))
    if as_json:
        print(json.dumps({"payouts": {player.name: amount for player, amount in paid}}))
        return
    money = Currency("", cancellation.decimals, free=False).text
    rows = [("Player", "Chips", "Payout")]
    rows += [(player.name, f"{player.chips:,}", money(amount)) for player, amount in paid]
    rows += [("Total", f"{sum(player.chips for player, _ in paid):,}", money(sum(settled.payouts)))]
    first, second, third = (max(map(len, column)) for column in zip(*rows, strict=True))
    for name, chips, payout in rows:
        print(f"{name:<{first}}  {chips:>{second}}  {payout:>{third}}")
    print(f"Settled by rule {settled.rule}.")
