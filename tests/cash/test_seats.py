"""Waiting lists, coming back, short buys, buying the button, calling time, and the host's orders."""

import pytest
from msgspec import structs

from fullring.cash.commands import AddChips, ChangeStakes, Leave, PauseTable, RemovePlayer, Wait
from fullring.cash.house_rules import PRESETS
from fullring.cash.settings import CashSettings
from fullring.cash.views import Place, StoodUp
from fullring.table.clock import Timing
from fullring.table.commands import CallTime, UseTimeBank
from fullring.table.views import Acted, Dealt
from tests.cardroom import WALLET, Cardroom

HOUR = 3_600_000


def queue(room):
    return [(waiter.player, waiter.offered_until is not None) for waiter in room.notices.waiting]


@pytest.fixture
def full():
    room = Cardroom("AB", seats=2)
    room.do("A", PauseTable(True))
    for name in "CDE":
        assert room.sit(name) == "table-full"
    for name in "CD":
        assert room.do(name, Wait(True)) is None
    return room


@pytest.mark.rule("C1")
def test_the_head_of_the_list_is_offered_the_next_seat_for_thirty_seconds(full):
    assert (full.do("A", Wait(True)), full.world.room.listings[full.game].waiting) == ("already-seated", ["C", "D"])
    full.do("A", Leave())
    full.world.wait(29_999)
    assert queue(full) == [("C", True), ("D", False)]
    assert full.sit("D", seat=0) == full.sit("E", seat=0) == "table-full"
    full.world.wait(1)
    assert queue(full) == [("D", True)]
    assert (full.sit("C", seat=0), full.sit("D", seat=0), queue(full)) == ("table-full", None, [])


@pytest.mark.rule("C1")
def test_an_offer_passes_on_when_declined_and_outlasts_a_restart(full):
    full.do("A", Leave())
    full.do("C", Wait(False))
    full.restart(after=HOUR)
    full.world.wait(29_000)
    assert queue(full) == [("D", True)]
    full.do("B", Leave())
    assert full.do("E", Wait(True)) == "seat-free"


@pytest.mark.rule("C1")
def test_a_wallet_that_cannot_pay_does_not_cost_the_place(full):
    full.connect("F")
    full.world.credit("F", 500)
    for name in "CD":
        full.do(name, Wait(False))
    for name in "FE":
        full.do(name, Wait(True))
    full.do("A", Leave())
    assert (full.sit("F", 1000, seat=0), queue(full)) == ("insufficient-funds", [("F", True), ("E", False)])
    assert (full.sit("F", 500, seat=0), queue(full)) == (None, [("E", False)])


def leaves_with(room, monkeypatch, stack):
    """A doubles up through B, and leaves."""
    for name in "AB":
        room.sit(name, stack // 2)
    room.deal_stacked(monkeypatch, "Kh9s4c3hJd", A="AsAd", B="7c2d")
    room.play(stack // 2, "call")
    room.do("A", Leave())
    assert room.events(StoodUp, "A")[0].amount == stack


@pytest.mark.rule("C3")
@pytest.mark.parametrize(
    ("rule", "stack", "after", "allowed"),
    [
        ("free", 800, 0, (200, 1000)),
        ("two-hours", 800, 2 * HOUR - 1, (800, 1000)),
        ("two-hours", 800, 2 * HOUR, (200, 1000)),
        ("two-hours", 1600, 0, (1000, 1000)),
        ("day", 1600, 23 * HOUR, (1600, 1600)),
        ("day", 1600, 24 * HOUR, (200, 1000)),
    ],
)
def test_coming_back_with_less(monkeypatch, rule, stack, after, allowed):
    room = Cardroom(coming_back=rule)
    leaves_with(room, monkeypatch, stack)
    assert bool(room.patrons["A"].views[room.game][Place].comeback) == (rule != "free")
    room.restart(after=after)
    assert room.sit("A", allowed[0] - 1) == "buy-in-out-of-range"
    assert tuple(room.refusal.params.values()) == allowed
    assert room.sit("A", allowed[0]) is None


@pytest.mark.rule("C2")
def test_one_short_buy_of_half_the_minimum_and_never_the_first(monkeypatch):
    room = Cardroom("A", short_buy=True)
    assert room.sit("B", 100) == "buy-in-out-of-range"
    room.sit("B", 200)
    for least in (100, 200):
        room.deal_stacked(monkeypatch, "Kh9s4c3hJd", A="AsAd", B="7c2d")
        room.play(room.hand.turn.max_raise_to, "call")
        assert (room.do("B", AddChips(least - 1)), room.do("B", AddChips(least))) == ("buy-in-out-of-range", None)
        assert room.stacks["B"] == least
        if least == 100:
            room.do("B", Leave())
            room.sit("B", 200)


@pytest.mark.rule("C2")
def test_topping_up_to_the_minimum_is_no_short_buy():
    room = Cardroom("A", short_buy=True)
    room.sit("B", 200)
    room.deal_until("BBA")
    room.play(150, 600, "fold")
    assert room.do("B", AddChips(200 - room.stacks["B"])) is None
    room.deal_until("BBA")
    room.play(room.hand.turn.max_raise_to - 10, room.hand.players[0].stack, "fold")
    assert room.place("B").may_add[0] == 100


@pytest.mark.rule("C4")
@pytest.mark.parametrize("allowed", [True, False])
def test_buying_the_button(allowed):
    room = Cardroom("ABDE", newcomers_post=True, buy_button=allowed)
    room.deal_until("ABD")
    room.sit("C", buy_button=True)
    if allowed:
        assert (room.deal(), room.posts, room.actor) == ("B-C", [("C", "big-blind", 10), ("C", "dead", 5)], "D")
    assert room.deal() == ("CDE" if allowed else "BDE")
    room.world.check_books()


@pytest.mark.rule("C4")
@pytest.mark.parametrize(("players", "wait"), [("AD", False), ("ADE", True)])
def test_nobody_buys_the_button_heads_up_or_while_waiting(players, wait):
    room = Cardroom(players, newcomers_post=True, buy_button=True)
    assert any(room.deal()[2] == "D" for _ in range(3))
    room.sit("C", wait=wait, buy_button=True)
    room.deal()
    assert "C" not in room.dealt_in


@pytest.mark.rule("C7")
def test_leaving_does_not_refill_the_time_bank():
    room = Cardroom("AB")
    room.deal()
    name = room.actor
    room.world.wait(40_000)
    room.do(name, Leave())
    room.sit(name)
    assert room.place(name).bank == 0


@pytest.mark.rule("C7")
def test_card_room_rules_have_no_clock_until_someone_calls_time():
    room = Cardroom("ABC", timing=Timing(called_seconds=60))
    room.deal_until("ABC")
    turn = room.hand.turn
    room.world.wait(HOUR)
    assert (room.hand.turn, turn.deadline) == (turn, None)
    refusals = [room.do("A", UseTimeBank(turn.id)), room.do("A", CallTime(turn.id)), room.do("rail", CallTime(turn.id))]
    assert refusals == ["no-time-bank", "cannot-call-time", "not-seated"]
    assert room.do("B", CallTime(turn.id)) is None
    room.world.wait(59_999)
    assert (room.actor, room.do("C", CallTime(turn.id))) == ("A", "cannot-call-time")
    room.world.wait(1)
    assert room.events(Acted)[-1].forced
    room.disconnect("B")
    assert room.hand.turn.deadline == room.world.now + 60_000


def test_a_paused_table_finishes_its_hand_and_keeps_every_seat():
    room = Cardroom("AB")
    room.deal()
    room.do("A", PauseTable(True))
    room.finish()
    room.disconnect("B")
    room.world.wait(HOUR)
    assert (len(room.events(Dealt)), room.notices.paused) == (1, True)
    room.do("A", PauseTable(False))
    room.deal()
    assert room.dealt_in == "AB"


def test_stakes_change_between_hands_and_bad_ones_name_the_field():
    room = Cardroom("AB", straddle_amount=25)
    room.deal()
    assert room.do("A", ChangeStakes(30, 20, 0, 400, 2000)) == "small-blind-too-large"
    assert (room.refusal.field, room.do("A", ChangeStakes(10, 20, 0, 400, 2000))) == ("small_blind", None)
    assert (room.hand.turn.min_raise_to, room.notices.next_stakes.big_blind) == (20, 20)
    room.deal()
    assert ([amount for *_, amount in room.posts], room.notices.settings.max_buy_in) == ([10, 20], 2000)


def test_a_removed_player_folds_in_turn_and_takes_their_stack():
    room = Cardroom("ABC")
    room.deal()
    name = room.actor
    room.do("rail", RemovePlayer(name))
    room.finish()
    assert (room.events(StoodUp, name), room.world.wallet(name)) == ([StoodUp(1000, "removed")], WALLET)
    assert (room.sit(name), room.refusal.params) == ("removed", {"minutes": 30})
    room.restart(after=30 * 60_000)
    assert room.sit(name) is None


def test_each_preset_is_a_sound_table_and_home_is_the_default():
    tables = {name: CashSettings("Test", **preset) for name, preset in PRESETS.items()}
    for table in tables.values():
        table.check()
    assert structs.asdict(tables["home"]) == structs.asdict(CashSettings("Test"))
