"""The replayer's frames, against the engine and against what a table in play sends."""

from random import Random

import pytest
from msgspec import json, structs

from fullring.archive.playback import playback
from fullring.archive.stored import own_hand
from fullring.history import replay, seen_by
from fullring.table.views import Acted, BoardDealt, Posted, Returned, Showed, Won
from tests.cardroom import Cardroom
from tests.history.random_hands import GAMES, random_cash_record, random_record

pytestmark = pytest.mark.rule("I5")


def some_records(variant, limit):
    luck = Random(f"playback {variant} {limit}")
    return [make(luck, variant, limit) for _ in range(12) for make in (random_record, random_cash_record)]


@pytest.mark.parametrize(("variant", "limit"), GAMES)
def test_every_frame_holds_all_the_chips_and_the_last_is_the_result(variant, limit):
    for record in some_records(variant, limit):
        *frames, last = (frame.hand for frame in playback(record).frames)
        stacks = [player.stack for player in record.players]
        for hand in frames:
            assert sum(it.stack + it.bet for it in hand.players) + sum(hand.pots) == sum(stacks)
            assert not hand.over
            assert all(it.stack >= 0 for it in hand.players)
        assert last.over
        assert last.boards == record.boards
        assert [it.stack - began for it, began in zip(last.players, stacks, strict=True)] == replay(record).net


@pytest.mark.parametrize(("variant", "limit"), GAMES)
def test_no_frame_has_a_card_that_its_viewer_did_not_see(variant, limit):
    for record in some_records(variant, limit):
        for viewer in (None, record.players[0].id):
            sent = json.encode(playback(seen_by(record, viewer))).decode()
            for player in record.players:
                assert {f'"{card}"' in sent for card in player.cards} == {player.shown or player.id == viewer}


@pytest.mark.parametrize(
    "moves",
    [(30, "fold", "fold"), (30, "call", "call", "call", 50, 150, "fold", "call"), ("call", 1000, "call", "fold")],
    ids=["uncalled", "showdown", "all-in"],
)
def test_a_replay_tells_a_hand_as_the_table_did(moves):
    table = Cardroom("ABC")
    table.deal()
    start = max(n for n, event in enumerate(table.rail.events) if type(event).__name__ == "Dealt")
    table.play(*moves)
    table.finish("call")
    hand = table.hand
    frames = playback(table.world.database.read_now(lambda it: own_hand(it, "A", table.game, hand.number))).frames

    def told(events):
        return [it for it in events if isinstance(it, Posted | Acted | BoardDealt | Returned | Showed | Won)]

    assert told(event for frame in frames for event in frame.events) == told(table.rail.events[start:])
    last = frames[-1].hand
    assert (last.shown, last.wins, last.pots, last.boards) == (hand.shown, hand.wins, hand.pots, hand.boards)
    assert frames[-1].hole == structs.replace(table.hole("A"), may_show=False)
