import pytest

from fullring.cash.commands import AddChips, AutoTopUp, CloseTable, Leave, Sit
from fullring.cash.settings import CashSettings, practice_table
from fullring.cash.views import StoodUp, TopUpFailed
from fullring.game import Refusal
from fullring.simulation import Patron, World
from fullring.table.clock import Timing
from fullring.table.commands import ComeBack, SitOut
from fullring.table.views import Acted, Felt
from tests.cardroom import STAKES, WALLET, Cardroom, stack_the_deck

FIRST_WINS = "As 7c Ad 2d Kh 9s 4c 3h Jd"
"""Heads-up, the big blind's aces hold."""


@pytest.mark.rule("C2", "A5")
def test_sitting_down_and_leaving_move_the_stack():
    room = Cardroom()
    room.sit("A", 700)
    assert (room.stacks, room.world.wallet("A")) == ({"A": 700}, WALLET - 700)
    room.do("A", Leave())
    assert (room.stacks, room.world.wallet("A")) == ({}, WALLET)
    assert room.events(StoodUp, "A") == [StoodUp(700, "left")]
    room.world.check_books()


@pytest.mark.rule("C1", "C2")
@pytest.mark.parametrize(
    ("name", "buy_in", "seat", "code"),
    [
        ("B", 199, 1, "buy-in-out-of-range"),
        ("B", 1001, 1, "buy-in-out-of-range"),
        ("B", 500, 0, "seat-taken"),
        ("B", 500, 9, "seat-taken"),
        ("B", 500, -1, "seat-taken"),
        ("A", 500, 1, "already-seated"),
    ],
)
def test_a_bad_buy_in_moves_nothing(name, buy_in, seat, code):
    room = Cardroom("A")
    assert room.sit(name, buy_in, seat) == code
    assert room.stacks == {"A": 1000}
    assert room.world.wallet(name) == WALLET - 1000 * (name == "A")


def test_players_who_name_no_seat_are_spread_round_the_table():
    room = Cardroom(seats=8)
    for name in "ABCD":
        room.world.credit(name, 500)
        room.connect(name)
        room.do(name, Sit(500))
    assert [room.seats[name].seat for name in "ABCD"] == [0, 4, 2, 6]


@pytest.mark.rule("C1")
def test_a_full_table_and_a_seventeenth_seat_are_refused():
    assert Cardroom("AB", seats=2).sit("C") == "table-full"
    world = World(seed=1)
    world.credit("A", WALLET)
    patron, games = Patron("A"), [world.open(CashSettings(**STAKES)) for _ in range(17)]
    for game in games:
        world.room.submit(game, Sit(200), patron, game)
    world.settle()
    assert [refused.code for refused in patron.receipts.values() if refused] == ["too-many-seats-held"]
    world.room.submit(games[0], Leave(), patron, "leave")
    world.room.submit(games[16], Sit(200), patron, "again")
    world.settle()
    assert patron.receipts["again"] is None


@pytest.mark.rule("A5")
def test_one_wallet_cannot_buy_in_at_two_tables_at_once():
    world = World(seed=1)
    world.credit("A", 1000)
    patron = Patron("A")
    for game in [world.open(CashSettings(**STAKES)) for _ in range(2)]:
        world.room.submit(game, Sit(1000), patron, game)
    world.settle()
    assert [refused and refused.code for refused in patron.receipts.values()] == [None, "insufficient-funds"]
    assert (world.wallet("A"), len(world.room.seats["A"])) == (0, 1)
    world.check_books()


@pytest.mark.rule("A5")
def test_a_request_sent_twice_takes_effect_once_however_late():
    room = Cardroom()
    room.sit("A", 200)
    assert [room.do("A", AddChips(100), "same") for _ in range(2)] == [None, "repeated"]
    for _ in range(100):
        room.do("A", AutoTopUp(None))
    room.restart()
    assert room.do("A", AddChips(100), "same") == "repeated"
    assert (room.stacks, room.world.wallet("A")) == ({"A": 300}, WALLET - 300)


def test_a_declined_buy_in_may_be_sent_again():
    room = Cardroom()
    room.connect("A")
    assert room.do("A", Sit(500), "same") == "insufficient-funds"
    room.world.credit("A", 500)
    assert room.do("A", Sit(500), "same") is None


@pytest.mark.rule("C2")
def test_chips_asked_for_in_a_hand_arrive_after_it_and_never_pass_the_maximum():
    room = Cardroom()
    room.sit("A", 500)
    room.sit("B", 500)
    room.deal_until("AAB")
    before = room.stacks
    for name in "AB":
        assert room.do(name, AddChips(1001 - before[name])) == "buy-in-out-of-range"
        assert room.do(name, AddChips(1000 - before[name])) is None
        assert room.do(name, AddChips(1)) == "stack-at-maximum"
    assert room.stacks == before
    assert room.hand.turn.max_raise_to == before["A"]
    room.play("fold")
    assert room.stacks == {"A": 995, "B": 1000}
    assert room.world.wallet("A") + room.world.wallet("B") == 2 * WALLET - 1995
    room.world.check_books()


@pytest.mark.rule("C2")
def test_automatic_top_up_is_the_players_choice_until_the_wallet_is_empty():
    room = Cardroom("AB")
    room.deal_until("AAB")
    room.do("A", AutoTopUp(1000))
    room.play(100, 300, "fold")
    assert room.stacks["A"] == 1000
    elsewhere = room.world.open(CashSettings(**STAKES | {"max_buy_in": WALLET}))
    room.world.room.submit(elsewhere, Sit(room.world.wallet("A")), room.patrons["A"], "all")
    room.deal_until("AAB")
    room.play(100, 300, "fold")
    assert room.stacks["A"] < 1000
    assert (len(room.events(TopUpFailed, "A")), room.place("A").auto_top_up) == (1, None)


@pytest.mark.rule("C2")
def test_a_player_who_has_folded_may_buy_back_what_they_lost():
    room = Cardroom("ABC")
    room.deal_until("ABC")
    room.play(400, 900, "call", "fold")
    assert room.place("A").may_add == (1, 1000 - (room.stacks["A"] - 400))


@pytest.mark.rule("C2")
def test_chips_bought_in_a_hand_that_is_lost_are_no_way_under_the_minimum(monkeypatch):
    stack_the_deck(monkeypatch, FIRST_WINS)
    room = Cardroom()
    for name in "AB":
        room.sit(name, 500)
    loser = room.deal()[0]
    room.do(loser, AddChips(1))
    room.play(500, "call")
    assert (room.stacks[loser], room.world.wallet(loser)) == (0, WALLET - 500)


@pytest.mark.rule("C6")
def test_neither_a_move_nor_new_chips_undo_a_wish_to_sit_out(monkeypatch):
    stack_the_deck(monkeypatch, FIRST_WINS)
    room = Cardroom("AB")
    loser, _, winner = room.deal()
    room.do(loser, AutoTopUp(1000))
    room.do(loser, SitOut("next-big-blind"))
    room.play(1000)
    room.do(winner, SitOut("now"))
    room.play("call")
    assert (room.seats[winner].status, room.stacks[loser], room.place(loser).sit_out) == (
        "away",
        1000,
        "next-big-blind",
    )


def test_a_buy_in_under_way_does_not_hold_up_the_deal():
    room = Cardroom("AB")
    room.world.room.submit(room.game, Sit(500), room.connect("C"), "sit")
    assert room.world.room.machine(room.game).alarm()


@pytest.mark.rule("C6")
def test_when_everyone_closes_their_page_the_stacks_go_home():
    room = Cardroom("AB")
    room.deal()
    for name in "AB":
        room.disconnect(name)
    room.world.wait(15 * 60_000)
    assert (room.seats, room.world.wallet("A") + room.world.wallet("B")) == ({}, 2 * WALLET)


@pytest.mark.rule("C2")
def test_the_host_can_bar_automatic_top_up():
    assert Cardroom("A", auto_top_up=False).do("A", AutoTopUp(1000)) == "auto-top-up-barred"


@pytest.mark.rule("C2")
def test_a_player_with_no_chips_keeps_the_seat_and_buys_in_again(monkeypatch):
    stack_the_deck(monkeypatch, FIRST_WINS)
    room = Cardroom("AB")
    loser = room.deal()[0]
    room.play(1000, "call")
    room.world.wait(20_000)
    assert (room.hand, room.seats[loser].status) == (None, "away")
    assert room.do(loser, ComeBack()) == "no-chips"
    assert room.do(loser, AddChips(199)) == "buy-in-out-of-range"
    assert room.do(loser, AddChips(200)) is None
    room.deal()
    assert room.dealt_in == "AB"


@pytest.mark.rule("C6")
def test_a_player_who_leaves_in_a_hand_folds_in_turn():
    room = Cardroom("ABC")
    room.deal_until("ABC")
    room.do("B", Leave())
    assert (room.actor, room.seats["B"].status) == ("A", "leaving")
    assert not room.hand.players[0].folded
    stack = room.stacks["B"]
    room.play("call")
    assert room.events(Acted)[-1] == Acted(1, "fold", 0, all_in=False, forced=True)
    room.finish()
    assert ("B" in room.seats, room.world.wallet("B")) == (False, WALLET - 1000 + stack - 5)


@pytest.mark.rule("C6")
def test_an_all_in_hand_stays_live_when_its_player_leaves(monkeypatch):
    stack_the_deck(monkeypatch, FIRST_WINS)
    room = Cardroom("AB")
    winner = room.deal()[2]
    room.play("call", 1000)
    room.do(winner, Leave())
    room.play("call")
    assert room.world.wallet(winner) == WALLET + 1000


@pytest.mark.rule("C6")
def test_a_seat_is_kept_for_three_orbits_or_fifteen_minutes_whichever_is_later():
    quick = Cardroom("ABC")
    quick.deal_until("ABC")
    quick.do("A", SitOut("next-hand"))
    for _ in range(10):
        quick.deal()
    assert "A" in quick.seats
    quick.finish()
    quick.world.now += 15 * 60_000
    quick.deal()
    assert [event.why for event in quick.events(StoodUp, "A")] == ["away-too-long"]

    slow = Cardroom("ABC")
    slow.deal_until("ABC")
    slow.do("A", SitOut("next-hand"))
    slow.deal()
    slow.finish()
    slow.world.now += 15 * 60_000
    assert [(slow.deal(), "A" in slow.seats)[1] for _ in range(6)] == [True] * 5 + [False]
    slow.world.check_books()


@pytest.mark.rule("C6")
def test_a_table_that_deals_nothing_lets_an_absent_player_go_after_fifteen_minutes():
    room = Cardroom("A")
    room.do("A", SitOut("now"))
    room.world.wait(15 * 60_000 - 1)
    assert "A" in room.seats
    room.world.wait(1)
    assert room.world.wallet("A") == WALLET


@pytest.mark.rule("C6", "C15")
def test_an_outage_is_not_a_players_absence():
    room = Cardroom("A")
    room.do("A", SitOut("now"))
    room.restart(after=20 * 60_000)
    room.world.wait(60_000)
    assert "A" in room.seats


def test_a_closed_table_finishes_its_hand_and_pays_everyone_out():
    room = Cardroom("AB")
    room.deal()
    room.do("A", CloseTable())
    assert room.sit("C") == "table-closing"
    room.finish()
    room.world.wait(3000)
    assert sorted(room.world.wallet(name) for name in "AB") == [WALLET - 5, WALLET + 5]
    assert (room.world.room.listings, room.rail.views) == ({}, {})
    room.world.check_books()


@pytest.mark.rule("A6", "I3")
@pytest.mark.parametrize("seed", range(20))
def test_a_practice_table_gives_a_turn_within_six_seconds_and_closes_behind_its_player(seed):
    world, patron = World(seed), Patron("A")
    game = world.open(practice_table(), listed=False)
    world.room.submit(game, Sit(1000, 0), patron, "sit")
    world.room.watch(game, patron)
    world.wait(6000)
    assert patron.views[game][Felt].hand.turn.seat == 0
    assert (world.wallet("A"), world.wallet("A", "practice")) == (0, 0)
    world.room.submit(game, Leave(), patron, "leave")
    world.wait(60_000)
    assert world.room.listings == {}
    world.check_books()


@pytest.mark.rule("I3")
@pytest.mark.parametrize(
    ("change", "field"),
    [
        ({"name": " "}, "name"),
        ({"small_blind": 11}, "small_blind"),
        ({"min_buy_in": 9}, "min_buy_in"),
        ({"max_buy_in": 199}, "max_buy_in"),
        ({"antes": "alone"}, "ante"),
        ({"limit": "fixed-limit"}, "max_buy_in"),
        ({"max_buy_in": None}, "max_buy_in"),
        ({"variant": "omaha-5", "seats": 10}, "seats"),
        ({"bots": 1}, "bots"),
        ({"bots": 9, "currency": "practice"}, "bots"),
        ({"timing": Timing(bank_seconds=100)}, "timing.bank_most_seconds"),
    ],
)
def test_settings_that_contradict_each_other_name_the_field(change, field):
    with pytest.raises(Refusal) as refused:
        Cardroom(**change)
    assert refused.value.field == field
