import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from typer.testing import CliRunner

from fullring.cli import app
from fullring.floor import commands as c
from fullring.floor import irregularities as i
from fullring.history import write_phh
from fullring.ledger import tend
from fullring.money import HOUSE, JACKPOT, JACKPOT_RESERVE
from tests.floor.club_night import FLOAT, ClubNight

SIDE_POT = (10_000, "call", "call", "fold", "fold", "2c7d9hJs3s")


def side_pot(night):
    room = night("ABCDE", stacks={"A": 4000}).deal()
    room.play(*SIDE_POT)
    room.show(A="AsAh", D="KsKh", E="QsQh")
    return room


@pytest.mark.rule("C8", "C17")
def test_it_reads_the_showdown_and_takes_rake_and_drop(night):
    room = side_pot(night)
    assert (room.hand.pots, room.hand.rake, room.hand.drop) == ([12_300, 12_000], 300, 100)
    assert [(win.pot, win.seat, win.amount) for win in room.hand.wins] == [(0, 0, 11_900), (1, 3, 12_000)]
    assert (room.world.balance(HOUSE) - FLOAT, room.world.balance(JACKPOT_RESERVE)) == (300, 100)


def test_a_recorded_hand_exports_write_phh_and_replays_the_same(night, tmp_path):
    room = side_pot(night)
    room.deal(big_blind=None)
    room.play(500, "call", "fold", "fold", "2c7d9h", "call", 700, "fold")
    room.deal(big_blind=None)
    room.play("call", "fold", "fold", *["call"] * 7, "2c7d9hJs3s")
    room.show(
        **{
            chr(ord("A") + it.seat): ""
            for it in room.hand.players
            if not it.out and it.seat != room.hand.players[1].seat
        }
    )
    files = [tmp_path / f"{n}.phh" for n in range(3)]
    for file, record in zip(files, room.records(), strict=True):
        file.write_text(write_phh(record))
    lines = CliRunner().invoke(app, ["replay", "--json", *map(str, files)]).stdout.splitlines()
    assert [json.loads(line).get("agrees") for line in lines] == [True] * 3


def test_a_card_entered_twice_or_an_impossible_amount_changes_nothing(night):
    room = night("ABC").deal()
    assert [room.enter(c.EnterMove, "raise", total) for total in (399, 10_001)] == ["raise-out-of-range"] * 2
    assert room.enter(c.EnterBoard, ["As"]) == "too-many-cards"
    room.play(10_000, "call", "fold", "AsKs")
    assert [room.enter(c.EnterBoard, [card]) for card in ("as", "Zz")] == ["card-twice", "no-such-card"]
    assert [room.enter(c.EnterShow, 0, cards) for cards in (["Ks", "2c"], ["2c"])] == [
        "card-twice",
        "hole-cards-needed",
    ]
    assert len(room.hand.lines) == 4


def test_of_two_tablets_that_enter_the_same_turn_one_is_told(night):
    room = night("ABC").deal()
    tap = c.EnterMove(1, room.screen.tables[1].revision, "call")
    assert ([room.do(tap), room.do(tap)], room.actor) == ([None, "changed-meanwhile"], "B")


def test_a_hand_goes_on_after_a_restart(night):
    room = night("ABC").deal()
    room.play(600, "call")
    before = room.hand
    room.restart()
    assert room.hand == before


@pytest.mark.rule("C9")
def test_the_button_may_straddle_and_a_blind_may_not(night):
    room = night("ABCDE")
    assert room.enter(c.DealHand, 1, 2) == "may-not-straddle"
    assert (room.deal(straddle=0).hand.turn.to_call, room.actor) == (300, "B")


@pytest.mark.rule("L12")
def test_an_undo_after_the_payout_is_a_correcting_entry_and_the_log_keeps_both_versions(night):
    room = side_pot(night)
    assert room.enter(c.UndoEntries, 9) == "reason-needed"
    assert room.enter(c.UndoEntries, 9, "It was a raise to 6") is None
    room.play(600, "fold", "fold", "fold", "fold")
    assert (room.nets("DE"), room.world.balance(HOUSE) - FLOAT) == ([300, 0], 300 - 400)
    (line,) = (line for line in room.log if line.kind == "undo")
    assert line.after == room.hand
    assert (line.text, line.before.rake, [record.rake for record in room.records()]) == (
        "It was a raise to 6",
        300,
        [0],
    )


@pytest.mark.rule("L12")
def test_staff_can_award_a_pot_otherwise_until_one_of_its_players_leaves(night):
    room = side_pot(night)
    assert room.enter(c.AwardPot, 1, [3, 4], "Chop agreed") is None
    assert (room.nets("DE"), room.log[-1].before.wins[1].seat) == ([-4000, -4000], 3)
    room.about("E", c.SmallPurchase, 100, "tip")
    assert [room.enter(c.UndoEntries, 1, "No chop", by_floor) for by_floor in (False, True)] == ["forbidden", None]
    assert room.nets("D") == [2000]
    room.about("E", c.GiveMarker, "meal", 0)
    assert room.enter(c.UndoEntries, 1, "Too late") == "hand-is-final"


def bad_beat(room, names, table=1):
    room.deal(table=table)
    room.play(10_000, "call", "fold", "fold", "fold", "AdKdKcTc2h", table=table)
    room.show(table, **dict(zip(names, ("AsAh", "KsKh"), strict=True)))


@pytest.mark.rule("C18", "C19")
@pytest.mark.parametrize("shared", [False, True])
def test_a_hit_waits_for_the_floor_which_may_divide_it_between_tables(night, shared):
    room = night("ABCDEFGHIJ", tables=2, seats=5)
    room.world.issue(JACKPOT, 120_000)
    bad_beat(room, "DE")
    room.world.wait(1000)
    bad_beat(room, "IJ", table=2)
    assert (room.hand.stage, room.nets("DE")) == ("jackpot", [0, 0])
    assert room.enter(c.ConfirmJackpot, table=2) == "earlier-hit"
    assert room.enter(c.ConfirmJackpot, [2] * shared) is None
    assert room.enter(c.UndoEntries, 1, "Misread", True) == "jackpot-claimed"
    room.world.now += 600_000
    room.world.database.write_now(lambda connection: tend(connection, room.world.now))
    paid = [room.world.wallet(name) for name in "DEAI"]
    assert paid == ([30_000, 15_000, 5000, 30_000] if shared else [60_000, 30_000, 10_000, 0])


SEATS = st.integers(0, 3)
ENTRIES = st.one_of(
    st.tuples(
        st.just(c.EnterMove), st.sampled_from(["fold", "call", "call", "raise"]), st.sampled_from([400, 1500, 4000])
    ),
    st.tuples(st.just(c.UndoEntries), st.integers(1, 3), st.just("Slip")),
    st.tuples(st.just(c.AwardPot), st.integers(0, 1), st.lists(SEATS, min_size=1, max_size=2), st.just("Ruling")),
    st.tuples(
        st.just(c.AskRuling),
        st.one_of(
            st.builds(
                i.OutOfTurn, SEATS, st.sampled_from(["fold", "check", "call", "raise"]), st.sampled_from([300, 4000])
            ),
            st.builds(i.KillHand, SEATS, st.just("staff")),
            st.builds(i.ChipsOverLine, st.sampled_from([150, 900])),
            st.builds(i.StringRaise, st.booleans()),
            st.builds(i.HandShown, SEATS, st.just("active-player")),
        ),
    ),
)


@settings(max_examples=60)
@given(st.lists(ENTRIES, min_size=5, max_size=25), st.sets(SEATS))
def test_whatever_is_ruled_the_hand_can_be_paid_and_replays(entries, mucks):
    room = ClubNight("ABCD", stacks={"A": 4000, "B": 7000}).deal()
    for kind, *more in entries:
        room.enter(kind, *more)
        if room.hand is None:
            room.deal()
    while room.hand.stage == "betting":
        room.play("call")
    if room.hand.stage == "showdown" and room.hand.board_due:
        room.play("2c7d9hJs3s"[: 2 * room.hand.board_due])
    for seat, cards in enumerate((["As", "Ah"], ["Ks", "Kh"], ["Ad", "Ac"], ["Qs", "Qh"])):
        room.enter(c.EnterShow, seat, [] if seat in mucks else cards)
    stacks = sum(seat.stack for seat in room.screen.tables[1].seats)
    assert (room.hand.stage, stacks, room.world.room.faults) == ("paid", room.floor.chips_out["chips"], 0)
    room.world.check_books()


def test_a_refused_straddle_charges_no_blinds_and_a_deal_can_be_taken_back(night):
    room = night("ABCDE").deal()
    room.play(*["fold"] * 4)
    room.about("D", c.StepAway, True)
    assert (room.enter(c.DealHand, 2), room.seat_of("D").posts_live) == ("may-not-straddle", 0)
    room.about("D", c.StepAway, False)
    button = room.deal(big_blind=None).hand.button
    assert (room.enter(c.UndoEntries), room.hand) == (None, None)
    assert room.deal(big_blind=None).hand.button == button


@pytest.mark.rule("L12")
def test_corrections_around_a_tip_end_where_they_began(night):
    room = side_pot(night)
    room.about("D", c.SmallPurchase, 100, "tip")
    room.enter(c.AwardPot, 1, [4], "Misread")
    assert room.seat_of("D").stack == 0
    room.enter(c.UndoEntries, 1, "It was right", True)
    assert room.seat_of("D").stack == 11_900
