"""Puts a tournament, as it stands, into the terms of the cancellation rules."""

from typing import Literal

from fullring.tournament.pool import Pool
from fullring.tournament.settlement import Cancellation, Survivor, settle
from fullring.tournament.venue import Venue
from fullring.tournament.views import Payment, SettlementPreview


def preview(venue: Venue, pool: Pool) -> SettlementPreview:
    field = venue.field
    contested = venue.running and field.entrants > 1  # not if all but one were no-shows
    entries = [entry for entry in field if entry.live or (entry.status == "out" and not contested)]
    in_the_money = venue.pool_is_final and 0 < field.left <= pool.paid_places
    settlement = settle(
        Cancellation(
            kind=_kind(venue),
            started=contested,
            entrants=field.entrants,
            collected=field.collected,
            fees=field.fees,
            paid_out=field.paid_out,
            house_money=venue.settings.house_share(field.collected),
            entries_open=venue.registration_open,
            next_prize=pool.prize_for(field.left) if in_the_money else None,
            drawn_prize=None,
            players=[Survivor(str(entry.id), entry.chips, entry.paid, entry.fee, 0) for entry in entries],
        )
    )
    payments = [
        Payment(entry.id, entry.player, entry.seat.nickname, entry.chips, amount, pool.ticket_value(entry))
        for entry, amount in zip(entries, settlement.payouts, strict=True)
    ]
    house_adds = sum(settlement.payouts) + field.paid_out - field.collected - field.fees
    return SettlementPreview(settlement.rule, venue.state.revision, payments, house_adds)


def _kind(venue: Venue) -> Literal["sit-and-go", "multi-table", "freeroll"]:
    settings = venue.settings
    if settings.start == "when-full" and settings.max_players == 2:
        return "sit-and-go"
    if not settings.buy_in:
        return "freeroll"
    more_chips = settings.rebuys or settings.add_on or settings.late_registration or venue.state.clock.extended
    return "multi-table" if more_chips or venue.state.tables_opened > 1 else "sit-and-go"
