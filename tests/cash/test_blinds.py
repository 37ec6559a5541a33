import itertools

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fullring.cash.commands import Leave
from fullring.room.recovery import set_aside
from fullring.table.blinds import between
from fullring.table.commands import ComeBack, SitOut
from tests.cardroom import Cardroom


@pytest.mark.rule("C5")
def test_the_button_and_blinds_go_round():
    room = Cardroom("ABCD")
    room.deal_until("ABC")
    assert [room.deal() for _ in range(4)] == ["BCD", "CDA", "DAB", "ABC"]


@pytest.mark.rule("C5")
@pytest.mark.parametrize(
    ("players", "leaver", "then"),
    [
        ("ABCDE", "C", ["B-D", "BDE", "DEA"]),
        ("ABCDE", "B", ["ACD", "CDE", "DEA"]),
        ("ABC", "A", ["CCB", "BBC"]),
        ("ABC", "B", ["CCA", "AAC"]),
        ("ABC", "C", ["BBA", "AAB"]),
    ],
)
def test_nobody_skips_or_repeats_the_big_blind_when_a_player_goes(players, leaver, then):
    room = Cardroom(players)
    room.deal_until("ABC")
    room.finish()
    room.do(leaver, Leave())
    assert [room.deal() for _ in then] == then


@pytest.mark.rule("C5")
def test_two_alternate_while_the_third_sits_out():
    room = Cardroom("ABC")
    room.deal_until("ABC")
    room.do("A", SitOut("next-hand"))
    assert [room.deal() for _ in range(4)] == ["CCB", "BBC", "CCB", "BBC"]


@pytest.mark.rule("C4")
@pytest.mark.parametrize(("post", "posts"), [(True, [("E", "live", 10)]), (False, [])])
def test_a_newcomer_is_dealt_in_at_once_and_posts_where_the_table_asks(post, posts):
    room = Cardroom("ABCD", newcomers_post=post)
    room.deal_until("ABC")
    room.sit("E")
    assert room.seats["E"].status == "waiting"
    assert room.place("E").owes_live == (10 if post else 0)
    assert room.deal() == "BCD"
    assert (room.dealt_in, room.posts[2:]) == ("ABCDE", posts)


@pytest.mark.rule("C4")
def test_a_newcomer_may_wait_for_the_big_blind():
    room = Cardroom("ABCD", newcomers_post=True)
    room.deal_until("ABC")
    room.sit("E", wait=True)
    assert (room.deal(), room.dealt_in) == ("BCD", "ABCD")
    assert (room.deal(), len(room.posts)) == ("CDE", 2)


@pytest.mark.rule("C4")
@pytest.mark.parametrize("post", [True, False])
def test_a_newcomer_cannot_come_in_on_the_button(post):
    room = Cardroom("ABDE", newcomers_post=post)
    room.deal_until("ABD")
    room.sit("C")
    assert (room.deal(), room.dealt_in) == ("BDE", "ABDE")
    assert (room.deal(), room.dealt_in) == ("DEA", "ABCDE")


@pytest.mark.rule("C4")
def test_a_newcomer_cannot_come_in_on_the_small_blind():
    room = Cardroom("ABCD")
    room.deal_until("ABC")
    room.finish()
    room.do("C", Leave())
    room.sit("F", seat=2)
    assert (room.deal(), room.dealt_in) == ("B-D", "ABD")


@pytest.mark.rule("C4")
def test_nobody_posts_when_a_table_starts_or_is_heads_up():
    room = Cardroom("ABCD", newcomers_post=True)
    room.deal()
    assert (room.dealt_in, len(room.posts)) == ("ABCD", 2)
    room = Cardroom("AB", newcomers_post=True)
    room.deal_until("AAB")
    room.sit("C")
    room.sit("D")
    assert (room.deal(), room.dealt_in, len(room.posts)) == ("ABC", "ABCD", 2)


def missing(hands, players="ABCDE"):
    """A table at which D has sat out this many hands, starting with their big blind."""
    room = Cardroom(players)
    room.deal_until("ABC")
    room.do("D", SitOut("next-big-blind"))
    for _ in range(hands):
        room.deal()
        assert "D" not in room.dealt_in
    return room


@pytest.mark.rule("C6")
def test_a_missed_big_blind_costs_a_live_big_and_a_dead_small():
    room = missing(2)
    assert (room.place("D").owes_live, room.place("D").owes_dead) == (10, 5)
    room.do("D", ComeBack())
    room.deal()
    assert room.posts[2:] == [("D", "live", 10), ("D", "dead", 5)]
    assert room.hand.pots == [5]


@pytest.mark.rule("C6")
def test_waiting_for_the_big_blind_clears_the_debt():
    room = missing(2)
    room.do("D", ComeBack(wait_for_big_blind=True))
    assert [(room.deal(), "D" in room.dealt_in, len(room.posts)) for _ in range(3)] == [
        ("EAB", False, 2),
        ("ABC", False, 2),
        ("BCD", True, 2),
    ]


@pytest.mark.rule("C6")
@pytest.mark.parametrize("players", ["ABC", "ABCDE"])
def test_a_missed_small_blind_costs_a_dead_five_not_fifteen(players):
    room = Cardroom(players)
    room.deal_until("ABC")
    room.do("C", SitOut("next-hand"))
    room.deal()
    room.do("C", ComeBack())
    room.deal()
    assert room.posts[2:] == ([] if room.positions[2] == "C" else [("C", "dead", 5)])
    assert "C" in room.dealt_in


@pytest.mark.rule("C6")
def test_a_player_who_missed_no_blind_owes_nothing():
    room = Cardroom("ABCDE")
    room.deal_until("ABC")
    room.do("A", SitOut("next-hand"))
    assert (room.deal(), room.dealt_in) == ("BCD", "BCDE")
    room.do("A", ComeBack())
    assert (room.deal(), room.dealt_in, len(room.posts)) == ("CDE", "ABCDE", 2)


@pytest.mark.rule("C4")
@pytest.mark.parametrize(("gone_ms", "owes"), [(7_199_000, (10, 5)), (7_200_000, (0, 0))])
def test_blinds_owed_stay_with_a_player_who_leaves_for_two_hours(gone_ms, owes):
    room = missing(1)
    room.do("D", Leave())
    room.restart(after=gone_ms)
    room.sit("D")
    assert (room.place("D").owes_live, room.place("D").owes_dead) == owes


@pytest.mark.rule("C4")
@pytest.mark.parametrize(("hands_away", "seat", "owes"), [(0, 3, (0, 0)), (2, 3, (10, 5)), (0, 8, (10, 0))])
def test_standing_up_is_no_way_round_the_blinds(hands_away, seat, owes):
    room = Cardroom("ABCDE")
    room.deal_until("ABC")
    room.finish()
    room.do("D", Leave())
    for _ in range(hands_away):
        room.deal()
    room.sit("D", seat=seat)
    assert (room.place("D").owes_live, room.place("D").owes_dead) == owes


@pytest.mark.rule("C6", "C15")
def test_after_a_void_hand_the_same_blinds_and_posts_are_due():
    room = missing(2)
    room.do("D", ComeBack())
    dealt = room.deal(), room.posts
    room.world.database.write_now(lambda connection: set_aside(connection, [room.game]))
    room.restart()
    assert (room.deal(), room.posts) == dealt


@pytest.mark.rule("C6", "H7")
def test_a_stack_that_a_dead_blind_would_use_up_waits_for_the_big_blind():
    room = Cardroom("ABCDE")
    room.deal_until("ABC")
    room.do("C", SitOut("next-hand"))
    room.deal()
    room.world.room.machine(room.game).table.seats.find("C").stack = 5
    room.do("C", ComeBack())
    assert [(room.deal(), "C" in room.dealt_in)[1] for _ in range(4)] == [False, False, False, True]


CHANGES = st.tuples(st.sampled_from("ABCDEF"), st.sampled_from(["sit", "wait", "leave", "out", "at-blind", "back"]))


@pytest.mark.rule("C4", "C5", "C6")
@settings(max_examples=40, derandomize=True, deadline=None)
@given(st.lists(st.lists(CHANGES, max_size=3), min_size=5, max_size=14))
def test_whoever_comes_and_goes_the_big_blind_passes_nobody_who_is_dealt_in(rounds):
    room = Cardroom("GH", newcomers_post=True)
    hands = []
    for changes in rounds:
        for name, change in changes:
            if change in ("sit", "wait"):
                room.sit(name, wait=change == "wait")
            elif name in room.seats:
                commands = {"leave": Leave(), "out": SitOut("next-hand"), "at-blind": SitOut("next-big-blind")}
                room.do(name, commands.get(change, ComeBack()))
        hands.append((room.deal(), room.dealt_in))
    for (before, _), (now, dealt) in itertools.pairwise(hands):
        assert now[2] != before[2]
        assert not any(between(ord(before[2]), ord(name), ord(now[2])) for name in dealt)
        assert now[0] != now[2]
        assert len(dealt) == 2 or now[1] == (before[2] if before[2] in dealt else "-")
    room.world.check_books()
