"""Plants cheats in an honest crowd, plays its hands on the engine, and sees whom the detectors open cases about."""

from collections.abc import Iterable, Iterator
from itertools import count, cycle, islice
from random import Random
from typing import cast

from msgspec import Raw, json
from sqlalchemy import select

from fullring.archive.reader import Filed
from fullring.cards import VARIANTS, shuffled
from fullring.game import PlayerId
from fullring.game.durations import DAY, MINUTE
from fullring.integrity.observation import Observation
from fullring.integrity.strength import Strengths
from fullring.integrity.watch import DETECTORS
from fullring.money import CHIPS
from fullring.simulation.cheats import DUMP_WAYS, Dump, Truce
from fullring.simulation.crowd import Person
from fullring.simulation.world import START
from fullring.store import Database
from fullring.store.cases import case_findings, cases
from fullring.table.recording import record
from fullring.table.seated_hand import Script, SeatedHand, Terms
from fullring.table.views import Stakes

SITTING = 100
"""Hands, after which everyone goes home, and comes back to another table."""
TABLE_SIZES = (6, 6, 6, 6, 9)
FRIENDS = (6, 2, 3, 2, 2, 4, 2, 3, 2)
"""The sizes of the groups that always sit together, who are three in ten of the honest."""
BIG_BLIND = 100
STAKES = Stakes("holdem", "no-limit", BIG_BLIND // 2, BIG_BLIND, ante=0)
HOLDEM = VARIANTS["holdem"]

Flags = set[tuple[str, tuple[PlayerId, ...]]]
"""Each kind of finding, with whom its case is about."""


class Sting:
    def __init__(self, seed: int, honest: int, planted: int, hands: int) -> None:
        """`planted` is of each kind: pairs who dump, pairs who check down, and players with flat timing."""
        chance = self._chance = Random(seed)
        self._sittings, self._numbers = hands // SITTING, count(1)
        self.people = {f"p{n}": Person.drawn(f"p{n}", chance) for n in range(honest + 5 * planted)}
        ids = iter(self.people)
        self.honest, self.flat = list(islice(ids, honest)), list(islice(ids, planted))
        ways = zip(range(planted), cycle(DUMP_WAYS))
        self.dumps = [Dump(next(ids), next(ids), way, spread=n % 2 == 1) for n, way in ways]
        self.truces = [Truce(next(ids), next(ids)) for _ in range(planted)]
        self._dump_days = [chance.randrange(self._sittings) for _ in self.dumps]
        for player in self.flat:
            self.people[player].flat = True
        self._groups, friends = [list(truce.pair) for truce in self.truces], self.honest[: honest * 3 // 10]
        for size in cycle(FRIENDS):
            if not friends:
                break
            self._groups.append(friends[:size])
            del friends[:size]

    def hands(self) -> Iterator[Filed]:
        for day in range(self._sittings):
            due = zip(self.dumps, self._dump_days, strict=True)
            dumps = [dump for dump, first in due if first <= day and not dump.finished]
            tables = self._seat([*self._groups, *(list(dump.pair) for dump in dumps)])
            plots: list[Dump | Truce] = [*dumps, *self.truces]
            for turn in range(SITTING):
                for table in tables:
                    players = table[turn % len(table) :] + table[: turn % len(table)]
                    at = START + day * DAY + turn * MINUTE
                    yield self._play(players, [plot for plot in plots if plot.pair[0] in table], at)

    def _seat(self, groups: list[list[PlayerId]]) -> list[list[PlayerId]]:
        chance, grouped = self._chance, {player for group in groups for player in group}
        sizes, left = [], len(self.people)
        for size in cycle(TABLE_SIZES):
            sizes.append(left if left <= 10 else size)
            if not (left := left - sizes[-1]):
                break
        tables: list[list[PlayerId]] = [[] for _ in sizes]
        for group in [*sorted(groups, key=len, reverse=True), *([it] for it in self.people if it not in grouped)]:
            chance.choice([it for it, size in zip(tables, sizes, strict=True) if len(it + group) <= size]).extend(group)
        return [chance.sample(table, len(table)) for table in tables]

    def _play(self, players: list[PlayerId], plots: list[Dump | Truce], at: int) -> Filed:
        chance, number, seats = self._chance, next(self._numbers), list(range(len(players)))
        script = Script(
            number=number,
            started=at,
            stakes=STAKES,
            muck=True,
            seats=seats,
            players=players,
            nicknames=players,
            stacks=[chance.randint(70, 200) * BIG_BLIND for _ in players],
            blinds=[(0, "small-blind", STAKES.small_blind), (1, "big-blind", BIG_BLIND)],
            deck=shuffled(HOLDEM.deck, HOLDEM.cards_needed(len(players)), chance),
        )
        deal = SeatedHand(script)
        hand, chips = deal.hand, sum(script.stacks)
        strengths = Strengths(HOLDEM, [hand.hole(n) for n in seats], [hand.deal.board(5)], chance)
        for plot in plots:
            plot.deal(hand, players, chance)
        while (actor := hand.actor) is not None:
            person, pot = self.people[players[actor]], chips - sum(hand.stacks)
            move, margin = person.choose(hand, strengths.of(actor, hand.street), pot, chance)
            for plot in plots:
                move = move if (plotted := plot.move(hand, actor)) is None else plotted
            script.took.append(person.take_time(hand, move, margin, pot, chance))
            deal.play(move, False)
        deal.settle(Terms())
        for plot in plots:
            plot.end(hand)
        body = json.encode(record(deal, "Sting", len(players), CHIPS).body)
        return Filed(number, "sting", "cash", number, at, Raw(body))

    def caught(self, flags: Flags) -> dict[str, list[bool]]:
        """A cheat counts only if the case is about the right players, for the right reason."""
        accused = {player for _, players in flags for player in players}
        return {
            "dumping pairs": [("chip-flow", tuple(sorted(dump.pair))) in flags for dump in self.dumps],
            "soft pairs": [("soft-play", tuple(sorted(truce.pair))) in flags for truce in self.truces],
            "flat timing": [("flat-timing", (player,)) in flags for player in self.flat],
            "honest": [player in accused for player in self.honest],
        }


def studied(hands: Iterable[Filed]) -> Iterator[Observation]:
    return (cast(Observation, DETECTORS.study(filed)) for filed in hands)


def detect(observations: Iterable[Observation]) -> Flags:
    waiting = iter(observations)
    with Database.in_memory() as database:
        while batch := list(islice(waiting, 100)):
            database.write_now(lambda connection: DETECTORS.keep(connection, batch, batch[-1].at))
        found = select(case_findings.c.kind, cases.c.first, cases.c.second).join(cases)
        rows = database.read_now(lambda connection: connection.execute(found).all())
    return {(kind, (first, second) if second else (first,)) for kind, first, second in rows}
