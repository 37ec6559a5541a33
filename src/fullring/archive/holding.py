"""Hole cards as people type them into a search: AKs, Ah Kd, 10♠, QQ+, AAxx, or several with commas between."""

import re
import unicodedata
from collections import defaultdict
from itertools import combinations

from sqlalchemy import ColumnElement, and_, not_, or_

from fullring.cards import parse_cards
from fullring.game import Refusal

RANKS, SUITS = "23456789tjqka", "cdhs"
MOST_CARDS = 5

_SIGNS = str.maketrans("♣♧♦♢♥♡♠♤", "ccddhhss", "\ufe0e\ufe0f")
_PAIRS = "twos|deuces threes|treys fours fives sixes sevens eights nines tens jacks queens kings aces"
_WORDS = {
    **{f"(?:pocket *)?(?:{name})": rank * 2 for name, rank in zip(_PAIRS.split(), RANKS, strict=True)},
    "ace": "a",
    "king": "k",
    "queen": "q",
    "jack": "j",
    "ten|10": "t",
    "off-? ?suit(?:ed)?|off": "o",
    "suited": "s",
}
_SHAPE = re.compile(f"([{RANKS}])([{RANKS}])([so]?)(\\+?)")
_CARD = re.compile(f"([{RANKS}x])([{SUITS}x]?)")

Bits = ColumnElement[int]
Test = ColumnElement[bool]


def holds(cards: Bits, typed: str) -> Test:
    """Whether `cards`, which has a bit for each card, has all that was typed."""
    text = unicodedata.normalize("NFKC", typed).casefold().translate(_SIGNS)
    for word, short in _WORDS.items():
        text = re.sub(word, short, text)
    choices = [
        part for raw in re.split("[,;]|or", text) if (part := re.sub(r"""[\s\u200b\ufeff\[\]()'"./-]""", "", raw))
    ]
    if all(_CARD.fullmatch(choice) for choice in choices):  # "Ah, Kd" is one hand
        choices = ["".join(choices)]
    return or_(*(_choice(cards, choice) for choice in choices))


def _choice(cards: Bits, text: str) -> Test:
    if shape := _SHAPE.fullmatch(text):
        low, high = sorted(map(RANKS.index, shape.group(1, 2)))
        if low == high and shape[3] == "s":  # no pair is suited, so this is a spade
            return _has(cards, [(shape[1], ""), (shape[1], "s")])
        top = low + 1 if not shape[4] else len(RANKS) if low == high else high
        pairs = [(RANKS[rank], RANKS[rank if low == high else high]) for rank in range(low, top)]
        return or_(*(_shaped(cards, *pair, shape[3] if low < high else "") for pair in pairs))
    wanted = [(rank, suit.strip("x")) for rank, suit in _CARD.findall(text) if rank != "x"]
    if _CARD.sub("", text) or not 0 < len(wanted) <= MOST_CARDS or re.search(f"x[{SUITS}]", text):
        raise Refusal("cards-unclear", field="cards")
    return _has(cards, wanted)


def _shaped(cards: Bits, first: str, second: str, suiting: str) -> Test:
    any_two = _has(cards, [(first, ""), (second, "")])
    if not suiting:
        return any_two
    suited = or_(*(_has(cards, [(first, suit), (second, suit)]) for suit in SUITS))
    return any_two & (suited if suiting == "s" else not_(suited))


def _has(cards: Bits, wanted: list[tuple[str, str]]) -> Test:
    suits_by_rank = defaultdict[str, list[str]](list)
    for rank, suit in wanted:
        suits_by_rank[rank].append(suit)
    tests = []
    for rank, suits in suits_by_rank.items():
        named = [suit for suit in suits if suit]
        if len(suits) > len(SUITS) or len(set(named)) < len(named):
            raise Refusal("cards-unclear", field="cards")
        enough = (held for count in range(len(suits), len(SUITS) + 1) for held in combinations(SUITS, count))
        fitting = [_bits(rank, "".join(held)) for held in enough if set(named) <= set(held)]
        tests.append(cards.bitwise_and(_bits(rank, SUITS)).in_(fitting))
    return and_(*tests)


def _bits(rank: str, suits: str) -> int:
    return sum(1 << card for card in parse_cards("".join(rank.upper() + suit for suit in suits)))
