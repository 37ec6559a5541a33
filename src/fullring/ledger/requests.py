"""Carries out what games ask. A request that cannot be met is an answer like any other, so it fails no commit."""

from sqlalchemy import Connection

from fullring.game import Answer, GameId, Hold, Refusal, Request, Reserve
from fullring.ledger.books import transfer
from fullring.money import HOUSE, Posting, holds, wallet


def fulfil(connection: Connection, game: GameId, request: Request, key: str, now: int) -> Answer:
    try:
        match request:
            case Hold() if request.pays_in is None:
                source, reason = wallet(request.player), "buy-in"
            case Reserve():
                source, reason = HOUSE, "reserve"
            case _:
                raise Refusal("unavailable")
        transfer(
            connection, Posting(source, holds(game), request.amount, request.currency, reason, request.note), now, key
        )
    except Refusal as refusal:
        return Answer(request, refusal.code, refusal.params)
    return Answer(request, held=request.amount)
