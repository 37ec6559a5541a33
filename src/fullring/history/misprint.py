"""PokerStars files are edited by hand before they are shared, and a card can end up both in a hand and on the board."""

from collections.abc import Iterator

from msgspec.structs import replace

from fullring.cards import VARIANTS, card_text
from fullring.history.record import HandRecord


def misprinted_card(record: HandRecord) -> str:
    """The card, if there is just one such."""
    held = {card for player in record.players for card in player.cards}
    twice = held.intersection(record.boards[0])
    return twice.pop() if len(twice) == len(record.boards) == 1 else ""


def readings(record: HandRecord) -> Iterator[HandRecord]:
    """Every hand that it could have been: any unseen card, in either of the two places."""
    seen = {card for cards in (*record.boards, *(player.cards for player in record.players)) for card in cards}
    for card in map(card_text, VARIANTS[record.variant].deck):
        if card not in seen:
            mend = {record.misprint: card}
            yield replace(record, misprint="", boards=[[mend.get(c, c) for c in record.boards[0]]])
            players = [replace(player, cards=[mend.get(c, c) for c in player.cards]) for player in record.players]
            yield replace(record, misprint="", players=players)
