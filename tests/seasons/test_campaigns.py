import pytest

from fullring import ledger
from fullring.cash.commands import UseFreeBlind
from fullring.game import Refusal
from fullring.game.durations import DAY
from fullring.ledger import restraints
from fullring.money import HOUSE
from fullring.protocol.api_promotions import CampaignChange
from fullring.seasons import campaigns, missions
from fullring.tournament.commands import Register, Unregister
from fullring.tournament.settings import Twister
from tests.cardroom import Cardroom
from tests.seasons.league import League
from tests.tournament.formats.test_twister import TWISTER

pytestmark = pytest.mark.rule("A7")


def bonus(league, name="A", **terms):
    league.grant(league.campaign(**terms), name)
    return max(it.id for it in league.tickets(name))


def test_a_bonus_ticket_pays_only_its_campaigns_games_at_its_price(arena):
    event = arena(name="Cafe\u0301 Night", buy_in=900, fee=100)
    league = League(event.world)
    ticket = bonus(league, games=[" CAF\xc9  night", ""])
    others = [arena(world=event.world, name="Other"), arena(world=event.world, name="Caf\xe9 Night", buy_in=999)]
    assert [it.do("A", Register(ticket)) for it in (*others, event)] == ["ticket-does-not-fit"] * 2 + [None]
    assert (event.net("A"), league.counts()) == (0, (1, 0, 1, 0))


def test_a_free_blind_bonus_is_good_only_at_its_tables():
    room = Cardroom("A", free_blinds=True)
    room.world.issue(HOUSE, 100)
    league = League(room.world)
    tickets = [bonus(league, kind="free-blind", value=10, games=[name]) for name in ("Other", "test")]
    assert [room.do("A", UseFreeBlind(it)) for it in tickets] == ["ticket-does-not-fit", None]
    room.world.check_books()


def test_a_twister_bonus_pays_a_cheaper_twister_and_the_difference_is_lost(arena):
    event = arena(twister=Twister(), **TWISTER)
    league = League(event.world)
    plain, small = event.world.give_ticket("A", "twister", 800), bonus(league, kind="twister", value=499)
    ticket, house = bonus(league, kind="twister", value=800), event.house_net
    assert [event.do("A", Register(it)) for it in (plain, small, ticket)] == ["ticket-does-not-fit"] * 2 + [None]
    event.world.check_books()
    event.do("A", Unregister(event.entry("A").id))
    assert ({it.id: it.value for it in league.tickets("A")}[ticket], event.house_net - house) == (500, 300)
    event.register("A", ticket=ticket)
    event.register("BC")
    event.begin()
    while event.progress.phase == "running":
        event.clash("ABC")
    assert event.net("A") == event.entry("A").prize > 0


def test_no_refund_makes_a_bonus_ticket_last_over_90_days(arena):
    event = arena(starts_at=1_800_000_000_000 + 99 * DAY)
    league, issued = League(event.world), event.world.now
    event.register("A", ticket=bonus(league, days=88))
    event.world.now += 87 * DAY
    event.do("A", Unregister(event.entry("A").id))
    assert [it.expires_at for it in league.tickets("A")] == [issued + 90 * DAY]
    league.do(ledger.tend, issued + 90 * DAY)
    assert (league.counts(), event.house_net) == ((1, 0, 0, 1), 0)


def test_a_grant_reaches_a_group_and_leaves_out_the_excluded(league):
    league.world.issue(HOUSE, 10_000)
    league.do(restraints.impose, "B", "excluded", None)
    granted = league.grant(league.campaign(), "AC", groups=["FRIDAY"], count=2)
    assert (granted.members, granted.left_out) == (2, 1)
    assert ([len(league.tickets(name)) for name in "ABCD"], league.world.balance(HOUSE)) == ([2, 0, 2, 0], 6000)


@pytest.mark.parametrize(
    ("house", "players", "code"), [(9000, "ABC", "over-budget"), (1999, "AB", "house-short"), (9000, "Z", "nobody-to")]
)
def test_a_grant_that_cannot_be_met_gives_nothing(league, house, players, code):
    league.world.issue(HOUSE, house)
    with pytest.raises(Refusal, match=code):
        league.grant(league.campaign(budget=2999), players)
    assert (league.counts(), league.world.balance(HOUSE)) == ((0, 0, 0, 0), house)


def test_closing_a_campaign_ends_its_missions_and_leaves_its_tickets(league):
    league.world.issue(HOUSE, 9000)
    league.mission("wins", campaign=(id := league.campaign(name="Spring")))
    league.grant(id, "AB")
    with pytest.raises(Refusal, match="budget-too-small"):
        league.do(campaigns.change, id, CampaignChange(1999, [], None, False), league.world.now)
    league.do(campaigns.change, id, CampaignChange(2000, [], None, False), league.world.now)
    assert (league.do(missions.report)[0].ended_at, league.counts()) == (league.world.now, (2, 2, 0, 0))
    with pytest.raises(Refusal, match="campaign-closed"):
        league.grant(id, "C")
    with pytest.raises(Refusal, match="campaign-name-taken"):
        league.campaign(name=" SPRING")
