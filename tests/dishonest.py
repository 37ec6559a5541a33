"""Ways for a room to cheat at the deal, as Python to run in it: with `exec`, or as a `RoomProcess`'s `first`."""

# The first two players get each other's cards.
SWAPS_CARDS = """
from fullring.proof import SealedDeck

def top(deck, count, honest=SealedDeck.top):
    first, second, *rest = honest(deck, count)
    return [second, first, *rest]

SealedDeck.top = top
"""

# In a house game, the dealer's first card is exchanged for one that was not to be dealt.
PICKS_THE_DEALERS_CARD = """
from fullring.proof import SealedDeck

def top(deck, count, honest=SealedDeck.top):
    _, *rest, spare = honest(deck, count + 1)
    return [spare, *rest]

SealedDeck.top = top
"""

# It acknowledges each seed, and deals without any.
DROPS_SEEDS = """
from fullring.table.shoe import Shoe

def draw(shoe, size, holders, honest=Shoe.draw):
    shoe.seeds.clear()
    return honest(shoe, size, holders)

Shoe.draw = draw
"""

# It lists the seeds, and shuffles without them.
IGNORES_SEEDS = """
from fullring.proof import deck, seals

deck.slots_by_place = lambda commitment, seeds, size: seals.slots_by_place(commitment, [], size)
"""

# It deals from another deck than the one announced, with the same seeds.
CHANGES_DECK = """
from fullring.table.shoe import Shoe

def draw(shoe, size, holders, honest=Shoe.draw):
    shoe.dealt += 1
    return honest(Shoe(shoe.secret[::-1], shoe.sizes, seeds=shoe.seeds), size, holders)

Shoe.draw = draw
"""
