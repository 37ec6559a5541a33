"""Random finished hands of every game, as the room records them."""

import itertools
from random import Random

from fullring.cards import VARIANTS, card_text, shuffled
from fullring.hand import LIMITS, Hand, Post, Rules
from fullring.history import HandRecord, RecordedAction, RecordedPlayer, RecordedPost
from fullring.money import CHIPS, PRACTICE
from fullring.table.recording import record
from fullring.table.seated_hand import CALL, FOLD, Script, SeatedHand, Terms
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
    deal.settle(Terms())
    return record(deal, "Friday", 10, luck.choice((CHIPS, PRACTICE))).body


def random_records(variant, limit, count, plain=False):
    luck = Random(f"{variant} {limit}")
    return [random_record(luck, variant, limit, plain) for _ in range(count)]


NICKNAMES = [
    "Al", "Al B", "Al: folds", "Al:", "Al\nBo: raises 5 to 10", "Al\r\n*** SUMMARY ***", "Al collected 5 from pot",
    'Al said, "hi', "Seat 9: Cy (5 in chips)", "PokerStars Hand #1: Razz", "Al (button)", "Al [As Ks]", "Zoë ♠", " Al ",
    "Uncalled bet (5) returned to Al", "Dealt to Al", "***", "Al\u2028Cy: checks", "Table 'x'", "Hand cancelled", "",
    "Fullring: there are no blinds", "Al has timed out", "Al and won (5)", "Al (cashed out)", "Seat", "Total pot",
]  # fmt: skip


def random_cash_record(luck, variant, limit):
    """With what a cash table may add: every ante, bomb pots, caps, rake, two boards, cash-outs and side winnings."""
    game, big = VARIANTS[variant], luck.choice((2, 10, 100))
    count, bomb = luck.randint(2, min(7, game.max_players(2))), luck.random() < 0.2
    antes = [Post(n, "ante", big // 2) for n in range(count)]
    blinds = [Post(int(count == 2), "small-blind", big // 2), Post(int(count > 2), "big-blind", big)]
    choices = [blinds, antes + blinds, antes, [*blinds, Post(int(count > 2), "dead", big)]]
    choices += [[*antes, Post(count - 1, "big-blind", big)], [Post(n, "dead", big) for n in range(count)] + blinds]
    if count > 3 and limit != "fixed-limit":
        choices.append([*antes, *blinds, Post(2, "straddle", 2 * big), Post(3, "straddle", 4 * big)])
    posts = antes if bomb else luck.choice(choices)
    stacks, cap = [luck.randint(1, luck.choice((3, 30)) * big) for _ in antes], luck.choice((None, None, 8 * big))
    rules = Rules(variant, limit, 0, big, straight_over_trips=luck.random() < 0.5, bet_cap=luck.choice((0, 4, 5)))
    capped, deck = [min(stack, cap or stack) for stack in stacks], shuffled(game.deck, len(game.deck), luck)
    hand = Hand(rules, capped, deck=deck, blinds=posts, pause=True, first_street=int(bomb))
    while hand.actor is not None:
        roll = luck.random()
        if roll < 0.3 and hand.min_raise_to:
            hand.raise_to(luck.randint(hand.min_raise_to, hand.max_raise_to))
        elif roll > 0.8:
            hand.fold()
        else:
            hand.call()
    live, shared = [n for n in range(count) if not hand.folded[n]], len(hand.board)
    boards = [hand.deal.board(5) if len(live) > 1 else hand.board]
    if luck.random() < 0.5 and (bomb or (len(live) > 1 and shared < 5)):
        boards.append(hand.deal.second_board(0 if bomb else shared)[: len(boards[0])])
    players = [
        RecordedPlayer(name, stacks[n], id=str(n), cards=list(map(card_text, hand.hole(n))))
        for n, name in enumerate(luck.sample(NICKNAMES, count))
    ]
    for n in live if len(live) > 1 else ():
        players[n].shown = True
        players[n].cashed_out = luck.randint(0, big) if len(boards) == 1 and luck.random() < 0.2 else None
    if luck.random() < 0.3:
        players[0].side, players[-1].side = big, -big
    pots = [pot.amount - luck.randint(0, pot.amount // 10) for pot in hand.pots()]
    return HandRecord(
        variant, limit, big // 2, big, players,
        posts=[RecordedPost(post.position, post.kind, post.amount) for post in posts],
        actions=[RecordedAction(*action) for action in hand.actions],
        boards=[list(map(card_text, board)) for board in boards],
        straight_over_trips=rules.straight_over_trips, bet_cap=rules.bet_cap, cap=cap, first_street=int(bomb),
        rake=sum(pot.amount for pot in hand.pots()) - sum(pots), pots=pots,
        decimals=luck.choice((0, 1, 2, 2, 3)), currency=luck.choice(("USD", "EUR", "chips")),
        table=luck.choice(NICKNAMES), tournament=luck.choice((None, None, 7)),
    )  # fmt: skip
