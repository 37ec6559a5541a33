"""Puts a tournament, as it stands, into the terms of the cancellation rules."""

from typing import Literal

from msgspec import structs

from fullring.tournament.chart import Bust
from fullring.tournament.entry import Entry
from fullring.tournament.pool import Pool
from fullring.tournament.reports import Payment, SettlementPreview
from fullring.tournament.settlement import Cancellation, Payout, Survivor, settle
from fullring.tournament.venue import Venue


def as_good_as_out(venue: Venue) -> list[Bust]:
    """Those whose places only wait for a hand or a round to end. The disqualified rank last."""
    began = dict([*venue.state.round_busts, *(bust for chart in venue.charts for bust in chart.busts)])
    return [
        (entry.id, -1 if entry.removal == "disqualified" else began[entry.id])
        for entry in venue.field
        if entry.in_it
        and (entry.removal == "disqualified" or (entry.id in began and not (entry.chips or entry.undecided)))
    ]


def preview(venue: Venue, pool: Pool) -> SettlementPreview:
    field, gone, dealt = venue.field, dict(as_good_as_out(venue)), bool(pool.state.dealt)
    left = [entry for entry in field if entry.in_it and entry.id not in gone]
    if contested := venue.state.started is not None and field.entrants > 1:
        sharing = [entry for entry in left if entry.status in ("playing", "bagged")]
        refunded = [entry for entry in left if entry.status in ("registered", "booked")]  # for a Day 1 to come
        refunded += _merged_into(sharing, venue) * (not dealt)
    else:  # not begun, or all but one were no-shows
        sharing, refunded = left + [entry for entry in field if entry.status == "out"], []
    places_due = range(len(sharing) + 1, len(sharing) + len(gone) + 1)
    paid_out = field.paid_out + venue.pool_is_final * sum(map(pool.prize_for, places_due))
    case = _case(venue, pool, sharing, refunded, paid_out)
    for policy in venue.policies:
        case = policy.settle_as(case)
    if dealt:  # the deal has paid them for their entries, and only its reserve and the bounties are left
        players = [structs.replace(player, paid=0, fee=0) for player in case.players]
        fund = pool.total + field.bounty_money
        case = Cancellation(
            kind="multi-table",
            started=True,
            entrants=field.entrants,
            collected=fund,
            paid_out=paid_out,
            players=players,
        )
    settlement = settle(structs.replace(case, started=contested))
    payouts = [*settlement.parts, *(Payout(entry.paid + entry.fee) for entry in refunded)]
    payments = [
        Payment(
            entry=it.id,
            player=it.player,
            nickname=it.seat.nickname,
            chips=0 if it.status in ("registered", "booked") else it.chips,
            amount=payout.total,
            ticket=0 if dealt else pool.ticket_value(it),
            day=it.day,
            **structs.asdict(payout),
        )
        for it, payout in zip(sharing + refunded, payouts, strict=True)
    ]
    house_adds = sum(it.amount for it in payments) + paid_out - field.collected - field.fees
    return SettlementPreview(settlement.rule, venue.state.revision, payments, house_adds, dealt)


def costs_the_house(venue: Venue, pool: Pool) -> bool:
    """Whether cancelling would cost it more than playing on, fees aside."""
    if venue.over or venue.state.started is None:
        return False
    return preview(venue, pool).house_adds > pool.total + venue.field.bounty_money - venue.field.collected


def _merged_into(survivors: list[Entry], venue: Venue) -> list[Entry]:
    """The entries whose chips these still play, and that have had no prize. They are part of what was paid."""
    found, holders = [], {entry.id for entry in survivors}
    for entry in venue.field:
        holder = entry
        while holder.merged_into is not None and holder.merged_into in venue.field.sheets:
            holder = venue.field[holder.merged_into]
        if holder is not entry and holder.id in holders and not entry.won:
            found.append(entry)
    return found


def _case(venue: Venue, pool: Pool, sharing: list[Entry], refunded: list[Entry], paid_out: int) -> Cancellation:
    field, in_the_money = venue.field, venue.pool_is_final and 0 < len(sharing) <= pool.paid_places
    return Cancellation(
        kind=_kind(venue),
        started=True,
        entrants=field.entrants,
        collected=field.collected - sum(entry.paid for entry in refunded),
        fees=field.fees - sum(entry.fee for entry in refunded),
        paid_out=paid_out,
        house_money=venue.settings.house_share(field.collected),
        entries_open=venue.registration_open,
        next_prize=pool.prize_for(len(sharing)) if in_the_money else None,
        players=[Survivor(str(entry.id), entry.chips, entry.paid, entry.fee, entry.bounty) for entry in sharing],
    )


def _kind(venue: Venue) -> Literal["sit-and-go", "multi-table", "freeroll"]:
    settings = venue.settings
    if settings.start == "when-full" and settings.max_players == 2:
        return "sit-and-go"
    if not settings.buy_in:
        return "freeroll"
    more_chips = settings.rebuys or settings.add_on or settings.late_registration or venue.state.clock.extended
    return "multi-table" if more_chips or venue.field.bounty_money or venue.state.tables_opened > 1 else "sit-and-go"
