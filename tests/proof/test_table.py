"""Commitments, seeds and proofs at a table."""

from base64 import b64encode
from random import Random

import pytest
from msgspec import json, structs
from sqlalchemy import select, update

from fullring.bots import decide
from fullring.cash.commands import Leave
from fullring.cash.house_rules import Game
from fullring.game import Step
from fullring.history import seen_by
from fullring.proof import BadProof, new_seed
from fullring.protocol.inspector import Inspector
from fullring.protocol.socket import Ack
from fullring.store.schema import games
from fullring.table.blinds import move_blinds
from fullring.table.clock import Timing
from fullring.table.commands import Seed, turn_of
from fullring.table.dealer import Order
from fullring.table.seat import Seat
from fullring.table.table import Table, TableState
from fullring.table.views import Dealt, Felt, NextDecks, OwnSalts, Salts, Sealed, Seating, Stakes, Voided
from tests import dishonest
from tests.proof.players import CheckedRoom, CheckingPatron, kept_hands, key_of
from tests.tournament import arena

pytestmark = pytest.mark.rule("I4")


@pytest.fixture
def room():
    room = CheckedRoom("ABC")
    room.sow()
    return room


def part(room, kind, name="rail"):
    return room.patrons[name].views[room.game][kind]


def seed_for(room):
    (commitment,) = part(room, NextDecks).commitments
    return Seed(turn_of(commitment), new_seed(bytes(16), commitment))


def test_a_hand_is_dealt_from_the_deck_announced_a_hand_before_with_the_seeds_that_came(room):
    for _ in range(3):
        announced = part(room, NextDecks).commitments
        room.deal()
        assert [part(room, Sealed).commitment] == announced != part(room, NextDecks).commitments
        assert room.fates() == {"rail": "watching", "A": "used", "B": "used", "C": "used"}
        room.sow()
        room.finish("call")


def test_no_deal_waits_for_a_seed_and_one_that_is_late_is_refused():
    room = CheckedRoom("ABC")
    room.sow("A")
    late = seed_for(room)
    room.deal()
    assert room.fates() == {"rail": "watching", "A": "used", "B": "late", "C": "late"}
    assert room.do("B", late) == "seed-too-late"


def test_only_a_seated_players_first_seed_counts(room):
    assert (room.do("rail", seed_for(room)), room.do("A", seed_for(room))) == ("not-seated", "already-seeded")


def test_a_seed_from_another_device_is_told_apart():
    room = CheckedRoom("AB")
    assert room.do("A", seed_for(room)) is None
    room.sow()
    room.deal()
    assert room.fates() == {"rail": "watching", "A": "elsewhere", "B": "used"}


def test_a_seed_costs_no_checkpoint_and_no_broadcast_and_survives_a_kill():
    room = CheckedRoom("AB")
    saved = room.world.database.read_now(lambda connection: connection.scalar(select(games.c.step)))
    for patron in room.patrons.values():
        patron.heard.clear()
    room.sow("A")
    assert [[type(message) for message in patron.heard] for patron in room.patrons.values()] == [[], [Ack], []]
    assert room.world.database.read_now(lambda connection: connection.scalar(select(games.c.step))) == saved
    room.restart()
    room.deal()
    assert room.fates()["A"] == "used"


def test_a_hand_resumes_after_a_kill_and_still_checks(room):
    room.deal()
    room.play("call", "call", "call")
    sealed = part(room, Sealed)
    room.restart()
    room.finish("call")
    assert (part(room, Sealed), room.fates()["A"]) == (sealed, "used")
    assert len(part(room, Salts).salts) == 5 + 2 * len(room.hand.shown) > 5


@pytest.mark.parametrize("mid_hand", [False, True])
def test_no_deck_outlives_a_return_to_an_earlier_state(room, mid_hand):
    """As when a backup is restored: the players have seen the deck that it holds as the next."""
    if mid_hand:
        room.deal()
        room.sow()
    backup = room.world.database.read_now(lambda connection: connection.execute(select(games)).one()._asdict())
    room.deal()
    shown = part(room, Sealed).commitment
    room.world.database.write_now(lambda connection: connection.execute(update(games).values(backup | {"void": True})))
    room.restart()
    room.sow()
    room.deal()
    assert (part(room, Sealed).commitment != shown, room.fates()["A"]) == (True, "used")


def test_a_player_is_told_of_a_deck_that_was_withdrawn_with_their_seed(room):
    room.world.database.write_now(lambda connection: connection.execute(update(games).values(void=True)))
    room.restart()
    room.sow()
    room.deal()
    assert room.patrons["A"].verdicts[-1].withdrawn
    room.sow()
    room.deal()
    assert not room.patrons["A"].verdicts[-1].withdrawn


def test_a_hand_from_before_there_were_proofs_plays_on_and_the_next_has_one(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(Table, "restock", lambda *_: None)
        patch.setattr(Table, "deal", lambda table, order, step: table.dealer.start(order, step))
        room = CheckedRoom("ABC")
        room.deal()
        room.play("call", "call", "call")
        saved = room.world.room.machine(room.game).checkpoint()
    assert b"shoe" not in saved
    assert b"sealed" not in saved
    room.restart()
    assert (room.events(Voided), len(room.hand.boards[0]), room.fates_of("A")) == ([], 3, ["unproved"])
    room.sow()
    room.deal()
    assert room.fates_of("A") == ["unproved", "used"]


def test_house_bots_give_no_seed():
    room = CheckedRoom(currency="practice", bots=3)
    room.sit("A")
    room.sow()
    while not (room.hand and "A" in room.dealt_in):
        room.world.wait(500)
    assert [bool(seed) for seed in part(room, Sealed).seeds] == [it.player == "A" for it in room.hand.players]


def test_house_bots_alone_cost_no_proof():
    table, step = Table(TableState.empty(2), Timing(), decide), Step(0, Random(1))
    table.seats.ring[:] = [Seat(name, name, 1000, 0, bot=True) for name in "AB"]
    table.restock([52], step)
    table.deal(Order(Stakes("holdem", "no-limit", 5, 10, 0), move_blinds(range(2), 0, True)), step)
    assert (table.saved().shoe, table.dealer.deal.script.sealed) == (None, None)


def test_a_table_that_mixes_the_decks_commits_to_one_of_each():
    room = CheckedRoom("AB", rotation=(Game("six-plus", "no-limit"),))
    dealt = set()
    for _ in range(4):
        room.sow()
        room.deal()
        dealt.add((room.hand.stakes.variant, part(room, Sealed).index, room.fates()["A"]))
    assert dealt == {("holdem", 0, "used"), ("six-plus", 1, "used")}


def test_a_tournament_table_takes_seeds(monkeypatch):
    monkeypatch.setattr(arena, "Patron", CheckingPatron)
    event = arena.Arena(start="when-full", max_players=2, timing=Timing(bank_seconds=0))
    for name in "AB":
        event.register(name)
    for _ in range(50):
        event.wait(2000)
        event.settle()
        for name in "AB":
            event.patrons[name].sow(event.world)
    fates = [verdict.seed for verdict in event.patrons["A"].verdicts]
    assert set(fates[1:]) == {"used"}


@pytest.mark.parametrize(
    ("script", "fault"),
    [
        (dishonest.SWAPS_CARDS, "wrong-card"),
        (dishonest.IGNORES_SEEDS, "wrong-card"),
        (dishonest.DROPS_SEEDS, "seed-left-out"),
        (dishonest.CHANGES_DECK, "other-deck"),
    ],
    ids=["swaps cards", "ignores seeds", "drops seeds", "changes deck"],
)
def test_a_room_that_cheats_is_caught(room, cheat, script, fault):
    cheat(script)
    with pytest.raises(BadProof) as caught:
        room.deal()
    assert caught.value.fault == fault


def told(room):
    """The hand's parts as A has them, in the order of a deal."""
    return [Dealt(1, 0), *(part(room, kind, "A") for kind in (Seating, Sealed, OwnSalts, Felt))]


def test_the_room_may_not_choose_the_order_of_the_players_or_speak_for_a_bot(room):
    room.deal()
    dealt, seating, sealed, salts, felt = told(room)
    swapped = Felt(structs.replace(felt.hand, players=felt.hand.players[::-1]))
    bots = Seating(seating.size, [structs.replace(seat, bot=seat.player == "B") for seat in seating.seats])
    for events, cause in (([seating, sealed, salts, swapped], "button's left"), ([bots, sealed, felt], "house bot")):
        with pytest.raises(BadProof, match=cause):
            Inspector("A", key_of("A")).take([dealt, *events], False)


def test_the_room_may_not_change_decks_in_mid_hand(room):
    room.deal()
    inspector, first = Inspector("A", key_of("A")), told(room)
    inspector.take(first, False)
    room.deal()
    for other in (structs.replace(first[2], seeds=[b""] * 3), structs.replace(part(room, Sealed), hand=1)):
        with pytest.raises(BadProof, match="mid-hand"):
            inspector.take([other], False)


@pytest.mark.rule("H20")
def test_no_secret_and_no_salt_of_a_hidden_card_reaches_a_viewer_or_an_export(room):
    room.deal()
    folder = room.actor
    room.play("fold", "call", "call")
    room.do(room.actor, Leave())
    (hand,) = kept_hands(room.world)
    salts = hand.sealed.salts(range(52))
    for name, patron in room.patrons.items():
        room.connect(name)
        position = next((n for n, player in enumerate(hand.players) if player.id == name), None)
        known = {6, 7, 8} | (set() if position is None else {position, position + 3})
        for text in (json.encode(patron.heard), json.encode(seen_by(hand, name))):
            assert {place for place, salt in salts.items() if b64encode(salt) in text} == known
            assert b64encode(hand.sealed.secret) not in text
    assert set(seen_by(seen_by(hand, folder), None).proof.salts) == {6, 7, 8}
