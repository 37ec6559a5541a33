"""Writes down a finished hand. It holds every player's cards, and no undealt card."""

from typing import cast

from fullring.cards import card_text
from fullring.game import Record
from fullring.hand.post import Post, forced_bets
from fullring.history.record import RECORD_VERSION, HandRecord, RecordedAction, RecordedPlayer, RecordedPost
from fullring.money import Currency
from fullring.table.seated_hand import SeatedHand
from fullring.table.views import ActionKind


def record(deal: SeatedHand, table: str, seats: int, currency: Currency) -> Record:
    script, hand, rules, shown = deal.script, deal.hand, deal.hand.rules, deal.shown()
    players = [
        RecordedPlayer(name, stack, seat + 1, player, deal.holes[n], n in shown, net=after - stack)
        for n, (seat, player, name, stack, after) in enumerate(
            zip(script.seats, script.players, script.nicknames, script.stacks, hand.stacks, strict=True)
        )
    ]
    posts = [
        RecordedPost(post.position, "dead" if post.kind == "ante" and rules.big_blind_ante else post.kind, post.amount)
        for post in forced_bets(rules, len(players), [Post(*blind) for blind in script.blinds])
    ]
    actions = [
        RecordedAction(street, position, cast(ActionKind, kind), amount, n in script.forced)
        for n, (street, position, kind, amount) in enumerate(hand.actions)
    ]
    live = [n for n, folded in enumerate(hand.folded) if not folded]
    if hand.result and hand.result.shown:
        actions += [RecordedAction(hand.street, n, "muck") for n in live if n not in hand.result.shown]
    body = HandRecord(
        variant=rules.variant,
        limit=rules.limit,
        small_blind=rules.small_blind,
        big_blind=rules.min_bet,
        players=players,
        posts=posts,
        actions=actions,
        boards=[[card_text(card) for card in hand.board]],
        straight_over_trips=rules.straight_over_trips,
        decimals=currency.decimals,
        currency=currency.code,
        number=script.number,
        table=table,
        seats=seats,
        started=script.started,
    )
    return Record(script.number, RECORD_VERSION, body)
