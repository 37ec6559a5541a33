"""What each format adds to the summary of a rehearsal that is over."""

from collections.abc import Iterator
from string import ascii_uppercase

from fullring.game.durations import MINUTE
from fullring.money import find_currency
from fullring.simulation.rehearsal import Rehearsal
from fullring.simulation.turnout import day_ones


def format_notes(rehearsal: Rehearsal) -> Iterator[str]:
    settings, field = rehearsal.settings, rehearsal.director.venue.field
    money, progress = find_currency(settings.currency).text, rehearsal.director.shown.progress()
    if draw := progress.twister:
        yield f"Drawn: {' + '.join(f'{it:,}x' for it in draw.multipliers)}, a prize of {money(progress.pool)}."
    if settings.bounty:
        best = max(field, key=lambda entry: entry.bounties)
        most = f" {best.seat.nickname} won the most, {money(best.bounties)}." * bool(best.bounties)
        yield f"Bounties: {money(field.bounties_paid)} won of {money(progress.bounty_pool)}.{most}"
    if progress.envelopes:
        yield f"Envelopes: {', '.join(f'{kind.made:,} of {money(kind.amount)}' for kind in progress.envelopes)}."
    if satellite := settings.satellite:
        won = sum(bool(entry.ticket_won) for entry in field)
        yield f"{'Packages' if satellite.package else 'Tickets'} won: {won:,}, at {money(satellite.value)} a seat."
    if settings.entries_at_once > 1:
        yield f"Entries merged into another of their player's: {sum(entry.merged for entry in field):,}."
    if settings.flights:
        yield from _days(rehearsal)


def _days(rehearsal: Rehearsal) -> Iterator[str]:
    settings, progress = rehearsal.settings, rehearsal.director.shown.progress()
    for index, day in enumerate(progress.days[: progress.day + 1]):
        name = f"Day {day.number}" + (ascii_uppercase[index] if day.number == 1 and day_ones(settings) > 1 else "")
        entries = f"{day.entries:,} entries, " * (day.number == 1)
        if end := rehearsal.day_ends.get(index):
            yield f"{name}: {entries}over at minute {-(-end.elapsed // MINUTE):,} with {end.bagged:,} through so far."
        elif index < progress.day:
            yield f"{name}: not played, for lack of players."
    if settings.flights and settings.flights.carry != "regular" and settings.entries_at_once == 1:
        what = "given up for a better one" if settings.flights.carry == "best-stack" else "added to another"
        yield f"Stacks {what}: {sum(entry.merged for entry in rehearsal.director.venue.field):,}."
