"""Speed Poker, as its players see it."""

from fractions import Fraction

import pytest
from sqlalchemy import func, select, update

from fullring import ledger
from fullring.cash.commands import AddChips, AutoTopUp, CallBombPot, CloseTable, Leave, PauseTable, RemovePlayer, Wait
from fullring.cash.departures import BARRED_MS
from fullring.cash.house_rules import Rake
from fullring.cash.sitting import AWAY_MS
from fullring.cash.views import Place, StoodUp, TopUpFailed
from fullring.game import Refusal
from fullring.money import HOUSE
from fullring.speed.commands import FastFold
from fullring.speed.game import SpeedPool
from fullring.speed.queue import SHORT_HANDED_MS
from fullring.speed.settings import PoolSettings
from fullring.speed.views import InPool
from fullring.store.schema import games, records
from fullring.table.commands import Call, ComeBack, Fold, SitOut, UseTimeBank
from fullring.table.views import Acted, Posted, Voided
from tests.cardroom import Cardroom, stack_the_deck
from tests.speed.poolroom import STAKES, WALLET, Poolroom

pytestmark = pytest.mark.rule("C13")


def five(**settings):
    """Three at a table, whose small blind, big blind and button are returned, and two who wait."""
    room = Poolroom("A B C", **settings)
    assert room.join("D") is room.join("E") is None
    return room, *room.company("A")


def void_every_hand(room):
    room.world.database.write_now(lambda connection: connection.execute(update(games).values(void=True)))
    room.restart()


def test_a_fold_deals_a_new_hand_in_the_same_commit_without_a_checkpoint():
    room, small, _, button = five()
    assert room.hand("D") is None
    room.world.room.submit(room.game, Fold(room.hand(button).turn.id), room.patrons[button], "fold")
    batch = room.world.room.seal()
    assert (len(batch.entries), batch.checkpoints) == (1, {})
    room.world.room.committed(batch, room.world.write(batch))
    assert sorted(room.company(button)) == [button, "D", "E"]
    assert (room.hand(button).number, room.hand(small).number) == (2, 1)
    before = room.hand(button).players
    room.restart()
    assert room.hand(button).players == before


def test_a_fold_ahead_moves_on_at_once_and_reaches_the_old_table_in_turn():
    room, small, big, button = five()
    assert room.fast_fold(small) is None
    assert (room.hand(small).number, room.seat(small).stack) == (2, 995)
    assert not any(player.folded for player in room.hand(big).players)
    room.play(big, "call")
    assert [(e.kind, e.forced) for e in room.told(big, Acted)] == [("call", False), ("fold", False)]
    assert room.actor(button) == big


def test_only_a_bet_can_be_folded_to_ahead_and_a_repeat_is_stale():
    room, small, big, _ = five()
    token = room.view(small)[InPool].fast_fold
    assert (room.view(big)[InPool].fast_fold, room.do(big, FastFold(token))) == (None, "no-bet-to-fold-to")
    turn = room.hand(small).turn.id
    assert room.do(small, FastFold(token)) is None
    assert room.do(small, FastFold(token)) == room.do(small, Call(turn)) == "stale"
    room.play(big, 30)
    assert room.fast_fold(big) is None


def test_three_friends_keep_playing_three_handed():
    room = Poolroom("A B C", seats=6)
    for number in range(1, 7):
        _, big, _ = room.company("A")
        assert room.hand("A").number == number
        room.play(big, "fold", "fold")
        room.world.wait(600)
    assert [room.seat(name).stack for name in "ABC"] == [1000] * 3


def test_a_short_table_is_dealt_after_a_brief_wait():
    room, *_ = five()
    room.world.wait(SHORT_HANDED_MS - 1)
    assert room.hand("D") is None
    room.world.wait(1)
    assert sorted(room.company("D")) == ["D", "E"]


@pytest.mark.rule("C4")
def test_leaving_and_coming_back_dodges_no_blind():
    room, paid = Poolroom("A B C", coming_back="free"), 0
    for _ in range(9):
        _, big, _ = room.company("A")
        paid += big == "A"
        room.order(PauseTable(True))
        room.play(big, "fold", "fold")
        room.world.wait(600)
        assert room.do("A", Leave()) is room.join("A") is None
        room.order(PauseTable(False))
    assert paid == 3


@pytest.mark.rule("C1")
def test_entries_never_meet_and_count_as_seats():
    room = Poolroom("A A1 A2", entries=15)
    room.world.wait(10_000)
    assert room.hand("A") is None
    assert (room.join("A1"), room.join("A15")) == ("already-seated", "too-many-entries")
    assert {room.join(f"A{n}", 200) for n in range(3, 15)} == {None}
    tables = [Cardroom(world=room.world) for _ in range(2)]
    assert [table.sit("A") for table in tables] == [None, "too-many-seats-held"]
    assert room.join("B") is None
    assert sorted(room.company("B")) == ["A", "B"]


@pytest.mark.rule("C15")
def test_a_void_hand_pays_back_those_who_folded_and_moved_on_or_left():
    room, small, big, button = five()
    room.play(big, "call")
    room.order(PauseTable(True))
    room.play(big, "fold")
    assert room.do(small, Leave()) is None
    assert room.world.wallet(small) == WALLET - 5
    room.world.check_books()
    void_every_hand(room)
    assert [room.seat(name).stack for name in (big, button)] == [1000, 1000]
    assert room.world.wallet(small) == WALLET
    room.world.check_books()


@pytest.mark.rule("C15")
def test_two_void_hands_both_give_back_one_entrys_chips():
    room, small, *_ = five()
    room.fast_fold(small)
    room.order(PauseTable(True))
    void_every_hand(room)
    assert [room.seat(name).stack for name in "ABCDE"] == [1000] * 5
    room.world.check_books()


@pytest.mark.rule("C8")
def test_a_raked_showdown_stays_on_show_and_is_recorded(monkeypatch):
    stack_the_deck(monkeypatch, "As 7c Ad 2d Kh 9s 4c 3h Jd")
    room = Poolroom("A B", rake=Rake(cap=30, short_handed=()))
    winner, loser = room.company("A")
    room.play("A", 1000, "call")
    assert (room.hand("A").over, room.world.balance(HOUSE)) == (True, 30)
    room.world.wait(10_000)
    assert (room.seat(winner).stack, room.seat(loser).status, room.hand(loser)) == (1970, "away", None)
    assert room.do(loser, ComeBack()) == "no-chips"
    assert room.world.database.read_now(lambda c: c.scalar(select(func.count()).select_from(records))) == 1
    assert room.do(loser, AddChips(200)) is None
    assert room.hand(loser).number == 2
    room.world.check_books()


@pytest.mark.rule("C2")
def test_buy_ins_are_checked_and_added_chips_come_after_the_hand():
    room = Poolroom("A")
    assert room.join("B", 199) == room.join("B", 1001) == "buy-in-out-of-range"
    room.connect("Z")
    assert (room.join("Z"), room.place("Z"), room.world.room.listings[room.game].players) == (
        "insufficient-funds",
        None,
        1,
    )
    assert room.join("B", 300) is room.do("B", AddChips(100)) is None
    assert (room.seat("B").stack, room.place("B").chips_coming, room.place("B").may_add) == (300, 100, (1, 600))
    room.order(PauseTable(True))
    room.play("B", "fold")
    room.world.wait(600)
    assert room.seat("A").stack + room.seat("B").stack == 1400
    assert room.do("Z", AddChips(100)) == "not-seated"


@pytest.mark.rule("C2")
def test_a_top_up_comes_before_the_next_deal_until_the_wallet_is_empty():
    room, small, *_ = five()
    assert room.do(small, AutoTopUp(1000)) is room.fast_fold(small) is None
    assert (room.hand(small).number, room.seat(small).stack, room.world.wallet(small)) == (2, 1000, WALLET - 1005)
    room = Poolroom("A")
    room.world.credit("Z", 200)
    room.connect("Z")
    assert room.join("Z", 200) is room.do("Z", AutoTopUp(1000)) is None
    room.play("Z", "fold")
    room.world.wait(600)
    assert (len(room.told("Z", TopUpFailed)), room.place("Z").auto_top_up, room.hand("Z").number) == (1, None, 2)


@pytest.mark.rule("C3")
def test_each_stack_that_left_must_come_back():
    room = Poolroom()
    assert room.join("A", 900) is room.join("A1", 500) is room.do("A", Leave()) is room.do("A1", Leave()) is None
    for entry, least in (("A2", 900), ("A", 500)):
        assert room.view(entry)[Place].comeback.bring == least
        assert (room.join(entry, least - 1), room.refusal.params["least"]) == ("buy-in-out-of-range", least)
        assert room.join(entry, least) is None
    assert room.join("A1", 200) is room.do("A2", Leave()) is None
    room.world.now += 7_200_000
    assert room.join("A2", 200) is None


@pytest.mark.rule("C14", "C15")
def test_the_rate_holds_even_for_chips_that_come_back_after_leaving():
    def set_rate(value):
        room.world.database.write_now(lambda connection: ledger.set_rate(connection, "EUR", value, room.world.now))

    room = Poolroom()
    set_rate(Fraction(7, 3))
    room.order(PauseTable(True))
    for name in "ABC":
        room.world.credit(name, WALLET, "EUR")
        room.connect(name)
        assert room.join(name, pays_in="EUR") is None
    room.order(PauseTable(False))
    set_rate(Fraction(5))
    small, *_ = room.company("A")
    assert room.fast_fold(small) is room.do(small, Leave()) is None
    assert room.world.wallet(small, "EUR") < WALLET
    void_every_hand(room)
    assert (room.world.wallet(small, "EUR"), room.world.wallet(small)) == (WALLET, 0)
    room.world.check_books()


@pytest.mark.rule("C7")
def test_leaving_and_coming_back_does_not_refill_the_time_bank():
    room = Poolroom("A B", coming_back="free")
    actor = room.actor("A")
    assert room.do(actor, UseTimeBank(room.hand("A").turn.id)) is None
    room.world.wait(35_000)
    assert room.do(actor, Leave()) is room.join(actor) is None
    assert room.place(actor).bank == 5000


@pytest.mark.rule("C6", "C7")
def test_time_outs_follow_an_entry_from_table_to_table_until_it_sits_out_and_lapses():
    room = Poolroom("A B")
    while room.seat("A").status != "away":
        hand = room.hand("B")
        if hand and hand.turn and hand.turn.seat == room.place("B").seat:
            room.play("B", 30)
        room.world.wait(1000)
    assert [event.forced for event in room.told("A", Acted) if event.kind == "fold"] == [True] * 3
    room.world.wait(AWAY_MS + 1000)
    assert [event.why for event in room.told("A", StoodUp)] == ["away-too-long"]
    assert room.place("B")


@pytest.mark.rule("C6")
def test_sitting_out_next_hand_or_at_the_big_blind():
    room, small, *_ = five()
    assert room.do(small, SitOut("next-hand")) is room.fast_fold(small) is None
    assert (room.hand(small), room.seat(small).status) == (None, "away")
    room = Poolroom("A B")
    big, small = room.company("A")
    assert room.do(small, SitOut("next-big-blind")) is room.fast_fold(small) is None
    room.world.wait(10_000)
    assert (room.hand(small), room.seat(small).status) == (None, "away")
    assert room.do(small, ComeBack()) is None
    assert room.company(big) == [small, big]


def test_a_player_who_is_offline_is_not_dealt_in():
    room = Poolroom("A")
    room.disconnect("A")
    assert (room.join("B"), room.hand("B")) == (None, None)
    room.connect("A")
    assert room.hand("B")


@pytest.mark.rule("I3")
def test_bots_fill_a_practice_pool_and_rest_when_nobody_plays():
    room = Poolroom(currency="practice", bots=23, seats=6)
    assert room.world.room.next_wake() is None
    assert room.join("A") is None
    for _ in range(400):
        hand = room.hand("A")
        if room.view("A")[InPool].fast_fold:
            room.fast_fold("A")
        elif hand and hand.turn and hand.turn.seat == room.place("A").seat:
            room.play("A", "call")
        room.world.wait(300)
    assert len(room.told("A", Posted)) > 100
    room.order(CloseTable())
    room.world.wait(300_000)
    assert room.game not in room.world.room.listings
    room.world.check_books()


def test_the_host_removes_a_player_and_closes_the_pool():
    room = Poolroom("A B")
    assert room.join("A1") is room.order(RemovePlayer("A")) is None
    room.order(CloseTable())
    assert (room.join("C"), room.order(RemovePlayer("C"))) == ("table-closing", "not-seated")
    room.world.wait(100_000)
    assert [event.why for name in "AB" for event in room.told(name, StoodUp)] == ["removed", "removed", "table-closed"]
    assert room.world.wallet("A") + room.world.wallet("B") == 2 * WALLET
    assert room.game not in room.world.room.listings


def test_a_removed_player_stays_out_with_every_entry_and_from_the_order_on():
    room = Poolroom("A B", coming_back="free")
    removed = next(name for name in "AB" if name != room.actor("A"))
    assert room.order(RemovePlayer(removed)) is None
    assert room.place(removed)  # until their turn comes
    assert (room.join(f"{removed}1"), room.refusal.params) == ("removed", {"minutes": 30})
    room.world.wait(BARRED_MS - 1)
    room.restart()
    assert {room.join(f"{removed}{n}") for n in range(4)} == {"removed"}
    assert room.join("C") is None
    room.world.wait(1)
    assert room.join(removed) is None


@pytest.mark.rule("C3")
def test_a_smaller_stack_is_asked_for_once_the_larger_has_lapsed():
    room = Poolroom()
    assert room.join("A", 900) is room.join("A1", 500) is room.join("A2", 700) is room.do("A", Leave()) is None
    room.world.wait(600_000)
    assert room.do("A1", Leave()) is room.do("A2", Leave()) is None
    room.restart()
    room.world.wait(6_600_000)
    assert (room.join("A", 200), room.refusal.params["least"]) == ("buy-in-out-of-range", 700)
    assert room.view("A")[Place].comeback.bring == 700


def test_a_command_for_another_kind_of_game_is_refused_and_harms_nothing():
    room, table = Poolroom("A B"), Cardroom("AB")
    assert room.do("A", Wait(True)) == room.order(CallBombPot()) == table.do("A", FastFold(1)) == "not-in-this-game"
    assert (room.world.room.faults, table.world.room.faults, room.told("A", Voided)) == (0, 0, [])


@pytest.mark.parametrize(
    ("change", "field"),
    [({"bots": 20}, "bots"), ({"small_blind": 11}, "small_blind"), ({"max_buy_in": 100}, "max_buy_in")],
)
def test_settings_are_checked_as_a_tables_are(change, field):
    with pytest.raises(Refusal) as refused:
        SpeedPool.new("pool", PoolSettings(**STAKES | change))
    assert refused.value.field == field
