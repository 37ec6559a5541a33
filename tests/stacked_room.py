"""Python for a `RoomProcess` to run first, so that it deals given cards."""


def stacked(cards):
    """Such a room commits to no deck: its players' checks would rightly fail."""
    return f"""
from fullring.cards import parse_cards
from fullring.table import dealer, table

dealer.top_cards = lambda *_: parse_cards({cards!r})
table.Table.restock = lambda *_: None
table.Table.deal = lambda self, order, step: self.dealer.start(order, step)
"""
