"""Reading cards, and the shuffle."""

from collections import Counter
from random import Random

import pytest

from fullring.cards import VARIANTS, card_text, parse_cards, shuffled


@pytest.mark.parametrize("text", ["AsTd", "as td", " AS, 10D ", "A♠10♦", "A♠\ufe0f T♦\ufe0f", "[As Td]"])
def test_cards_as_people_type_them(text):
    assert parse_cards(text) == [51, 33]


def test_every_card_reads_back():
    assert parse_cards("".join(map(card_text, range(52)))) == list(range(52))


@pytest.mark.parametrize("text", ["A", "Ax", "1s", "AsK", "AsAs", "??", "10"])
def test_bad_cards_are_refused(text):
    with pytest.raises(ValueError, match=r"not a card|twice"):
        parse_cards(text)


@pytest.mark.rule("H1")
def test_a_deck_seats_only_whom_it_can_serve():
    assert [variant.max_players() for variant in VARIANTS.values()] == [10, 10, 10, 9, 9, 10]
    assert VARIANTS["omaha-5"].max_players(boards=2) == 8


@pytest.mark.rule("H1")
def test_every_order_of_a_small_deck_is_equally_likely():
    rng = Random(1)
    counts = Counter(tuple(shuffled(range(5), 5, rng)) for _ in range(24_000))
    assert len(counts) == 120
    assert sum((count - 200) ** 2 / 200 for count in counts.values()) < 173  # chi-squared, 119 degrees, p = 0.001


@pytest.mark.rule("H1")
def test_every_card_is_equally_likely_in_every_place():
    rng = Random(2)
    counts = Counter(pair for _ in range(2600) for pair in enumerate(shuffled(range(52), 52, rng)))
    assert len(counts) == 52 * 52
    assert sum((count - 50) ** 2 / 50 for count in counts.values()) < 2890  # mean 2652, deviation 74


@pytest.mark.rule("H1")
def test_the_system_shuffles_afresh():
    first, second = shuffled(range(52), 52, None), shuffled(range(52), 52, None)
    assert first != second
    assert sorted(first) == list(range(52))
