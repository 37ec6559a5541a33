"""Writes down a finished hand."""

from fullring.cards import card_text
from fullring.game import Record
from fullring.history import RECORD_VERSION, HandRecord, RecordedAction, RecordedPlayer, RecordedPost
from fullring.table.seated_hand import SeatedHand


def record(deal: SeatedHand, table: str, seats: int, currency: str) -> Record:
    script, hand, stakes, shown = deal.script, deal.hand, deal.script.stakes, deal.shown()
    players = [
        RecordedPlayer(seat, player, name, stack, deal.holes[n], n in shown, hand.stacks[n] - stack)
        for n, (seat, player, name, stack) in enumerate(
            zip(script.seats, script.players, script.nicknames, script.stacks, strict=True)
        )
    ]
    body = HandRecord(
        number=script.number,
        table=table,
        seats=seats,
        started=script.started,
        currency=currency,
        variant=stakes.variant,
        limit=stakes.limit,
        small_blind=stakes.small_blind,
        big_blind=stakes.big_blind,
        ante=stakes.ante,
        players=players,
        posts=[RecordedPost(post.position, post.kind, post.amount) for post in hand.posts],
        actions=[RecordedAction(*action, n in script.forced) for n, action in enumerate(hand.actions)],
        board=[card_text(card) for card in hand.board],
    )
    return Record(script.number, RECORD_VERSION, body)
