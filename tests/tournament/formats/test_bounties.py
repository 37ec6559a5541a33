import pytest
from hypothesis import given
from hypothesis import strategies as st

from fullring.tournament import commands as c
from fullring.tournament.formats.mystery import cut
from fullring.tournament.settings import Bounty, Window
from fullring.tournament.views import AtTable, BountyWon
from tests.tournament.arena import MINUTE, percent

KNOCKOUT, PROGRESSIVE, MYSTERY = ({"bounty": Bounty(kind)} for kind in ("knockout", "progressive", "mystery"))


def won(event, names):
    return [event.entry(name).bounties for name in names]


@pytest.mark.rule("F1")
def test_half_the_buy_in_is_a_bounty_and_the_champion_keeps_their_own(arena):
    event = arena("ABC", fee=100, **KNOCKOUT)
    assert (event.progress.pool, event.progress.bounty_pool, event.entry("C").bounty) == (1500, 1500, 500)
    event.clash("BC")
    assert (event.net("B"), event.events(BountyWon)) == (-600, [BountyWon("B", "B", "C", 500, 0)])
    while event.progress.phase == "running":
        event.clash("AB")
    assert (won(event, "ABC"), event.net("A"), event.house_net) == ([1000, 500, 0], 1500 + 1000 - 1100, 300)


@pytest.mark.rule("F1")
def test_two_out_in_one_hand_are_two_bounties(arena):
    event = arena("ABCD", **KNOCKOUT)
    event.clash("ACD")
    assert (won(event, "AB"), sorted(it.victim for it in event.events(BountyWon))) == ([1000, 0], ["C", "D"])


@pytest.mark.rule("F1")
def test_tied_winners_share_it_and_the_odd_unit_goes_left_of_the_button(arena):
    event = arena(buy_in=1002, **KNOCKOUT)
    event.cards = {"A": "AsAh", "B": "AdAc"}
    event.register("ABC")
    event.begin()
    first, second = (it.player for it in event.hand(event.table_of("A")).players if it.player != "C")
    event.clash("ABC")
    assert won(event, first + second) == [251, 250]


@pytest.mark.rule("F1")
def test_it_goes_to_the_winner_of_the_side_pot_that_held_the_last_chips(arena):
    event = arena("ABC", **KNOCKOUT)
    event.play(event.table_of("A"))
    short, middle, deep = sorted("ABC", key=event.stack)
    event.best = short + deep
    event.rest()
    event.clash("ABC")
    assert (event.entry(middle).status, won(event, short + deep)) == ("out", [0, 500])


@pytest.mark.rule("F1")
def test_in_hi_lo_it_goes_to_high(arena):
    event = arena(variant="omaha-hi-lo", **KNOCKOUT)
    event.cards, event.board = {"A": "As2s9d9h", "B": "KsKhQdQh", "C": "JsJhTdTh"}, "3c4d8hKdQs"
    event.register("ABC")
    event.begin()
    event.clash("ABC")
    assert (event.stack("A"), event.stack("B"), won(event, "AB")) == (1500, 1500, [0, 500])


@pytest.mark.rule("F1", "T7")
def test_a_rebuy_brings_a_new_bounty_only_where_the_old_one_was_won(arena):
    event = arena("ABC", rebuys=2, rebuy_window=Window(levels=1), rebuy_when_short=True, **KNOCKOUT)
    event.do("B", c.Rebuy(event.entry("B").id))
    assert (event.progress.pool, event.progress.bounty_pool) == (2500, 1500)
    event.clash("AC")
    assert (won(event, "A"), event.entry("C").bounty) == ([500], 0)
    event.do("C", c.Rebuy(event.entry("C").id))
    assert (event.progress.pool, event.progress.bounty_pool, event.entry("C").bounty) == (3000, 2000, 500)


@pytest.mark.rule("F1", "T14")
def test_a_disqualified_players_bounty_goes_to_the_champion(arena):
    event = arena("ABC", **KNOCKOUT)
    event.do("staff", c.Disqualify(event.entry("C").id))
    event.fold_round()
    while event.progress.phase == "running":
        event.clash("AB")
    assert won(event, "ABC") == [1500, 0, 0]


@pytest.mark.rule("F2")
def test_half_of_a_progressive_bounty_is_paid_and_half_shows_on_the_winners_head(arena):
    event = arena("ABC", **PROGRESSIVE)
    event.clash("BC")
    badges = event.rail.views[event.table_of("A")][AtTable].badges
    assert (won(event, "B"), sorted(badge.bounty for badge in badges)) == ([250], [500, 750])
    while event.progress.phase == "running":
        event.clash("AB")
    assert won(event, "AB") == [500 + 750, 250]


@pytest.mark.rule("F2", "T13")
def test_a_deal_leaves_each_player_their_own_bounty(arena):
    event = arena("ABC", prizes=percent(60, 40), **PROGRESSIVE)
    event.clash("BC")
    strike_a_deal(event, "AB")
    assert (won(event, "AB"), event.entry("A").prize + event.entry("B").prize) == ([500, 1000], 1500)


def strike_a_deal(event, names):
    for name in names:
        event.do(name, c.WantDeal(True))
    event.fold_round()
    terms = event.progress.talks.terms
    for name in names:
        event.do(name, c.AcceptDeal(terms.id, True))
    return terms


@pytest.mark.rule("F3")
@given(st.integers(0, 10**10), st.integers(2, 3000))
def test_there_is_an_envelope_for_each_player_and_they_add_up(money, players):
    envelopes = cut(money, players)
    assert (sum(it.amount * it.made for it in envelopes), sum(it.made for it in envelopes)) == (money, players)
    assert min(it.amount for it in envelopes) >= 0


@pytest.mark.rule("F3")
def test_a_few_envelopes_are_large_and_most_are_small():
    top, *_, bottom = cut(100_000, 100)
    assert (top.made, top.amount > 10_000, bottom.made > 50, bottom.amount < 1000) == (1, True, True, True)


@pytest.mark.rule("F3")
def test_nothing_is_won_while_entries_are_open_and_the_champion_gets_what_is_left(arena):
    event = arena("ABCD", late_registration=Window(levels=1), **MYSTERY)
    event.clash("AD")
    assert (event.progress.envelopes, won(event, "A")) == ([], [0])
    event.wait(10 * MINUTE)
    assert (sum(it.left for it in event.progress.envelopes), event.progress.bounty_pool) == (3, 2000)
    assert event.do("staff", c.ExtendRegistration(5)) == "prizes-paid"
    event.clash("AC")
    (opened,) = event.events(BountyWon)
    assert event.net("A") == opened.envelope - 1000
    assert [it.amount for it in event.progress.envelopes if it.left < it.made] == [opened.envelope]
    while event.progress.phase == "running":
        event.clash("AB")
    assert won(event, "A") == [2000]


@pytest.mark.rule("F3")
@pytest.mark.parametrize(
    "bounty", [Bounty("mystery", starts="money"), Bounty("mystery", starts="level", after_level=1)]
)
def test_the_phase_can_start_in_the_money_or_after_a_level(arena, bounty):
    event = arena("ABCD", prizes=percent(50, 30, 20), bounty=bounty)
    assert event.progress.envelopes == []
    event.clash("AD") if bounty.starts == "money" else event.wait(10 * MINUTE)
    assert (sum(it.left for it in event.progress.envelopes), won(event, "A")) == (event.progress.left, [0])


@pytest.mark.rule("F3")
def test_a_deal_that_ends_play_shares_the_envelopes_by_chips(arena):
    event = arena("ABC", prizes=percent(50, 30, 20), **MYSTERY)
    terms = strike_a_deal(event, "ABC")
    assert [event.entry(it.player).bounties for it in terms.shares] == [it.stack // 2 for it in terms.shares]


@pytest.mark.rule("X5")
def test_a_cancellation_gives_each_player_the_bounty_on_their_own_head(arena):
    event = arena("ABCDE", **PROGRESSIVE)
    event.clash("AE")
    shown = event.preview()
    paid = {it.player: it.amount - 1000 - event.entry(it.player).bounty for it in shown.payments}
    assert (shown.rule, shown.house_adds, set(paid.values())) == ("X5", 4000 + 2250 + 250 - 5000, {0})
    assert (event.cancel(), event.net("A"), event.house_net) == (None, 750 + 250, -1500)


@pytest.mark.rule("X5")
def test_undrawn_envelopes_stay_in_the_fund(arena):
    event = arena("ABCD", **MYSTERY)
    event.clash("AD")
    assert event.cancel() is None
    assert (sum(map(event.net, "ABCD")), event.house_net) == (0, 0)


@pytest.mark.rule("F1", "T7")
def test_a_rebuy_in_mid_hand_is_no_way_round_the_bounty(arena):
    event = arena("ABC", rebuys=1, rebuy_window=Window(levels=1), rebuy_when_short=True, **KNOCKOUT)
    event.do("C", c.Rebuy(event.entry("C").id))
    event.clash("AC")
    assert (won(event, "A"), event.entry("C").bounty, event.stack("C")) == ([500], 500, 1000)
    assert (event.progress.pool, event.progress.bounty_pool) == (2000, 2000)


@pytest.mark.rule("F3")
def test_where_only_the_winner_is_paid_the_last_two_are_in_the_money(arena):
    event = arena("ABC", bounty=Bounty("mystery", starts="money"))
    event.clash("AC")
    assert sum(it.left for it in event.progress.envelopes) == 2
