"""Which members share a network address or a browser (I1). Only a short hash of each is kept, and not for long."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from hashlib import blake2s
from typing import Literal

from sqlalchemy import Connection, delete, insert, select, tuple_

from fullring.accounts.settings import room_id
from fullring.game import PlayerId
from fullring.game.durations import DAY
from fullring.store.cases import whereabouts

Shared = Literal["shared-address", "shared-device"]
Sighting = tuple[PlayerId, Shared, str]

KEPT_DAYS = 30
MOST_MARKS = 12
"""For each member."""
VENUE = 4
"""What this many members have used is a club's Wi-Fi or its tablet."""


def note(connection: Connection, sightings: Collection[Sighting], now: int) -> None:
    salt = room_id(connection).encode()
    fresh = {(who, kind, blake2s(what.encode(), digest_size=5, key=salt).hexdigest()) for who, kind, what in sightings}
    known = select(whereabouts).where(whereabouts.c.player.in_({player for player, _, _ in fresh}))
    days = {(row.player, row.kind, row.mark): row.day for row in connection.execute(known)}
    by_player = defaultdict[PlayerId, list[Sighting]](list)
    for key in sorted(days.keys() - fresh, key=days.__getitem__) + sorted(fresh):
        by_player[key[0]].append(key)
    kept = {key for keys in by_player.values() for key in keys[-MOST_MARKS:]}
    written = {key for key in fresh & kept if days.get(key) != now // DAY}
    if stale := days.keys() - (kept - written):
        connection.execute(delete(whereabouts).where(tuple_(*whereabouts.primary_key).in_(stale)))
    if written:
        rows = [{"player": player, "kind": kind, "mark": mark, "day": now // DAY} for player, kind, mark in written]
        connection.execute(insert(whereabouts), rows)


def expire(connection: Connection, now: int) -> None:
    connection.execute(delete(whereabouts).where(whereabouts.c.day <= now // DAY - KEPT_DAYS))


class Neighbours:
    def __init__(self, connection: Connection, players: Collection[PlayerId]) -> None:
        self._connection = connection
        self._marks = defaultdict[PlayerId, list[tuple[Shared, str]]](list)
        self._venues: dict[str, bool] = {}
        for player, kind, mark, _ in connection.execute(select(whereabouts).where(whereabouts.c.player.in_(players))):
            self._marks[player].append((kind, mark))

    def at(self, table: list[PlayerId]) -> Iterator[tuple[Shared, PlayerId, PlayerId]]:
        """Pairs who share a device, and a lone pair who share an address among others who do not."""
        users = defaultdict[tuple[Shared, str], list[PlayerId]](list)
        for player in sorted(table):
            for used in self._marks[player]:
                users[used].append(player)
        groups = {(kind, *players): mark for (kind, mark), players in users.items() if len(players) > 1}
        gathered = {player for kind, *players in groups if kind == "shared-address" for player in players}
        for (kind, *players), mark in groups.items():
            if kind == "shared-device" and not self._is_venue(mark):
                yield from (("shared-device", players[0], other) for other in players[1:])
            elif len(gathered) == 2 and len(table) >= VENUE and not self._is_venue(mark):
                yield "shared-address", players[0], players[1]

    def _is_venue(self, mark: str) -> bool:
        if mark not in self._venues:
            users = select(whereabouts.c.player).where(whereabouts.c.mark == mark).limit(VENUE)
            self._venues[mark] = len(self._connection.execute(users).all()) == VENUE
        return self._venues[mark]
