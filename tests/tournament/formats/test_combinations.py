import pytest
from msgspec import structs

from fullring.cli.tournament_reasons import reason
from fullring.game import Refusal
from fullring.money import CHIPS
from fullring.tournament.checks import check
from fullring.tournament.settings import (
    AddOn,
    Bounty,
    Flights,
    LaterDay,
    Odds,
    Package,
    Prizes,
    Satellite,
    Twister,
    Window,
)
from fullring.tournament.templates import TEMPLATES

REFUSED = [
    ("twister", {"bounty": Bounty()}, "not-in-a-twister", "bounty"),
    ("twister", {"variant": "omaha"}, "twister-is-three-handed", "variant"),
    ("twister", {"prizes": Prizes("winner")}, "prizes-set-by-format", "prizes"),
    ("twister", {"twister": Twister((Odds(2, 9), Odds(4, 2)), 10)}, "odds-do-not-add-up", "twister.odds"),
    ("twister", {"twister": Twister((Odds(2, 9), Odds(2, 1)), 10)}, "multiplier-twice", "twister.odds"),
    ("twister", {"twister": Twister(boost=True, boost_on=(3,))}, "boost-on-no-such-multiplier", "twister.boost_on"),
    ("freeroll", {"bounty": Bounty()}, "bounty-needs-buy-in", "buy_in"),
    ("freeroll", {"seats_only": True}, "seats-need-a-price", "seats_only"),
    ("knockout", {"bounty": Bounty(starts="money")}, "needs-mystery", "bounty.starts"),
    ("knockout", {"prizes": Prizes("fixed", amounts=(1001,))}, "prizes-not-covered", "prizes.amounts"),
    ("knockout", {"bounty": Bounty("mystery", starts="level")}, "mystery-level", "bounty.after_level"),
    ("knockout", {"bounty": Bounty("mystery", starts="day-2")}, "needs-flights", "bounty.starts"),
    ("twister", {"twister": Twister((Odds(4, 1),), 1)}, "twister-pays-too-much", "twister.odds"),
    ("sit-and-go", {"entries_at_once": 2}, "multi-entry-needs-schedule", "entries_at_once"),
    ("sit-and-go", {"flights": Flights()}, "needs-schedule", "flights"),
    ("satellite", {"buy_in": 5000}, "satellite-too-dear", "buy_in"),
    ("satellite", {"currency": "practice"}, "practice-ticket", "currency"),
    (
        "satellite",
        {"satellite": Satellite("x", package=Package("Casino"))},
        "package-has-no-target",
        "satellite.package",
    ),
    ("satellite", {"satellite": Satellite(package=Package("Casino"))}, "package-name", "satellite.target_name"),
    (
        "satellite",
        {"satellite": Satellite(target_name="Open", package=Package(" "))},
        "package-organiser",
        "satellite.package.organiser",
    ),
    ("flighted", {"flights": Flights(day_ones=(0, 3000))}, "days-out-of-order", "flights"),
    (
        "flighted",
        {"flights": Flights(later_days=(LaterDay(3000, 12),))},
        "day-levels-out-of-order",
        "flights.later_days",
    ),
    ("flighted", {"late_registration": Window(levels=9)}, "past-day-1", "late_registration"),
    ("flighted", {"add_on": AddOn(1, 1, 8)}, "past-day-1", "add_on.after_level"),
    ("flighted", {"bubble_pause": True}, "day-1-has-no-bubble", "bubble_pause"),
]


@pytest.mark.parametrize(("template", "changes", "code", "field"), REFUSED)
def test_a_combination_that_cannot_work_is_refused_with_its_field(template, changes, code, field):
    with pytest.raises(Refusal) as refused:
        check(structs.replace(TEMPLATES[template], **changes))
    assert (refused.value.code, refused.value.field) == (code, field)
    assert reason(refused.value, CHIPS).startswith(f"{field}: ")


def test_a_progressive_knockout_may_be_flighted_with_re_entry_in_pot_limit_omaha():
    changes = {"flights": Flights("best-stack"), "re_entries": 2, "variant": "omaha", "limit": "pot-limit"}
    assert check(structs.replace(TEMPLATES["progressive-knockout"], **changes)) is None
