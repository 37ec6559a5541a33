import pytest

from fullring import icm
from fullring.tournament.commands import AcceptDeal, WantDeal
from fullring.tournament.settings import Window
from fullring.tournament.views import DealFellThrough
from tests.tournament.arena import MINUTE, percent

pytestmark = pytest.mark.rule("T13")
PRIZES = {"prizes": percent(50, 30, 20)}


def terms_for(event, names):
    for name in names:
        assert event.do(name, WantDeal(True)) is None
    assert event.progress.talks.terms is None  # not before the hand is over
    event.fold_round()
    return event.progress.talks.terms


def accept(event, terms, names):
    for name in names:
        assert event.do(name, AcceptDeal(terms.id, True)) is None


@pytest.mark.parametrize(
    ("players", "settings"),
    [
        ("ABCD", {}),
        ("ABC", {"seats": 2}),
        ("ABC", {"deals": False}),
        ("ABC", {"variant": "six-plus", "seats": 6, "rigged": False}),
        ("ABC", {"late_registration": Window(levels=1)}),
    ],
)
def test_a_deal_needs_a_final_table_that_is_all_in_the_money(arena, players, settings):
    event = arena(players, **PRIZES | settings)
    assert (event.progress.talks, event.do("A", WantDeal(True))) == (None, "no-deal")


def test_play_goes_on_until_all_agree_and_one_may_decline(arena):
    event = arena("ABC", **PRIZES)
    assert terms_for(event, "AB") is None
    assert (event.dealing(event.table_of("A")), event.progress.talks.willing) == (True, ["A", "B"])
    event.do("C", WantDeal(False))
    assert (event.progress.talks.willing, event.events(DealFellThrough)) == ([], [DealFellThrough("C")])


def test_an_accepted_deal_pays_by_icm_and_places_by_stack(arena):
    event = arena("ABCD", **PRIZES)
    event.clash("AD")
    terms = terms_for(event, "ABC")
    stacks = [part.stack for part in terms.shares]
    assert (stacks, terms.reserve) == (sorted((event.stack(name) for name in "ABC"), reverse=True), 0)
    assert [part.amount for part in terms.shares] == pytest.approx(icm(stacks, [2000, 1200, 800]), abs=1)
    assert event.do("A", AcceptDeal(terms.id - 1, True)) == "stale"
    accept(event, terms, "ABC")
    assert [event.finish_of(part.player) for part in terms.shares] == [(it.place, it.amount) for it in terms.shares]
    assert (event.progress.ending, sum(map(event.net, "ABCD"))) == ("deal", 0)


def test_equal_stacks_are_placed_from_the_button_round(arena):
    event = arena("ABC", **PRIZES)
    event.fold_round()
    event.fold_round()
    hand = event.hand(event.table_of("A"))
    terms = terms_for(event, "ABC")
    assert {part.stack for part in terms.shares} == {1000}
    assert [part.player for part in terms.shares] == [hand.players[n].player for n in (-1, 0, 1)]


@pytest.mark.parametrize("how", ["refusal", "silence"])
def test_one_refusal_or_two_minutes_resume_play(arena, how):
    event = arena("ABC", **PRIZES)
    terms = terms_for(event, "ABC")
    accept(event, terms, "AB")
    if how == "refusal":
        event.do("C", AcceptDeal(terms.id, False))
    else:
        event.wait(2 * MINUTE)
    assert (event.dealing(event.table_of("A")), event.progress.talks.terms, event.net("A")) == (True, None, -1000)


@pytest.mark.parametrize(("wished", "reserve"), [(200, 200), (5000, 600)])
def test_play_goes_on_for_the_reserve(arena, wished, reserve):
    event = arena("ABC", deal_reserve=wished, **PRIZES)
    terms = terms_for(event, "ABC")
    amounts = {part.player: part.amount for part in terms.shares}
    event.restart(after=10 * MINUTE)
    accept(event, terms, "ABC")
    assert (terms.reserve, sum(amounts.values()), event.progress.talks) == (reserve, 3000 - reserve, None)
    while event.progress.phase == "running":
        event.clash("ABC")
    assert [event.entry(name).prize for name in "ABC"] == [amounts["A"] + reserve, amounts["B"], amounts["C"]]
