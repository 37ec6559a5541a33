from datetime import UTC, date, datetime, timedelta

import pytest

from fullring.tournament.commands import Register, Traveller, Unregister
from fullring.tournament.settings import Package, Satellite
from tests.tournament.arena import MINUTE

DAY = 24 * 60 * MINUTE
PACKAGE = Satellite(target_name="Spring Open", value=1500, package=Package("The casino", travel=500))
ANN = Traveller(" Ann  Lee ", date(1990, 1, 2), "Irish")


def target_and_feeder(arena, players, target=(), **satellite):
    main = arena(**{"buy_in": 1800, "fee": 200, "starts_at": 1_800_000_000_000 + DAY} | dict(target))
    feeds = Satellite(main.game, "Main", 2000, **satellite)
    return main, arena(players, world=main.world, satellite=feeds)


@pytest.mark.rule("F5")
def test_a_satellite_pays_tickets_and_the_rest_goes_to_the_next_place_as_money(arena):
    main, feeder = target_and_feeder(arena, "ABCDE")
    assert (feeder.director.pool.prizes(), feeder.progress.talks) == ([2000, 2000, 1000], None)
    feeder.clash("ADE")
    feeder.clash("AC")
    assert (feeder.progress.ending, [feeder.net(name) for name in "ABC"]) == ("same-prize", [-1000, -1000, 0])
    (ticket,) = feeder.tickets("B")
    assert (ticket.value, ticket.target, ticket.label, feeder.entry("B").ticket_won) == (2000, main.game, "Main", 2000)
    assert (main.do("B", Register(ticket.id)), main.progress.pool, main.net("B")) == (None, 1800, -1000)


@pytest.mark.rule("F5")
def test_a_step_is_entered_with_the_ticket_from_the_step_below(arena):
    main, step = target_and_feeder(arena, "AB", target={"satellite": Satellite(value=3600)})
    step.clash("AB")
    assert main.do("A", Register(step.tickets("A")[0].id)) is None


@pytest.mark.rule("F5")
def test_players_who_tie_for_the_last_ticket_share_its_value(arena):
    _, feeder = target_and_feeder(arena, "ABCD")
    feeder.clash("ABCD")
    assert ([len(feeder.tickets(name)) for name in "AB"], sorted(map(feeder.net, "BCD"))) == (
        [1, 0],
        [-334, -333, -333],
    )


@pytest.mark.rule("F5", "X1")
def test_a_target_that_is_cancelled_returns_its_tickets(arena):
    main, feeder = target_and_feeder(arena, "AB", direct_seat=True)
    feeder.clash("AB")
    assert (feeder.tickets("A"), main.cancel(), [it.value for it in feeder.tickets("A")]) == ([], None, [2000])
    assert [(it.won, it.ticket_back) for it in main.director.venue.field] == [(2000, 2000)]


@pytest.mark.rule("F5", "A7")
def test_an_expired_ticket_is_refused(arena):
    main, feeder = target_and_feeder(arena, "AB", target={"starts_at": 1_800_000_000_000 + 3 * DAY}, ticket_days=1)
    feeder.clash("AB")
    (ticket,) = feeder.tickets("A")
    main.wait(2 * DAY)
    assert main.do("A", Register(ticket.id)) == "ticket-expired"


@pytest.mark.rule("F5")
def test_a_live_qualifier_needs_consent_and_keeps_only_its_winners_details(arena):
    event = arena(satellite=PACKAGE)
    assert event.do("A", Register()) == "consent-needed"
    assert event.do("A", Register(traveller=Traveller(" ", ANN.born, "Irish"))) == "text-needed"
    assert event.do("A", Register(traveller=Traveller("Ann", date(2100, 1, 1), "Irish"))) == "bad-birth-date"
    event.register("AB", traveller=ANN)
    event.begin()
    event.clash("AB")
    assert ([(it.kind, it.value) for it in event.tickets("A")], event.net("A")) == ([("live-package", 1500)], -500)
    event.restart()
    assert [it.traveller and it.traveller.name for it in event.director.venue.field] == ["Ann Lee", None]


@pytest.mark.rule("F8")
def test_feeders_seat_their_winners_in_a_target_that_sells_no_seats(arena):
    main, first = target_and_feeder(arena, "AB", target={"seats_only": True}, direct_seat=True)
    first.clash("AB")
    bought = main.world.give_ticket("B", "tournament", 2000)
    assert [main.do("B", Register(ticket)) for ticket in (None, bought)] == ["seats-only"] * 2
    second = arena("CD", world=main.world, satellite=first.settings.satellite)
    second.clash("CD")
    for name in "AC":
        main.connect(name)
    main.begin()
    assert [main.stack(name) for name in "AC"] == [1000, 1000]


@pytest.mark.rule("F8")
def test_a_winner_whom_the_target_cannot_take_keeps_the_ticket(arena):
    main, feeder = target_and_feeder(arena, "AB", direct_seat=True)
    main.register("A")
    feeder.clash("AB")
    assert (len(feeder.tickets("A")), main.progress.entrants) == (1, 1)
    assert main.do("A", Unregister(main.entry("A").id)) is None


@pytest.mark.rule("F5", "X1")
@pytest.mark.parametrize("how", ["cancelled", "started"])
def test_no_satellite_goes_on_selling_a_way_into_a_target_that_is_closed(arena, how):
    main = arena(buy_in=2000)
    feeder = arena(
        world=main.world, satellite=Satellite(main.game, "Main", 2000), start="when-full", max_players=3, reopens=True
    )
    feeder.register("AB")
    main.register("CD")
    main.cancel() if how == "cancelled" else main.begin()
    assert (feeder.progress.ending, feeder.net("A")) == ("target-closed", 0)
    assert [row for row in main.world.room.listings.values() if getattr(row, "phase", "") == "registering"] == []


@pytest.mark.rule("F5")
def test_a_live_qualifier_takes_a_player_from_their_eighteenth_birthday(arena):
    event = arena(satellite=PACKAGE)
    today = datetime.fromtimestamp(event.world.now // 1000, UTC).date()
    born = today.replace(year=today.year - 18)
    assert event.do("A", Register(traveller=Traveller("Ann", born + timedelta(1), "Irish"))) == "too-young"
    assert event.do("A", Register(traveller=Traveller("Ann", born, "Irish"))) is None
