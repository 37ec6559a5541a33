from collections import Counter
from random import Random

import pytest

from fullring.game import Chance
from fullring.money import HOUSE
from fullring.tournament import commands as c
from fullring.tournament.cancellation import costs_the_house
from fullring.tournament.formats.twister import draw, largest_multiplier
from fullring.tournament.settings import Twister
from tests.tournament.arena import FLOAT, MINUTE, WALLET

TWISTER = {"start": "when-full", "max_players": 3, "seats": 3, "buy_in": 500, "stack": 500}


@pytest.fixture
def twister(arena, monkeypatch):
    def make(*draws, boost=False, players="ABC", **settings):
        coming = iter(draws)
        monkeypatch.setattr("fullring.tournament.formats.twister.draw", lambda *_: next(coming))
        event = arena(twister=Twister(boost=boost), **TWISTER | settings)
        event.register(players)
        return event

    return make


def boost(event, names="ABC"):
    offer = event.progress.twister.offer.id
    for name in names:
        assert event.do(name, c.Boost(offer, True)) is None


@pytest.mark.rule("F9")
def test_a_million_seeded_draws_fit_the_table():
    table, chance, draws = Twister(), Chance(Random(9).getrandbits), 1_000_000
    seen = Counter(draw(table, chance) for _ in range(draws))
    expected = {row.multiplier: draws * row.chances / table.out_of for row in table.odds}
    assert sum((seen[n] - mean) ** 2 / mean for n, mean in expected.items()) < 20.1  # chi-squared, 8 degrees, 1%
    assert sum(n * mean for n, mean in expected.items()) / draws / 3 == pytest.approx(0.9287, abs=5e-5)


@pytest.mark.rule("F9")
def test_the_prize_is_drawn_before_the_first_card_and_the_house_pays_it(twister):
    event = twister(6)
    assert (event.progress.twister.multipliers, event.progress.pool, event.hand(event.table_of("A"))) == (
        [6],
        3000,
        None,
    )
    assert event.house_net == -1500  # all that it had set aside beyond that is back
    event.begin()
    event.clash("ABC")
    assert ([event.net(name) for name in "ABC"], event.house_net) == ([2500, -500, -500], -1500)


@pytest.mark.rule("F9")
@pytest.mark.parametrize(("multiplier", "prizes"), [(100, [50_000, 0, 0]), (200, [80_000, 10_000, 10_000])])
def test_a_prize_of_a_thousand_or_more_pays_all_three(twister, multiplier, prizes):
    event = twister(multiplier)
    event.begin()
    event.clash("AC")
    event.clash("AB")
    assert [event.entry(name).prize for name in "ABC"] == prizes


@pytest.mark.rule("F9")
def test_no_twister_opens_whose_top_prize_the_house_could_not_pay(twister):
    event = twister(2, players="", house=500 * 1000 - 1)
    assert event.do("A", c.Register()) == "registration-not-open"
    event.world.issue(HOUSE, 1)
    event.wait(MINUTE)
    event.register("AB")
    assert event.do("staff", c.StartNow()) == "too-few-players"
    assert (largest_multiplier(Twister()), largest_multiplier(Twister(boost=True))) == (1000, 4 + 200 + 200 + 1000)


@pytest.mark.rule("F9", "A7")
def test_it_takes_a_twister_ticket_and_no_other(twister):
    event = twister(2, players="")
    other, own = (event.world.give_ticket("A", kind, 500) for kind in ("tournament", "twister"))
    assert [event.do("A", c.Register(ticket)) for ticket in (other, own)] == ["ticket-does-not-fit", None]


@pytest.mark.rule("F9", "T13")
def test_the_last_two_may_deal(twister):
    event = twister(4)
    event.begin()
    assert event.progress.talks is None
    event.clash("AC")
    for name in "AB":
        event.do(name, c.WantDeal(True))
    event.fold_round()
    shares = event.progress.talks.terms.shares
    assert [it.amount for it in shares] == pytest.approx([2000 * it.stack / 1500 for it in shares], abs=1)


@pytest.mark.rule("F10")
def test_a_boost_costs_each_a_buy_in_and_adds_a_draw_three_times_at_most(twister):
    event = twister(2, 4, 50, 2, boost=True)
    boost(event, "AB")
    assert (event.net("A"), event.do("rail", c.Boost(1, True))) == (-500, "no-such-entry")
    boost(event, "C")
    assert (event.net("A"), event.progress.pool, event.do("A", c.Boost(1, True))) == (-1000, 3000, "stale")
    event.restart(after=10 * MINUTE)
    boost(event)
    boost(event)
    assert (event.progress.twister.multipliers, event.progress.twister.offer) == ([2, 4, 50, 2], None)
    event.begin()
    event.clash("ABC")
    assert (event.net("A"), event.world.balance(HOUSE)) == (58 * 500 - 2000, FLOAT + 6000 - 58 * 500)


@pytest.mark.rule("F10")
@pytest.mark.parametrize("draws", [(6,), (2, 1000)])
def test_there_is_no_offer_on_another_multiplier_or_at_the_top_prize(twister, draws):
    event = twister(*draws, boost=True)
    if len(draws) > 1:
        boost(event)
    assert (event.progress.twister.offer, "boost" in event.stops) == (None, False)


@pytest.mark.rule("F10")
@pytest.mark.parametrize("why", ["declines", "is-silent", "cannot-pay", "has-it-off"])
def test_nobody_pays_for_a_boost_that_does_not_happen(twister, why):
    event = twister(2, boost=True, players="AB")
    if why == "cannot-pay":
        event.world.credit("C", 999)
    event.register("C", boosts=why != "has-it-off")
    if why != "has-it-off":
        boost(event, "AB")
    if why in ("declines", "cannot-pay"):
        event.do("C", c.Boost(1, why == "cannot-pay"))
    event.wait(28_000 if why == "is-silent" else 10_000)
    assert (event.world.wallet("A"), event.progress.pool, event.dealing(event.table_of("A"))) == (
        WALLET - 500,
        1000,
        True,
    )


@pytest.mark.rule("X3")
def test_a_cancellation_returns_buy_ins_and_boosts_out_of_the_prize_and_shares_the_rest_by_chips(twister):
    event = twister(2, 10, boost=True)
    boost(event)
    event.do("A", c.Boost(2, False))
    event.begin()
    event.clash("AC")
    shown = event.preview()
    assert [it.amount for it in shown.payments] == pytest.approx(
        [1000 + 4000 * it.chips / 1500 for it in shown.payments], abs=1
    )
    assert (shown.rule, event.cancel(), event.house_net) == ("X3", None, 3000 - 6000)


@pytest.mark.rule("X3")
def test_the_house_covers_refunds_above_the_prize(twister):
    event = twister(2)
    assert (event.cancel(), [event.net(name) for name in "ABC"], event.house_net) == (None, [0, 0, 0], 0)


@pytest.mark.rule("X3")
@pytest.mark.parametrize(("multiplier", "costs"), [(2, True), (4, False)])
def test_cancelling_a_small_prize_costs_the_house_more_than_playing_it(twister, multiplier, costs):
    director = twister(multiplier).director
    assert costs_the_house(director.venue, director.pool) == costs
