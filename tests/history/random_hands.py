"""Random finished hands of every game, as the room records them."""

import itertools
from random import Random

from fullring.cards import VARIANTS, shuffled
from fullring.hand import LIMITS
from fullring.money import CHIPS, PRACTICE
from fullring.table.recording import record
from fullring.table.seated_hand import CALL, FOLD, Script, SeatedHand
from fullring.table.views import Stakes

GAMES = list(itertools.product(VARIANTS, LIMITS))


def random_record(luck, variant, limit, plain=False):
    """`plain` keeps to two blinds and stacks that cover them; else there are straddles, posts and short blinds."""
    count, big = luck.randint(2, min(9, VARIANTS[variant].max_players())), luck.choice((2, 10, 25))
    blinds = [(int(count == 2), "small-blind", big // 2), (int(count > 2), "big-blind", big)]
    if count > 3 and not plain:
        extra = [(count - 1, "live", big), (count - 1, "dead", big // 2)]
        blinds = luck.choice((blinds, blinds, [(0, "big-blind", big)], blinds + extra, blinds + extra[1:]))
        if limit != "fixed-limit" and len(blinds) == 2 and luck.random() < 0.4:
            blinds.append((luck.choice((2, count - 1)), "straddle", 2 * big))
    names = [f"Player {n}" for n in range(count)]
    seats = sorted(luck.sample(range(10), count))
    button = luck.randrange(count)
    deal = SeatedHand(
        Script(
            number=luck.randrange(1, 10**6),
            started=1_800_000_000_000,
            stakes=Stakes(variant, limit, big // 2, big, luck.choice((0, 0, 1, 3))),
            muck=luck.random() < 0.5,
            seats=seats[button:] + seats[:button],
            players=names,
            nicknames=names,
            stacks=[luck.randint(4 * big if plain else 1, luck.choice((6, 60)) * big) for _ in names],
            blinds=blinds,
            deck=shuffled(VARIANTS[variant].deck, len(VARIANTS[variant].deck), luck),
        )
    )
    while (hand := deal.hand).actor is not None:
        roll = luck.random()
        if roll < 0.25 and hand.min_raise_to:
            deal.play(luck.choice((hand.min_raise_to, luck.randint(hand.min_raise_to, hand.max_raise_to))), False)
        else:
            deal.play(FOLD if roll > 0.75 and hand.to_call else CALL, roll > 0.95)
    return record(deal, "Friday", 10, luck.choice((CHIPS, PRACTICE))).body


def random_records(variant, limit, count, plain=False):
    luck = Random(f"{variant} {limit}")
    return [random_record(luck, variant, limit, plain) for _ in range(count)]
