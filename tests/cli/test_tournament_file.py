import re
from pathlib import Path

import pytest
from msgspec import structs

from fullring.cli.failure import Failure
from fullring.cli.tournament_file import read_settings
from fullring.tournament.settings import (
    AddOn,
    Bounty,
    Flights,
    LaterDay,
    Odds,
    Package,
    Prizes,
    Repeat,
    Satellite,
    TournamentSettings,
    Twister,
    Window,
)
from fullring.tournament.templates import TEMPLATES

MANUAL = (Path(__file__).parents[2] / "docs/tournaments.md").read_text("utf-8")


@pytest.fixture
def read(tmp_path):
    def read(text, encoding="utf-8"):
        (tmp_path / "friday.toml").write_bytes(text.encode(encoding))
        return read_settings(str(tmp_path / "friday.toml"))

    return read


def test_templates_by_name():
    assert read_settings("Sit and Go") is read_settings("SIT-AND-GO") is TEMPLATES["sit-and-go"]
    for name, cause in (
        ("freezout", "did you mean freezeout?"),
        ("x", "choose from sit"),
        ("x.toml", "cannot be read"),
    ):
        with pytest.raises(Failure, match=re.escape(cause)):
            read_settings(name)


def test_a_file_changes_only_what_it_names_in_its_template(read):
    text = 'template = "rebuy"\nbreaks = false\nadd_on.price = 5\nlate_registration.minutes = 30'
    changes = {"breaks": None, "add_on": AddOn(500, 7500, 5), "late_registration": Window(minutes=30)}
    assert read(text) == structs.replace(TEMPLATES["rebuy"], **changes)


def test_money_is_in_whole_units_and_chips_are_not(read):
    found = read('buy_in = 10.10\nfee = 0.29\nguarantee = 50\nstack = 500\nprizes = {kind = "fixed", amounts = [7.5]}')
    assert (found.buy_in, found.fee, found.guarantee, found.prizes.amounts, found.stack) == (
        1010,
        29,
        5000,
        (750,),
        500,
    )
    assert read('currency = "jpy"\nbuy_in = 500') == TournamentSettings("Tournament", "JPY", buy_in=500)


def test_a_formats_table_changes_the_templates_key_by_key(read):
    assert read('template = "mystery-bounty"\nbounty.percent = 30').bounty == Bounty("mystery", 30)
    assert read('template = "knockout"\nbounty = false').bounty is None
    days = "later_days = [{after_minutes = 2880, last_level = 14}, {After-Minutes = 4320}]"
    found = read(f'template = "Stack Builder"\n[flights]\nday_ones = [0, 300, 1440]\n{days}')
    assert found.flights == Flights("stack-builder", (0, 300, 1440), 8, (LaterDay(2880, 14), LaterDay(4320)))


def test_a_packages_money_is_in_whole_units_and_a_twisters_odds_are_not(read):
    live = read('[satellite]\ntarget_name = "Open"\nvalue = 550\npackage = {organiser = "Casino", travel = 99.50}')
    assert live.satellite == Satellite(None, "Open", 55_000, package=Package("Casino", travel=9950))
    rows = "".join(f"[[twister.odds]]\nmultiplier = {m}\nchances = {c}\n" for m, c in ((2, 9), (10, 1)))
    found = read(f'template = "twister"\n[twister]\nout_of = 10\nboost = true\nboost_on = [2]\n{rows}')
    assert found.twister == Twister((Odds(2, 9), Odds(10, 1)), 10, boost=True, boost_on=(2,))


def test_times_are_by_the_zones_clock_unless_they_give_an_offset(read):
    local = read(
        'time_zone = "Europe/Paris"\nstarts_at = 2030-05-17T20:00:00\nrepeat = {days = ["Fri"], time = 20:00:00}'
    )
    assert local.starts_at == read("starts_at = 2030-05-17T18:00:00Z").starts_at == 1_905_271_200_000
    assert local.repeat == Repeat(("fri",), "20:00:00")


def test_a_file_as_windows_saves_it_and_people_type_it(read):
    typed = read('Template = " Re-Entry "\r\n\r\nBuy-In = 5\r\nLimit = "Pot Limit"\r\n', "utf-8-sig")
    assert typed == structs.replace(TEMPLATES["re-entry"], buy_in=500, limit="pot-limit")
    with pytest.raises(Failure, match="save it as UTF-8"):
        read("buy_in = 5", "utf-16")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("buyin = 5", "unknown key 'buyin': did you mean buy_in?"),
        ("[[structure.levels]]\nbig_blnd = 5", "'big_blnd' in structure.levels[1]: did you mean big_blind?"),
        ("[breaks]\nstack = 5", "unknown key 'stack' in breaks"),
        ("buy_in = 5\nbuy-in = 6", "buy_in is given twice"),
        ('template = "rebuys"', "did you mean rebuy?"),
        ('variant = "hold em"', "did you mean holdem?"),
        ("seats = 11", "seats must be a whole number from 2 to 10, not 11"),
        ("seats = true", "seats must be a whole number from 2 to 10, not true"),
        ('deals = "no"', "deals must be true or false"),
        ("late_registration = 4", "late_registration must be a table"),
        ("add_on.price = 4", "add_on.chips is missing"),
        ("structure.levels = []", "structure.levels cannot be empty"),
        ("buy_in = 1.005", "have 2 decimals"),
        ("guarantee = 1.000", "write 1000 or 1.00"),
        ("buy_in = -1", "buy_in must be a number from 0.00"),
        ("buy_in = nan", "buy_in must be a number"),
        ("buy_in = 1e999999", "buy_in must be a number"),
        ("buy_in = 10,50", "not valid TOML"),
        ("starts_at = 2030-05-17", "starts_at must be a date and time"),
        ('currency = "beans"', "currency: use chips"),
        ("rebuy_window.levels = 3", "rebuy_window: this needs rebuys"),
        ('prizes = {kind = "percent", percent = [50, 30]}', "prizes.percent: the shares add up to 80, not 100"),
        ('prizes = {kind = "fixed", amounts = [50]}', "a pool of only 20.00"),
        ('template = "twister"\ntwister.out_of = 100', "twister.odds: the chances add up to 20000, but out_of is 100"),
        ("twister.odds = [{multiplier = 2}]", "twister.odds[1].chances is missing"),
        ("twister.boost_on = [2, 1.5]", "twister.boost_on[2] must be a whole number"),
        ("flights.later_days = [2880]", "flights.later_days[1] must be a table"),
        ("flights.day_ones = [60]", "flights: day_ones must begin with 0"),
        (
            'satellite = {value = 5, package = {organiser = "A", travel = 2}}',
            "buy_in: it must be less than the prize, which is worth 7.00",
        ),
        ('template = "sit-and-go"\nsatellite.value = 30\nprizes.percent = [100]', "write prizes = {}"),
        ("", "holds no settings"),
        pytest.param("#" * (2**20 + 1), "over the limit of 1 MB", id="large"),
        pytest.param("a = " + "[" * 5000, "nested too deeply", id="deep"),
    ],
)
def test_a_mistake_is_named(read, text, cause):
    with pytest.raises(Failure, match=rf"friday\.toml: .*{re.escape(cause)}"):
        read(text)


def test_the_manual_lists_every_key_and_its_examples_read(read):
    assert [key for key in TournamentSettings.__struct_fields__ if not re.search(rf"`{key}[`.]", MANUAL)] == []
    examples = [read(text) for text in re.findall(r"```toml\n(.*?)```", MANUAL, re.DOTALL)]
    assert (examples[0].fee, examples[1].bounty.kind) == (150, "progressive")
    formats = {"bounty": Bounty, "satellite": Satellite, "flights": Flights, "twister": Twister}
    keys = [f"{table}.{key}" for table, kind in formats.items() for key in kind.__struct_fields__]
    assert [key for key in keys if f"`{key}" not in MANUAL] == []
    assert [name for name in TEMPLATES if f"`{name}`" not in MANUAL] == []


@pytest.mark.parametrize(("line", "kind"), [("Percent = [70, 30]", "percent"), ("amounts = [15, 5]", "fixed")])
def test_a_list_of_prizes_implies_their_kind(read, line, kind):
    assert read(f"[prizes]\n{line}").prizes.kind == kind


def test_a_templates_prizes_give_way_to_a_format_that_sets_them(read):
    satellite = 'template = "sit-and-go"\nsatellite.value = 50\n'
    assert read(satellite).prizes == Prizes()
    assert read('template = "sit-and-go"\nseats = 3\nmax_players = 3\n[twister]').prizes == Prizes()
    with pytest.raises(Failure, match="prizes"):
        read(satellite + "prizes.percent = [100]")
