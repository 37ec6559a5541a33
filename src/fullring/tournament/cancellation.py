"""Puts a tournament, as it stands, into the terms of the cancellation rules."""

from typing import Literal

from msgspec import structs

from fullring.tournament.chart import Bust
from fullring.tournament.pool import Pool
from fullring.tournament.settlement import Cancellation, Survivor, settle
from fullring.tournament.venue import Venue
from fullring.tournament.views import Payment, SettlementPreview


def as_good_as_out(venue: Venue) -> list[Bust]:
    """Those whose places only wait for a hand or a round to end. The disqualified rank last."""
    began = dict([*venue.state.round_busts, *(bust for chart in venue.charts for bust in chart.busts)])
    return [
        (entry.id, -1 if entry.removal == "disqualified" else began[entry.id])
        for entry in venue.field.live()
        if entry.removal == "disqualified" or (entry.id in began and not (entry.chips or entry.undecided))
    ]


def preview(venue: Venue, pool: Pool) -> SettlementPreview:
    field, gone = venue.field, dict(as_good_as_out(venue))
    contested = venue.running and field.entrants > 1  # not if all but one were no-shows
    entries = [it for it in field if (it.live and it.id not in gone) or (it.status == "out" and not contested)]
    left, final = field.left - len(gone), venue.pool_is_final
    paid_out = field.paid_out + final * sum(map(pool.prize_for, range(left + 1, field.left + 1)))
    case = Cancellation(
        kind=_kind(venue),
        started=contested,
        entrants=field.entrants,
        collected=field.collected,
        fees=field.fees,
        paid_out=paid_out,
        house_money=venue.settings.house_share(field.collected),
        entries_open=venue.registration_open,
        next_prize=pool.prize_for(left) if final and 0 < left <= pool.paid_places else None,
        players=[Survivor(str(entry.id), entry.chips, entry.paid, entry.fee) for entry in entries],
    )
    if dealt := bool(pool.state.dealt):  # the deal has paid them for their entries, and only its reserve is left
        players = [structs.replace(player, paid=0, fee=0) for player in case.players]
        case = structs.replace(case, kind="multi-table", fees=0, next_prize=None, players=players)
    settlement = settle(case)
    payments = [
        Payment(
            entry.id, entry.player, entry.seat.nickname, entry.chips, amount, pool.ticket_value(entry) * (not dealt)
        )
        for entry, amount in zip(entries, settlement.payouts, strict=True)
    ]
    house_adds = sum(settlement.payouts) + paid_out - field.collected - field.fees
    return SettlementPreview(settlement.rule, venue.state.revision, payments, house_adds)


def _kind(venue: Venue) -> Literal["sit-and-go", "multi-table", "freeroll"]:
    settings = venue.settings
    if settings.start == "when-full" and settings.max_players == 2:
        return "sit-and-go"
    if not settings.buy_in:
        return "freeroll"
    more_chips = settings.rebuys or settings.add_on or settings.late_registration or venue.state.clock.extended
    return "multi-table" if more_chips or venue.state.tables_opened > 1 else "sit-and-go"
