from fractions import Fraction
from random import Random

import pytest
from msgspec import json, msgpack
from sqlalchemy import func, select

from fullring import ledger
from fullring.accounts import Member
from fullring.archive.reader import Filed
from fullring.cards import VARIANTS
from fullring.cash.commands import Sit
from fullring.game.durations import DAY, HOUR
from fullring.history import HandRecord, replay, seen_by
from fullring.integrity import cases, watch, whereabouts
from fullring.integrity.dossier import Dossier
from fullring.protocol.api_cases import CaseDecision
from fullring.simulation import World
from fullring.simulation.sting import Sting, detect, studied
from fullring.store import Database
from fullring.store import cases as stored
from fullring.store.schema import records
from fullring.table.commands import Fold, UseTimeBank
from fullring.table.seated_hand import CALL, FOLD
from tests.cardroom import Cardroom
from tests.history.random_hands import random_cash_record
from tests.integrity.scenes import check_down, dump, file_hands, played, walk

pytestmark = pytest.mark.rule("I1")

STAFF = Member("staff", "Staff", "floor")
SIX = list("abcdef")


class Room:
    def __init__(self, database):
        self.database, self.now = database, 1_800_000_000_000

    def play(self, scene, *players, times=1, **changes):
        hands = [scene(*players, self.now) for _ in range(times)]
        for hand in hands:
            for name, value in changes.items():
                setattr(hand, name, value)
        self.file(hands)
        return hands

    def file(self, hands):
        self.database.write_now(lambda connection: file_hands(connection, hands, self.now))

    def connect(self, kind, **marks):
        seen = [(player, kind, mark) for mark, players in marks.items() for player in players]
        self.database.write_now(lambda connection: whereabouts.note(connection, seen, self.now))

    def rows(self, query):
        return self.database.read_now(lambda connection: connection.execute(query).all())

    @property
    def cases(self):
        return self.database.read_now(lambda connection: cases.case_page(connection, STAFF, False, 0)).cases

    @property
    def found(self):
        return sorted(("".join(it.id for it in case.subjects), *case.grounds) for case in self.cases)

    def close(self, status="dismissed"):
        (case,) = self.cases
        decision = CaseDecision(str(case.id), status, "Looked")
        self.database.write_now(lambda connection: cases.decide(connection, STAFF, case.id, decision, self.now))


@pytest.fixture
def room():
    with Database.in_memory() as database:
        yield Room(database)


def test_a_dump_opens_one_case_with_its_hands_and_more_adds_to_it(room):
    room.play(walk, SIX, times=60)
    hands = room.play(dump, *"abc", times=3)
    assert room.found == []
    hands += room.play(dump, *"abc", times=2)
    assert room.found == [("ab", "chip-flow")]
    hands += room.play(dump, *"abc")
    assert room.found == [("ab", "chip-flow")]
    ((player, figures),) = room.rows(select(stored.case_findings.c.player, stored.case_findings.c.figures))
    assert (player, figures["count"], figures["big_blinds"]) == ("a", 6, 180)
    assert {number for (number,) in room.rows(select(stored.case_hands.c.number))} == {it.number for it in hands}


@pytest.mark.parametrize(("holes", "found"), [("Qc5d 8c3h 7c3d", [("ab", "chip-flow")]), ("Qc5d AhAs QhQs", [])])
def test_large_pots_given_up_are_suspect_only_with_cards_that_the_pair_would_not_play(room, holes, found):
    for _ in range(30):
        room.file([played(list("abc"), "KhKs JhJs 7c3d", [FOLD, *[CALL] * 2, 2, FOLD], room.now)])
        room.play(walk, SIX, times=12)
    for _ in range(4):
        room.file([played(list("cba"), holes, [60, FOLD, 400, FOLD], room.now)])
        room.play(walk, list("abc"), times=3)
    assert room.found == found


def test_someone_who_gives_to_everybody_is_only_a_bad_player(room):
    for taker in "bcdef" * 6:
        room.play(dump, "a", taker, "g")
    assert room.found == []


@pytest.mark.parametrize("practice", [{"currency": "practice"}, {"currency": "", "tournament": 1, "practice": True}])
def test_practice_chips_open_no_case(room, practice):
    room.play(walk, SIX, times=60)
    room.play(dump, *"abc", times=10, **practice)
    assert room.found == []


def test_a_hand_that_is_filed_again_counts_once(room):
    room.play(walk, SIX, times=60)
    for hand in room.play(dump, *"abc", times=3):
        room.file([hand])
    assert room.found == []


def test_less_is_enough_between_different_exchange_rates(room):
    room.play(walk, SIX, times=60)
    hands = [dump(*players, room.now) for players in ("abc", "def") for _ in range(3)]
    for hand in hands[:3]:
        hand.players[1].rate, hand.players[2].rate = ("EUR", 2, 1), ("EUR", 1, 1)
    room.file(hands)
    assert room.found == [("ab", "exchange-flow")]


def test_folding_strong_hands_to_one_opponent(room):
    room.play(walk, SIX, times=200)
    room.file([played(list("abc"), "AhAs 7c3d 8c3h", [FOLD, CALL, 8, FOLD], room.now) for _ in range(5)])
    assert room.found == [("ab", "strong-folds")]


def test_squeezing_a_third_player(room):
    room.play(walk, SIX, times=200)
    moves = [4, CALL, 10, 20, FOLD, FOLD]
    room.file([played([victim, "a", "b"], "QcJc 7c3d AhKs", moves, room.now) for victim in "cdefcd"])
    assert room.found == [("ab", "squeezes")]


def test_a_dismissed_case_stays_away_and_needs_new_evidence(room):
    room.play(check_down, *"abc", times=6)
    assert room.found == [("ab", "soft-play")]
    room.close()
    room.now += 29 * DAY
    room.play(check_down, *"abc", times=6)
    assert room.found == []
    room.now += 2 * DAY
    room.play(check_down, *"abc")
    room.close("upheld")
    room.play(check_down, *"abc")
    assert room.found == []
    room.play(check_down, *"abc", times=6)
    assert room.found == [("ab", "soft-play")]


@pytest.mark.parametrize(
    ("kind", "marks", "found"),
    [
        ("shared-address", {"home": "ab", "other": "c"}, [("ab", "shared-address")]),
        ("shared-address", {"wifi": "abcdef"}, []),
        ("shared-address", {"wifi": "abcd", "carrier": "ef"}, []),
        ("shared-address", {"club": "abxy"}, []),
        ("shared-device", {"phone": "ab"}, [("ab", "shared-device")]),
        ("shared-device", {"phone": "ax"}, []),
        ("shared-device", {"tablet": "abcd"}, []),
    ],
)
def test_sharing_opens_a_case_unless_it_is_a_gathering(room, kind, marks, found):
    room.connect(kind, **marks)
    room.play(walk, SIX, times=50)
    assert room.found == found


def test_what_is_kept_is_hashed_bounded_and_dropped_in_time(room):
    for n in range(20):
        room.connect("shared-address", **{f"203.0.113.{n}": "a"})
    marks = room.rows(select(stored.whereabouts))
    assert len(marks) == whereabouts.MOST_MARKS
    assert "203.0" not in str(marks)
    size = select(func.max(func.length(stored.dossiers.c.body)))
    room.file([scene("a", f"rival{n}", "c", room.now) for n in range(150) for scene in (dump, check_down)])
    assert room.rows(size)[0][0] < 5000
    for days, tables in ((29, [True, True]), (30, [False, True]), (91, [False, False])):
        room.database.write_now(lambda connection, days=days: watch.expire(connection, room.now + days * DAY))
        assert [bool(room.rows(select(table))) for table in (stored.whereabouts, stored.dossiers)] == tables


@pytest.mark.rule("I3")
def test_instant_bets_open_a_case_but_not_pre_actions_or_bot_accounts(room):
    for raiser in ("c", "api-x"):
        room.file([played(["a", "b", raiser], "7c3d 8c3h AhKs", [6, FOLD, FOLD], room.now, 40) for _ in range(50)])
    assert room.found == [("c", "instant-bets")]


@pytest.mark.rule("I3")
def test_a_day_without_sleep(room):
    for hour in range(26):
        room.play(walk, ["a", "z", "api-x", "b" if hour < 14 else "c"], times=5)
        room.now += HOUR
    assert room.found == [("a", "endurance")]


@pytest.mark.rule("I3")
def test_a_table_records_times_and_rates_which_no_player_is_sent():
    world = World(seed=1)
    world.database.write_now(lambda connection: ledger.set_rate(connection, "EUR", Fraction(2), world.now))
    table = Cardroom("A", world)
    world.credit("B", 10_000, "EUR")
    table.connect("B")
    assert table.do("B", Sit(1000, 1, pays_in="EUR")) is None
    while table.hand is None:
        world.wait(100)
    world.now = table.hand.turn.started + 3000
    assert table.do(table.actor, UseTimeBank(table.hand.turn.id)) is None
    world.now += 4000
    assert table.do(table.actor, Fold(table.hand.turn.id)) is None
    record = json.decode(world.database.read_now(lambda it: it.scalar(select(records.c.body))), type=HandRecord)
    assert record.took == [7000]
    assert {player.id: player.rate for player in record.players} == {"A": None, "B": ("EUR", 1, 2)}
    assert not any(word in json.encode(seen_by(record, "A")) for word in (b"took", b"EUR"))


@pytest.mark.parametrize("variant", VARIANTS)
def test_any_hand_of_any_game_can_be_studied_and_tallied(room, variant):
    luck, seen = Random(variant), []
    for number in range(60):
        hand = random_cash_record(luck, variant, luck.choice(("no-limit", "pot-limit", "fixed-limit")))
        for player, id, net in zip(hand.players, luck.sample("abcdefg", 7), replay(hand).net, strict=False):
            player.id, player.net = id, net
        hand.took = [luck.choice((0, 900, 10**7)) for action in hand.actions if action.kind != "muck"]
        seen.append(watch.DETECTORS.study(Filed(number, "game", "cash", number, room.now, json.encode(hand))))
        for player, conduct in zip(hand.players, seen[-1].players, strict=True):
            assert all(deed.other != player.id for deed in conduct.deeds)
            assert all(deed.big_blinds * hand.big_blind <= -player.net for deed in conduct.deeds if deed.big_blinds)
    room.database.write_now(lambda connection: watch.DETECTORS.keep(connection, seen, room.now))
    tallied = [msgpack.decode(body, type=Dossier).hands for (body,) in room.rows(select(stored.dossiers.c.body))]
    assert sum(tallied) == sum(len(it.players) for it in seen)


@pytest.mark.rule("I3")
def test_planted_cheats_are_found_in_a_small_crowd():
    sting = Sting(seed=7, honest=20, planted=2, hands=1000)
    caught = sting.caught(detect(studied(sting.hands())))
    assert not any(caught.pop("honest"))
    assert all(map(any, caught.values()))
    assert sum(map(sum, caught.values())) >= 5
