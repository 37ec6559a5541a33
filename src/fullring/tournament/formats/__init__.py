"""Chooses a tournament's policies. Nothing outside this package asks which format it is."""

from msgspec import Struct, field

from fullring.tournament.bounties import Bounties
from fullring.tournament.days import Days
from fullring.tournament.formats.flights import FlightedDays
from fullring.tournament.formats.knockout import Knockouts
from fullring.tournament.formats.mystery import MysteryBounties, MysteryState
from fullring.tournament.formats.satellite import SatellitePool
from fullring.tournament.formats.twister import TwisterPool, TwisterState
from fullring.tournament.pool import Pool, PoolState
from fullring.tournament.settings import TournamentSettings
from fullring.tournament.venue import Venue


class FormatState(Struct):
    mystery: MysteryState = field(default_factory=MysteryState)
    twister: TwisterState = field(default_factory=TwisterState)


def pool_kind(settings: TournamentSettings) -> type[Pool]:
    return TwisterPool if settings.twister else SatellitePool if settings.satellite else Pool


def policies(state: FormatState, money: PoolState, venue: Venue) -> tuple[Pool, Bounties, Days]:
    settings, bounty = venue.settings, venue.settings.bounty
    if settings.twister:
        pool: Pool = TwisterPool(money, venue, settings.twister, state.twister)
    else:
        pool = SatellitePool(money, venue, settings.satellite) if settings.satellite else Pool(money, venue)
    if bounty and bounty.kind == "mystery":
        bounties: Bounties = MysteryBounties(venue, pool, bounty, state.mystery)
    else:
        bounties = Knockouts(venue, bounty) if bounty else Bounties(venue)
    return pool, bounties, FlightedDays(venue, pool, settings.flights) if settings.flights else Days(venue, pool)
