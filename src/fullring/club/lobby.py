"""Which games a member sees, and may come into (C1)."""

from fullring.accounts import Member, Permission
from fullring.cash.views import CashListing
from fullring.game import GameId
from fullring.protocol.api_lobby import Lobby
from fullring.room import Room


def admits(room: Room, member: Member, game: GameId) -> bool:
    listing = room.listings.get(game)
    if listing is None:
        return False
    if not listing.groups or member.may(Permission.RUN_TABLES) or game in room.seats.get(member.id, ()):
        return True
    return not {group.strip().casefold() for group in listing.groups}.isdisjoint(map(str.casefold, member.groups))


def lobby(room: Room, member: Member) -> Lobby:
    return Lobby(
        [
            listing
            for listing in room.listings.values()
            if isinstance(listing, CashListing)
            and (listing.listed or member.id in listing.players)
            and admits(room, member, listing.id)
        ]
    )
