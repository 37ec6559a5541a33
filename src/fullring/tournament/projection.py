"""What the director shows: to all who follow the tournament, to each entrant, and to the lobby."""

from msgspec import structs

from fullring.game import Part, PlayerId, Step
from fullring.tournament.days import Days
from fullring.tournament.dealing import Dealing
from fullring.tournament.deals import Deals
from fullring.tournament.desk import Desk
from fullring.tournament.entry import Entry
from fullring.tournament.orders import Orders
from fullring.tournament.places import Places
from fullring.tournament.pool import Pool
from fullring.tournament.rebuys import Rebuys
from fullring.tournament.structure import blinds_at
from fullring.tournament.venue import Venue
from fullring.tournament.views import Billing, Entries, EntryStatus, OwnEntry, Progress, TournamentListing

LARGE_FIELD = 100
NEWS_MS = 2000
"""In a large field, news of the counts waits this long, so that a hand does not cost a message to every player."""
_COUNTS = (
    "entrants",
    "left",
    "waiting",
    "tables",
    "chips",
    "pool",
    "paid_places",
    "next_prize",
    "revision",
    "bounty_pool",
    "bounties_won",
    "envelopes",
    "days",
    "qualified",
)


class Projection:
    def __init__(
        self,
        venue: Venue,
        pool: Pool,
        desk: Desk,
        rebuys: Rebuys,
        places: Places,
        dealing: Dealing,
        deals: Deals,
        orders: Orders,
        days: Days,
    ) -> None:
        self._venue, self._pool, self._desk, self._rebuys, self._places = venue, pool, desk, rebuys, places
        self._dealing, self._deals, self._orders, self._field = dealing, deals, orders, venue.field
        self._days = days
        self.billing = Billing(venue.id, venue.settings, venue.state.home)
        self._on_show, self._quiet_until = self.progress(), 0
        self.news_due: int | None = None

    def view(self, viewer: PlayerId | None) -> list[Part]:
        return [self.billing, self.progress(), self.entries(viewer)]

    def publish(self, step: Step) -> None:
        progress, shown = self.progress(), self._on_show
        self.news_due = None
        if progress != shown:
            if step.now < self._quiet_until and structs.replace(progress, **_counts(shown)) == shown:
                self.news_due = self._quiet_until
            else:
                self._on_show, self._quiet_until = progress, step.now + NEWS_MS * (progress.entrants > LARGE_FIELD)
                step.public.append(progress)
        for player in sorted(self._field.to_tell):
            step.tell(player, self.entries(player))
        self._field.to_tell.clear()

    def progress(self) -> Progress:
        venue, state, field, pool = self._venue, self._venue.state, self._field, self._pool
        (clock, stops), structure = venue.clock.view(), venue.settings.structure
        progress = Progress(
            phase=state.phase,
            started=state.started,
            ended=state.ended,
            ending=state.ending,
            blinds=blinds_at(structure, state.clock.level),
            next_blinds=blinds_at(structure, state.clock.level + 1),
            clock=clock,
            stops=stops,
            hand_for_hand=self._dealing.hand_for_hand(),
            talks=self._deals.talks(),
            motion=self._orders.motion(),
            entrants=field.entrants,
            left=field.left,
            waiting=len(field.waiting),
            tables=len(venue.charts),
            chips=field.chips,
            pool=pool.total,
            paid_places=pool.paid_places,
            next_prize=pool.prize_for(field.left) if field.left and venue.pool_is_final else None,
            revision=state.revision,
            bounty_pool=field.bounty_money,
            bounties_won=field.bounties_paid,
        )
        for policy in venue.policies:
            policy.describe(progress)
        return progress

    def entries(self, viewer: PlayerId | None) -> Entries:
        own = [self._own(entry, entry.status) for entry in self._field.of(viewer) if entry.status]
        days = self._desk.open_days(viewer or "")
        objection = self._desk.objection(viewer or "", self._venue.state.day)
        may_register = bool(days) or not (objection or self._venue.state.qualifying)
        return Entries(own, may_register, days, objection.code if objection else None)

    def listing(self) -> TournamentListing:
        venue, settings = self._venue, self._venue.settings
        return TournamentListing(
            id=venue.id,
            name=settings.name,
            groups=settings.groups,
            listed=venue.state.listed,
            settings=settings,
            home=venue.state.home,
            phase=venue.state.phase,
            late_registration=venue.running and venue.registration_open,
            entrants=self._field.entrants,
            pool=self._pool.total + self._field.bounty_money,
            next_start=None if venue.running or venue.over else self._days.starts_at,
            later_flights=any(day > venue.state.day for day in self._days.open_days("")),
            motion=motion.id if (motion := self._orders.motion()) else None,
        )

    def _own(self, entry: Entry, status: EntryStatus) -> OwnEntry:
        table, seat = self._dealing.whereabouts(entry)
        return OwnEntry(
            id=entry.id,
            status=status,
            table=table,
            table_number=entry.table,
            queue=sum(id <= entry.id for id in self._field.waiting) if status == "waiting" else None,
            rebuys=entry.rebuys,
            may_rebuy=self._rebuys.may_rebuy(entry),
            offer_until=entry.offer_until,
            may_add_on=self._rebuys.may_add_on(entry),
            chips_coming=entry.chips_coming,
            place=self._places.place(entry),
            tied=entry.tie > 1,
            prize=self._places.prize(entry),
            pays_in=entry.purse.currency,
            rate=entry.purse.rate,
            day=entry.day,
            chips=entry.chips,
            bounty=entry.bounty,
            bounties=entry.bounties,
            ticket_won=entry.ticket_won,
            merged=entry.merged,
            disqualified=entry.removal == "disqualified",
            by_ticket=entry.ticket is not None,
            ticket_back=entry.ticket_back,
            seat=seat,
        )


def _counts(progress: Progress) -> dict[str, object]:
    return {name: getattr(progress, name) for name in _COUNTS}
