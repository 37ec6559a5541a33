import pytest
from sqlalchemy import create_engine, literal, select

from fullring.archive.holding import holds
from fullring.cards import parse_cards
from fullring.game import Refusal

HANDS = ["AhKh", "AhKd", "AsAd", "QcQd", "ThTs", "Ts9s", "AcQc", "AhAdKsKc", "7d2c"]


def matching(typed):
    tests = [holds(literal(sum(1 << card for card in parse_cards(hand))), typed) for hand in HANDS]
    with create_engine("sqlite://").connect() as connection:
        return " ".join(
            hand for hand, fits in zip(HANDS, connection.execute(select(*tests)).one(), strict=True) if fits
        )


@pytest.mark.parametrize(
    ("spellings", "found"),
    [
        (["AK", "ka", " a k ", "A-K", "A, K", "ace king", "\uff21\uff2b", "A\xa0K"], "AhKh AhKd AhAdKsKc"),
        (["AKs", "aks", "AK suited", "ace-king suited"], "AhKh"),
        (["AKo", "AK off", "AK offsuit", "AK off-suit"], "AhKd AhAdKsKc"),
        (["AhKd", "Kd Ah", "[Ah Kd]", "Ah, Kd", "A♥ K♦", "A♥\ufe0fK♦\ufe0f", "AHKD", "A♡K♢"], "AhKd"),
        (["AA", "aces", "pocket aces", "AAxx"], "AsAd AhAdKsKc"),
        (["TT", "1010", "10 10", "tens", "10h 10s"], "ThTs"),
        (["T9s", "10 9s", "10♠9♠"], "Ts9s"),
        (["QQ+", "QQ, KK, AA", "QQ or AA"], "AsAd QcQd AhAdKsKc"),
        (["AQs+", "AQs; AKs"], "AhKh AcQc"),
        (["AAKK", "A A K K"], "AhAdKsKc"),
        (["As", "A♠x"], "AsAd"),
        (["72o", "7-2", "27"], "7d2c"),
    ],
)
def test_cards_as_people_type_them(spellings, found):
    assert {typed: matching(typed) for typed in spellings} == dict.fromkeys(spellings, found)


@pytest.mark.parametrize("typed", ["hello", "AhAh", "AAAAA", "AKQJT9", "1", "xx", ",", "+", "AKz", "A'; DROP TABLE"])
def test_what_is_no_holding_is_refused(typed):
    with pytest.raises(Refusal) as refused:
        matching(typed)
    assert (refused.value.code, refused.value.field) == ("cards-unclear", "cards")
