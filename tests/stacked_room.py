"""Python for a `RoomProcess` to run first, so that it deals given cards."""

# A room that rigs its deals must commit to no deck, or its players' checks would rightly fail.
UNPROVED = """
from fullring.table.table import Table

Table.restock = lambda *_: None
Table.deal = lambda table, order, step: table.dealer.start(order, step)
"""


def stacked(cards):
    return f"""{UNPROVED}
from fullring.cards import parse_cards
from fullring.table import dealer

dealer.top_cards = lambda *_: parse_cards({cards!r})
"""
