"""Refuses formats that cannot work, alone or together, naming the field to change."""

from itertools import pairwise

from fullring.game import Refusal
from fullring.money import MAX_AMOUNT, find_currency
from fullring.tournament.formats.twister import PLAYERS, largest_multiplier
from fullring.tournament.settings import Bounty, Flights, Prizes, Satellite, TournamentSettings, Twister, is_name

_NOT_IN_A_TWISTER = (
    "bounty",
    "satellite",
    "flights",
    "fee",
    "guarantee",
    "late_registration",
    "rebuys",
    "add_on",
    "seats_only",
)


def check_formats(settings: TournamentSettings) -> None:
    if settings.live:
        _live(settings)
    if settings.twister:
        _twister(settings, settings.twister)
    if settings.bounty:
        _bounty(settings, settings.bounty)
    if settings.satellite:
        _satellite(settings, settings.satellite)
    if settings.flights:
        _flights(settings, settings.flights)
    if (settings.twister or settings.satellite) and settings.prizes != Prizes():
        raise Refusal("prizes-set-by-format", field="prizes")
    if settings.entries_at_once > 1 and settings.start == "when-full":
        raise Refusal("multi-entry-needs-schedule", field="entries_at_once")
    if settings.seats_only and not settings.buy_in:
        raise Refusal("seats-need-a-price", field="seats_only")
    if (settings.seats_only or settings.satellite) and find_currency(settings.currency).free:
        raise Refusal("practice-ticket", field="currency")


def _live(settings: TournamentSettings) -> None:
    for field in ("twister", "bounty", "satellite", "flights", "seats_only", "api_bots"):
        if getattr(settings, field):
            raise Refusal("not-live", field=field)
    if settings.entries_at_once > 1:
        raise Refusal("not-live", field="entries_at_once")


def _twister(settings: TournamentSettings, twister: Twister) -> None:
    for field in _NOT_IN_A_TWISTER:
        if getattr(settings, field):
            raise Refusal("not-in-a-twister", field=field)
    fixed = {"start": "when-full", "max_players": PLAYERS, "seats": PLAYERS, "variant": "holdem", "limit": "no-limit"}
    for field, value in fixed.items():
        if getattr(settings, field) != value:
            raise Refusal("twister-is-three-handed", field=field)
    multipliers = [row.multiplier for row in twister.odds]
    if len({*multipliers}) < len(multipliers):
        raise Refusal("multiplier-twice", field="twister.odds")
    if (total := sum(row.chances for row in twister.odds)) != twister.out_of:
        raise Refusal("odds-do-not-add-up", field="twister.odds", total=total, out_of=twister.out_of)
    if sum(row.multiplier * row.chances for row in twister.odds) > PLAYERS * twister.out_of:
        raise Refusal("twister-pays-too-much", field="twister.odds")
    if twister.boost and not (twister.boost_on and {*twister.boost_on} <= {*multipliers}):
        raise Refusal("boost-on-no-such-multiplier", field="twister.boost_on")
    if largest_multiplier(twister) * settings.buy_in > MAX_AMOUNT:
        raise Refusal("too-much-money", field="buy_in")


def _bounty(settings: TournamentSettings, bounty: Bounty) -> None:
    if not settings.bounty_part:
        raise Refusal("bounty-needs-buy-in", field="buy_in")
    if bounty.kind != "mystery" and (bounty.starts != "entries-closed" or bounty.after_level):
        raise Refusal("needs-mystery", field="bounty.starts")
    if (bounty.starts == "level") != (bounty.after_level is not None):
        raise Refusal("mystery-level", field="bounty.after_level")
    if bounty.starts == "day-2" and not settings.flights:
        raise Refusal("needs-flights", field="bounty.starts")


def _satellite(settings: TournamentSettings, satellite: Satellite) -> None:
    package = satellite.package
    if settings.buy_in - settings.bounty_part >= (worth := satellite.value + (package.travel if package else 0)):
        raise Refusal("satellite-too-dear", field="buy_in", amount=worth)
    if package and (satellite.target or satellite.direct_seat):
        raise Refusal("package-has-no-target", field="satellite.package")
    if package and not is_name(satellite.target_name):
        raise Refusal("package-name", field="satellite.target_name")
    if package and not is_name(package.organiser):
        raise Refusal("package-organiser", field="satellite.package.organiser")
    if settings.deal_reserve:
        raise Refusal("reserve-needs-deals", field="deal_reserve")


def _flights(settings: TournamentSettings, flights: Flights) -> None:
    if settings.start != "scheduled":
        raise Refusal("needs-schedule", field="flights")
    if settings.bubble_pause:
        raise Refusal("day-1-has-no-bubble", field="bubble_pause")
    starts = [*flights.day_ones, *(day.after_minutes for day in flights.later_days)]
    if starts[0] or any(later <= earlier for earlier, later in pairwise(starts)):
        raise Refusal("days-out-of-order", field="flights")
    *middle, final = (day.last_level for day in flights.later_days)
    levels = [flights.last_level, *(level or 0 for level in middle)]
    if final is not None or any(later <= earlier for earlier, later in pairwise(levels)):
        raise Refusal("day-levels-out-of-order", field="flights.later_days")
    for field in ("late_registration", "rebuy_window"):
        if (window := getattr(settings, field)) and (window.levels or 0) > flights.last_level:
            raise Refusal("past-day-1", field=field, most=flights.last_level)
    if settings.add_on and settings.add_on.after_level >= flights.last_level:
        raise Refusal("past-day-1", field="add_on.after_level", most=flights.last_level - 1)
