"""The whole field in order. It is worked out when someone asks, and never for a hand."""

from collections import Counter

from fullring.game import is_api_bot
from fullring.tournament.entry import Entry
from fullring.tournament.places import Places
from fullring.tournament.reports import Standing
from fullring.tournament.venue import Venue


def standings(venue: Venue, places: Places, now: int) -> list[Standing]:
    def order(entry: Entry) -> tuple[int, int]:
        if entry.status in ("waiting", "booked") or entry.unplaced:
            return 2 + entry.unplaced, entry.id
        if entry.out is not None:
            return 1, -entry.out
        return -(entry.status == "playing"), -entry.chips

    ordered = sorted((entry for entry in venue.field if entry.status), key=order)
    stacks = [entry.chips for entry in ordered if entry.status == "playing"]
    sharing, ranks = Counter(stacks), dict(zip(reversed(stacks), range(len(stacks), 0, -1), strict=True))
    return [
        Standing(
            entry=entry.id,
            player=entry.player,
            nickname=entry.seat.nickname,
            bot=entry.seat.bot or is_api_bot(entry.player),
            status=entry.status,
            place=ranks[entry.chips] if entry.status == "playing" else places.place(entry),
            tied=(sharing[entry.chips] if entry.status == "playing" else entry.tie) > 1,
            stack=entry.chips if entry.out is None and not entry.unplaced else 0,
            table=entry.table if entry.live else None,
            rebuys=entry.rebuys,
            prize=places.prize(entry),
            no_show=venue.is_no_show(entry, now),
            removal=entry.removal,
            day=entry.day,
            bounty=entry.bounty,
            bounties=entry.bounties,
            merged=entry.merged,
        )
        for entry in ordered
        if entry.status
    ]
