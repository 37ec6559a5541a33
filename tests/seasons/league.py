"""Members, seasons, missions and campaigns in a simulated room, and results filed without playing them."""

from datetime import date
from functools import partial

from msgspec import json
from sqlalchemy import insert

from fullring import ledger
from fullring.accounts import Member
from fullring.archive.reader import Filed
from fullring.club import readers
from fullring.club.lobby import welcomes
from fullring.protocol.api_promotions import Grant, NewCampaign, NewMission
from fullring.protocol.api_seasons import SeasonRules
from fullring.seasons import campaigns, missions, rewards, season
from fullring.seasons.leaderboard import Board, Boards, Viewer
from fullring.store.people import members
from fullring.tournament.result import Finisher, Result

YEAR = {"name": "Year", "first_day": date(2027, 1, 1), "last_day": date(2027, 12, 31)}


def file_result(connection, game, at, places, **more):
    """`places` has a (player, place) for each entry."""
    finishers = [Finisher(n, player, player, place, 0, 0) for n, (player, place) in enumerate(places)]
    usual = {"name": game, "groups": [], "listed": True, "currency": "chips", "started": at, "ended": at}
    usual |= {"ending": "won", "cancelled": False, "entrants": len(places), "pool": 0, "winner": None, "house_net": 0}
    filed = [Filed(0, game, "tournament", 1, at, json.encode(Result(**usual | more, finishers=finishers)))]
    readers.keep(connection, filed, readers.study(filed), at)


def in_order(names):
    return [(name, place) for place, name in enumerate(names, 1)]


class League:
    def __init__(self, world, names="ABCDEF", **groups):
        self.world, self.groups = world, groups
        row = {"role": "player", "chat_muted": False, "approved": True, "joined_at": 0}
        rows = [
            row | {"id": it, "nickname": it, "nickname_key": it.lower(), "group_names": groups.get(it, [])}
            for it in names
        ]
        world.database.write_now(lambda connection: connection.execute(insert(members), rows))

    def do(self, work, *more):
        self.world.read_records()
        return self.world.database.write_now(lambda connection: work(connection, *more))

    def result(self, places, at=None, **more):
        places = in_order(places) if isinstance(places, str) else places
        self.do(partial(file_result, **more), game := f"t{self.world.new_id()}", at or self.world.now, places)
        return game

    def season(self, **rules):
        return self.do(season.create, SeasonRules(**YEAR | rules), self.world.new_id())

    def look(self, id, look, by="A"):
        viewer = Viewer(by, False, partial(welcomes, member=Member(by, by, groups=tuple(self.groups.get(by, ())))))
        return self.do(lambda connection: look(Boards(connection, viewer).of(id)))

    def points(self, **rules):
        return {row.player: row.points for row in self.look(self.season(**rules), Board.everyone)}

    def campaign(self, **terms):
        id, usual = self.world.new_id(), {"kind": "tournament", "value": 1000, "budget": 10_000}
        return self.do(campaigns.create, NewCampaign(id, **usual | {"name": f"Bonus {id}"} | terms), id)

    def grant(self, campaign, players="", **order):
        return self.do(
            campaigns.grant, campaign, Grant(self.world.new_id(), list(players), **order), "host", self.world.now
        )[0]

    def counts(self):
        (it,) = self.do(campaigns.report)
        return it.issued, it.live, it.used, it.expired

    def mission(self, goal, **terms):
        id = self.world.new_id()
        return self.do(missions.create, NewMission(id, goal, goal, **{"points": 10} | terms), id, self.world.now)

    def tallies(self, name):
        found = self.do(missions.progress_of, name, tuple(self.groups.get(name, ())), self.world.now)
        return {it.mission.goal: it.tally for it in found if it.tally}

    def earned(self, names):
        return [self.do(rewards.points_of, name) for name in names]

    def tickets(self, name):
        return self.do(ledger.tickets_of, name, self.world.now)
