"""What holds for every format that we write."""

import re
from random import Random

import pytest

from fullring.history import read_text, replay, seen_by, write_phh, write_pokerstars
from tests.history.random_hands import GAMES, random_cash_record, random_records

WRITERS = [write_phh, write_pokerstars]


def assert_comes_back(record, write):
    text = write(record)
    (again,) = read_text(text)
    assert not isinstance(again, Exception), f"{again}\n{text}"
    played = replay(again)
    assert (played.net, played.agrees, again.decimals) == (replay(record).net, True, record.decimals), text
    return again


@pytest.mark.parametrize(("variant", "limit"), GAMES)
def test_the_rooms_hands_come_back_from_pokerstars_text(variant, limit):
    for record in random_records(variant, limit, 60):
        again = assert_comes_back(record, write_pokerstars)
        assert (again.number, again.started, again.table) == (record.number, record.started, record.table)
        assert [(p.name, p.seat, p.cards, p.shown, p.net) for p in again.players] == [
            (p.name, p.seat, p.cards, p.shown, p.net) for p in record.players
        ]


@pytest.mark.parametrize("write", WRITERS)
@pytest.mark.parametrize(("variant", "limit"), GAMES)
def test_cash_table_extras_and_awkward_names_come_back(variant, limit, write):
    luck = Random(f"{variant} {limit}")
    for _ in range(60):
        assert_comes_back(random_cash_record(luck, variant, limit), write)


@pytest.mark.rule("H20")
@pytest.mark.parametrize("write", WRITERS)
def test_an_export_has_only_the_cards_that_its_player_saw(write):
    for record in random_records("omaha", "pot-limit", 40):
        for viewer in (record.players[0].id, None, ""):
            seen = seen_by(record, viewer)
            known = [player.cards for player in record.players if player.shown or player.id == viewer]
            assert set(re.findall("[2-9TJQKA][cdhs]", re.sub("Ace|Three", "", write(seen)))) == {
                card for cards in known + record.boards for card in cards
            }
            assert_comes_back(seen, write)
        assert all(player.cards for player in record.players)


def test_trackers_are_told_whose_hand_it_is():
    for record in random_records("holdem", "no-limit", 20):
        assert re.findall(r"Dealt to (.*) \[", write_pokerstars(seen_by(record, "Player 1"))) == ["Player 1"]


@pytest.mark.parametrize("write", WRITERS)
def test_a_player_who_opens_their_own_export_is_its_hero(write):
    for record in random_records("holdem", "no-limit", 20):
        for player in record.players:
            (opened,) = read_text(write(seen_by(record, player.id)))
            assert opened.players[opened.hero].name == player.name
        (watched,) = read_text(write(seen_by(record, None)))
        assert watched.hero is None
