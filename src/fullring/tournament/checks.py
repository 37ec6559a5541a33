"""Refuses tournament settings that cannot work, naming the field to change."""

from collections.abc import Sequence
from itertools import pairwise

from fullring.cards import VARIANTS
from fullring.game import Refusal
from fullring.money import MAX_AMOUNT, find_currency
from fullring.tournament.formats.combinations import check_formats
from fullring.tournament.prizes import hundredths
from fullring.tournament.schedule import find_zone, time_of_day
from fullring.tournament.settings import TournamentSettings, is_name


def check(settings: TournamentSettings) -> None:
    """Leaves `starts_at` to whoever has a clock. Params named `amount` are money; the rest are plain numbers."""
    if not is_name(settings.name):
        raise Refusal("tournament-name", field="name")
    for part in (_money, _start, _play, _breaks, _entries, check_formats, _prizes, _totals):
        part(settings)


def _money(settings: TournamentSettings) -> None:
    try:
        find_currency(settings.currency)
    except KeyError:
        raise Refusal("unknown-currency", field="currency") from None
    if not settings.buy_in and settings.fee:
        raise Refusal("freeroll-has-no-fee", field="fee")
    if not settings.buy_in and not settings.guarantee:
        raise Refusal("freeroll-needs-pool", field="guarantee")
    if settings.deal_reserve and not settings.deals:
        raise Refusal("reserve-needs-deals", field="deal_reserve")


def _start(settings: TournamentSettings) -> None:
    if settings.min_players > settings.max_players:
        raise Refusal("min-players-too-large", field="min_players", most=settings.max_players)
    if settings.start == "when-full":
        for field in ("repeat", "starts_at"):
            if getattr(settings, field) is not None:
                raise Refusal("needs-schedule", field=field)
    elif settings.reopens:
        raise Refusal("needs-sit-and-go", field="reopens")
    find_zone(settings.time_zone)
    if settings.repeat:
        time_of_day(settings.repeat.time)


def _play(settings: TournamentSettings) -> None:
    most, levels, timing = VARIANTS[settings.variant].max_players(), settings.structure.levels, settings.timing
    if settings.seats > most:
        raise Refusal("too-many-seats", field="seats", most=most)
    for number, level in enumerate(levels, 1):
        if level.small_blind > level.big_blind:
            raise Refusal("level-small-blind-too-large", field="structure.levels", level=number)
    if settings.structure.big_blind_ante and not any(level.ante for level in levels):
        raise Refusal("ante-needed", field="structure.big_blind_ante")
    if settings.stack < (least := levels[0].big_blind + levels[0].ante):
        raise Refusal("stack-too-small", field="stack", least=least)
    if timing.called_seconds:
        raise Refusal("tournament-needs-clock", field="timing.called_seconds")
    if timing.bank_most_seconds < timing.bank_seconds:
        raise Refusal("bank-limit-too-small", field="timing.bank_most_seconds", least=timing.bank_seconds)


def _breaks(settings: TournamentSettings) -> None:
    if breaks := settings.breaks:
        if (breaks.every_minutes is None) == (breaks.at_minute is None):
            raise Refusal("breaks-need-one-rhythm", field="breaks")
        if breaks.at_minute is not None and breaks.minutes >= 60:
            raise Refusal("hourly-break-too-long", field="breaks.minutes", most=59)


def _entries(settings: TournamentSettings) -> None:
    for field, window in (("late_registration", settings.late_registration), ("rebuy_window", settings.rebuy_window)):
        if window and (window.levels is None) == (window.minutes is None):
            raise Refusal("window-needs-one-length", field=field)
    for field in ("re_entries", "bubble_pause", "waiting_list"):
        if getattr(settings, field) and not settings.late_registration:
            raise Refusal("needs-late-registration", field=field)
    for field in ("rebuy_window", "rebuy_when_short"):
        if getattr(settings, field) and not settings.rebuys:
            raise Refusal("needs-rebuys", field=field)
    if settings.rebuys and not settings.rebuy_window:
        raise Refusal("rebuys-need-window", field="rebuy_window")


def _prizes(settings: TournamentSettings) -> None:
    prizes = settings.prizes
    for kind, field, listed in (("percent", "percent", prizes.percent), ("fixed", "amounts", prizes.amounts)):
        if listed and prizes.kind != kind:
            raise Refusal("prizes-of-other-kind", field=f"prizes.{field}", kind=kind)
        if not listed and prizes.kind == kind:
            raise Refusal("prizes-needed", field=f"prizes.{field}")
    if prizes.kind == "percent":
        for place, percent in enumerate(prizes.percent, 1):
            if abs(percent * 100 - hundredths(percent)) > 1e-6:
                raise Refusal("percent-too-fine", field="prizes.percent", place=place)
        shares = [hundredths(percent) for percent in prizes.percent]
        _falling(shares, "prizes.percent")
        if sum(shares) != 10_000:
            raise Refusal("prizes-do-not-add-up", field="prizes.percent", total=f"{sum(shares) / 100:g}")
    if prizes.kind == "fixed":
        _falling(prizes.amounts, "prizes.amounts")
        collected, bounties = (settings.smallest_field * part for part in (settings.buy_in, settings.bounty_part))
        if sum(prizes.amounts) > (pool := collected + settings.house_share(collected) - bounties):
            raise Refusal("prizes-not-covered", field="prizes.amounts", amount=pool, players=settings.smallest_field)


def _falling(prizes: Sequence[int], field: str) -> None:
    if 0 in prizes:
        raise Refusal("empty-prize", field=field, place=prizes.index(0) + 1)
    for place, (above, below) in enumerate(pairwise(prizes), 2):
        if below > above:
            raise Refusal("prizes-rise", field=field, place=place)


def _totals(settings: TournamentSettings) -> None:
    """With a full field in which everyone buys all that they may."""
    days = len(settings.flights.day_ones) if settings.flights else 1
    entries = days * settings.max_players * (settings.entries_at_once + settings.re_entries)
    stacks = entries + settings.max_players * settings.rebuys
    price, chips = (settings.add_on.price, settings.add_on.chips) if settings.add_on else (0, 0)
    if stacks * (settings.buy_in + settings.fee) + entries * price + settings.guarantee > MAX_AMOUNT:
        raise Refusal("too-much-money", field="buy_in" if settings.buy_in else "guarantee")
    if stacks * settings.stack + entries * chips > MAX_AMOUNT:
        raise Refusal("too-many-chips", field="stack")
