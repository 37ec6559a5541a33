"""Which games a member sees, and may come into (C1)."""

from fullring.accounts import Member, Permission
from fullring.cash.views import CashListing
from fullring.game import GameId
from fullring.protocol.api_lobby import Lobby
from fullring.room import Room
from fullring.speed.game import SpeedPool
from fullring.speed.views import PoolListing


def admits(room: Room, member: Member, game: GameId) -> bool:
    listing = room.listings.get(game)
    if listing is None:
        return False
    if not listing.groups or member.may(Permission.RUN_TABLES) or game in room.seats.get(member.id, ()):
        return True
    return not {group.strip().casefold() for group in listing.groups}.isdisjoint(map(str.casefold, member.groups))


def lobby(room: Room, member: Member) -> Lobby:
    open_to = [listing for listing in room.listings.values() if admits(room, member, listing.id)]
    tables = [row for row in open_to if isinstance(row, CashListing) and (row.listed or member.id in row.players)]
    seated = [room.machine(game) for game in sorted(room.seats.get(member.id, ()))]
    return Lobby(
        tables,
        [row for row in open_to if isinstance(row, PoolListing)],
        {pool.id: pool.entries_of(member.id) for pool in seated if isinstance(pool, SpeedPool)},
        [],
        {},
    )
