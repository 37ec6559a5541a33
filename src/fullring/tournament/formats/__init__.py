"""Chooses a tournament's policies. Nothing outside this package asks which format it is."""

from msgspec import Struct, field

from fullring.game import StoredSheets
from fullring.tournament.bounties import Bounties
from fullring.tournament.days import Days
from fullring.tournament.dealing import Dealing
from fullring.tournament.deals import Deals, DealsState
from fullring.tournament.desk import Desk
from fullring.tournament.formats.flights import FlightedDays
from fullring.tournament.formats.knockout import Knockouts
from fullring.tournament.formats.mystery import MysteryBounties, MysteryState
from fullring.tournament.formats.satellite import SatellitePool
from fullring.tournament.formats.twister import TwisterPool, TwisterState
from fullring.tournament.live.dealing import LiveDealing
from fullring.tournament.live.orders import LiveOrders
from fullring.tournament.live.policies import LiveDays, LivePool
from fullring.tournament.live.state import LiveState
from fullring.tournament.places import Places
from fullring.tournament.pool import Pool, PoolState
from fullring.tournament.rebuys import Rebuys
from fullring.tournament.settings import TournamentSettings
from fullring.tournament.venue import Venue


class FormatState(Struct):
    mystery: MysteryState = field(default_factory=MysteryState)
    twister: TwisterState = field(default_factory=TwisterState)
    live: LiveState = field(default_factory=LiveState)


def pool_kind(settings: TournamentSettings) -> type[Pool]:
    return TwisterPool if settings.twister else SatellitePool if settings.satellite else Pool


def policies(state: FormatState, money: PoolState, venue: Venue, stored: StoredSheets) -> tuple[Pool, Bounties, Days]:
    settings, bounty = venue.settings, venue.settings.bounty
    if settings.live:
        cage = LivePool(money, venue, state.live, stored)
        return cage, Bounties(venue), LiveDays(venue, cage)
    if settings.twister:
        pool: Pool = TwisterPool(money, venue, settings.twister, state.twister)
    else:
        pool = SatellitePool(money, venue, settings.satellite) if settings.satellite else Pool(money, venue)
    if bounty and bounty.kind == "mystery":
        bounties: Bounties = MysteryBounties(venue, pool, bounty, state.mystery)
    else:
        bounties = Knockouts(venue, bounty) if bounty else Bounties(venue)
    return pool, bounties, FlightedDays(venue, pool, settings.flights) if settings.flights else Days(venue, pool)


def dealers(
    state: FormatState,
    talks: DealsState,
    venue: Venue,
    pool: Pool,
    desk: Desk,
    places: Places,
    rebuys: Rebuys,
    bounties: Bounties,
    stored: StoredSheets,
) -> tuple[Dealing, Deals]:
    """Who deals the hands and the deals: the room, or staff, whose orders are then one more policy."""
    if not isinstance(pool, LivePool):
        return Dealing(venue, pool, places, rebuys, bounties), Deals(talks, venue, pool, places)
    dealing = LiveDealing(state.live, venue, pool, places, rebuys, bounties)
    orders = LiveOrders(state.live, talks, venue, pool, desk, places, rebuys, dealing, stored)
    venue.policies = (*venue.policies, orders)
    return dealing, orders.deals
