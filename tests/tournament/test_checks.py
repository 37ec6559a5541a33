import msgspec
import pytest

from fullring.cli.tournament_reasons import REASONS, reason
from fullring.game import Refusal
from fullring.money import CHIPS
from fullring.tournament.checks import check, is_name
from fullring.tournament.settings import TournamentSettings
from fullring.tournament.templates import TEMPLATES
from tests.tournament.formats.test_combinations import REFUSED as REFUSED_TOGETHER

FRIDAYS = {"days": ["fri"], "time": "20:00"}


def made(changes):
    return msgspec.convert({"name": "Friday"} | changes, TournamentSettings)


def percent(*shares):
    return {"prizes": {"kind": "percent", "percent": shares}}


def fixed(*amounts):
    return {"prizes": {"kind": "fixed", "amounts": amounts}}


REFUSED = [
    ({"name": " "}, "tournament-name", "name"),
    ({"currency": "beans"}, "unknown-currency", "currency"),
    ({"buy_in": 0, "guarantee": 5, "fee": 1}, "freeroll-has-no-fee", "fee"),
    ({"buy_in": 0}, "freeroll-needs-pool", "guarantee"),
    ({"deals": False, "deal_reserve": 1}, "reserve-needs-deals", "deal_reserve"),
    ({"min_players": 7, "max_players": 6}, "min-players-too-large", "min_players"),
    ({"start": "when-full", "repeat": FRIDAYS}, "needs-schedule", "repeat"),
    ({"start": "when-full", "starts_at": 0}, "needs-schedule", "starts_at"),
    ({"reopens": True}, "needs-sit-and-go", "reopens"),
    ({"time_zone": "Mars"}, "unknown-time-zone", "time_zone"),
    ({"repeat": FRIDAYS | {"time": "25:00"}}, "bad-time", "repeat.time"),
    ({"variant": "omaha-5", "seats": 10}, "too-many-seats", "seats"),
    (
        {"structure": {"levels": [{"small_blind": 3, "big_blind": 2}]}},
        "level-small-blind-too-large",
        "structure.levels",
    ),
    ({"structure": {"big_blind_ante": True}}, "ante-needed", "structure.big_blind_ante"),
    ({"stack": 99}, "stack-too-small", "stack"),
    ({"timing": {"called_seconds": 60}}, "tournament-needs-clock", "timing.called_seconds"),
    ({"timing": {"bank_seconds": 91}}, "bank-limit-too-small", "timing.bank_most_seconds"),
    ({"breaks": {}}, "breaks-need-one-rhythm", "breaks"),
    ({"breaks": {"every_minutes": 60, "at_minute": 0}}, "breaks-need-one-rhythm", "breaks"),
    ({"breaks": {"minutes": 60, "at_minute": 0}}, "hourly-break-too-long", "breaks.minutes"),
    ({"late_registration": {}}, "window-needs-one-length", "late_registration"),
    ({"rebuys": 1, "rebuy_window": {"levels": 1, "minutes": 1}}, "window-needs-one-length", "rebuy_window"),
    ({"re_entries": 1}, "needs-late-registration", "re_entries"),
    ({"bubble_pause": True}, "needs-late-registration", "bubble_pause"),
    ({"waiting_list": True}, "needs-late-registration", "waiting_list"),
    ({"rebuy_window": {"levels": 1}}, "needs-rebuys", "rebuy_window"),
    ({"rebuy_when_short": True}, "needs-rebuys", "rebuy_when_short"),
    ({"rebuys": 1}, "rebuys-need-window", "rebuy_window"),
    ({"prizes": {"percent": [100]}}, "prizes-of-other-kind", "prizes.percent"),
    (fixed(), "prizes-needed", "prizes.amounts"),
    (percent(66.667, 33.333), "percent-too-fine", "prizes.percent"),
    (percent(50, 30, 19.99), "prizes-do-not-add-up", "prizes.percent"),
    (percent(50, 20, 30), "prizes-rise", "prizes.percent"),
    (fixed(500, 0), "empty-prize", "prizes.amounts"),
    (fixed(1500, 501), "prizes-not-covered", "prizes.amounts"),
    ({"buy_in": 10**9}, "too-much-money", "buy_in"),
    ({"stack": 10**9}, "too-many-chips", "stack"),
]


@pytest.mark.parametrize(("changes", "code", "field"), REFUSED)
def test_settings_that_cannot_work_are_refused_with_the_reason(changes, code, field):
    with pytest.raises(Refusal) as refused:
        check(made(changes))
    assert refused.value.code == code
    assert reason(refused.value, CHIPS).startswith(f"{field}: ")


def test_a_name_may_hold_what_a_phone_types():
    assert is_name("Friday\xa0\U0001f3f4\u200d\u2620\ufe0f")
    assert not any(map(is_name, ("\xa0\u200d", "Fri\nday", "Fri\u202eday")))


def test_every_reason_is_met():
    assert {code for *_, code, _ in REFUSED + REFUSED_TOGETHER} == set(REASONS)


@pytest.mark.rule("T12")
@pytest.mark.parametrize(
    "cover",
    [
        {"min_players": 5},
        {"guarantee": 5000},
        {"start": "when-full", "max_players": 5},
        {"buy_in": 0, "guarantee": 5000},
    ],
)
def test_fixed_prizes_may_take_all_that_the_smallest_field_brings(cover):
    check(made(cover | fixed(3000, 2000)))
    with pytest.raises(Refusal, match="prizes-not-covered amount=5000"):
        check(made(cover | fixed(3001, 2000)))


@pytest.mark.parametrize("template", TEMPLATES.values(), ids=TEMPLATES)
def test_a_template_passes_as_the_form_would_send_it(template):
    sent = msgspec.json.decode(msgspec.json.encode(template), type=TournamentSettings)
    check(sent)
    assert sent == template
