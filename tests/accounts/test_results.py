"""Results and takings of games that are really played."""

from collections import Counter
from fractions import Fraction
from itertools import pairwise
from random import Random
from zoneinfo import ZoneInfo

import pytest
from sqlalchemy import select

from fullring import ledger
from fullring.accounts.periods import Period
from fullring.accounts.results import results
from fullring.accounts.takings import takings
from fullring.cash.commands import CloseTable, Leave, Sit
from fullring.floor import commands as floor
from fullring.game.durations import DAY
from fullring.ledger import credit
from fullring.money import HOUSE, wallet, wallet_owner
from fullring.simulation import Patron, World
from fullring.simulation.night import Night
from fullring.simulation.ordeal import Ordeal
from fullring.simulation.world import START
from fullring.store.schema import postings
from fullring.table.commands import Call, Fold
from fullring.table.views import Felt
from fullring.tournament.settings import Satellite
from tests.cardroom import Cardroom
from tests.floor.club_night import ClubNight
from tests.housegames.casino import Casino
from tests.speed.poolroom import Poolroom
from tests.tournament.arena import Arena, rig

pytestmark = pytest.mark.rule("A6")

END = START + 300 * DAY


def period(since, until):
    return Period(since, until, ZoneInfo("UTC"))


def sheets(world, since=START, until=END, game=None):
    """Whatever a test looks at must sum to zero, and be settled by its payments."""
    found = world.database.read_now(lambda c: results(c, period(since, until), game)).currencies
    for sheet in found:
        assert sum(it.net for it in sheet.players) + sum(sheet.house.values()) + sheet.carried == 0
        got = Counter()
        for it in sheet.payments:
            got.update({it.payer: -it.amount, it.payee: it.amount})
        assert all(got[it.player] == it.due for it in sheet.players)
    return {sheet.currency: sheet for sheet in found}


def column(sheet, name):
    return {it.player: getattr(it, name) for it in sheet.players if getattr(it, name)}


def paid(sheet):
    return {(it.payer, it.payee, it.amount) for it in sheet.payments}


def report(world, by, since=START, until=END, currency="chips"):
    return world.database.read_now(lambda c: takings(c, period(since, until), currency, by))


def moved(world):
    """What has come to each wallet and to the house, other than from the mint."""
    changes = Counter()
    for row in world.database.read_now(lambda c: c.execute(select(postings).where(postings.c.source != "mint")).all()):
        changes.update({(row.source, row.currency): -row.amount, (row.target, row.currency): row.amount})
    return changes


def check_against_wallets(world, whim):
    """However the time is cut up, the parts add up to the whole, and the whole to the wallets."""
    cuts = [START, *sorted(whim.sample(range(START + 1, world.now), 5)), END]
    nets, whole = Counter(), sheets(world)
    for since, until in pairwise(cuts):
        for code, sheet in sheets(world, since, until).items():
            nets.update({(wallet(it.player), code): it.net - it.at_cage for it in sheet.players})
    for code, sheet in whole.items():
        assert all(nets[wallet(it.player), code] == it.net - it.at_cage for it in sheet.players)
        nets.subtract({(wallet(it.player), code): it.in_play for it in sheet.players})
    changes = moved(world)
    assert {key: it for key, it in nets.items() if it} == {
        key: it for key, it in changes.items() if it and wallet_owner(key[0]) and key[1] != "practice"
    }
    for code in whole:
        reports = [report(world, by, until=world.now + 1, currency=code) for by in ("day", "game", "kind")]
        assert {sum(row.total for row in it.rows) for it in reports} == {changes[HOUSE, code]}


@pytest.mark.parametrize("seed", range(2))
def test_a_simulated_night_sums_to_zero_and_agrees_with_the_wallets(seed):
    night = Night(seed, tables=5, mishaps=0.02)
    night.play(60)
    world = night.world
    world.settle()
    assert column(sheets(world)["chips"], "in_play")
    check_against_wallets(world, Random(seed))
    for game in list(world.room.listings):
        world.room.submit(game, CloseTable(), Patron("host"), world.new_id())
    while world.room.listings:
        world.wait(60_000)
        for game in list(world.room.listings):  # a table with no clock waits for ever
            hand = next(part.hand for part in world.room.machine(game).view(None) if isinstance(part, Felt))
            for player in [it.player for it in hand.players if it.seat == hand.turn.seat] if hand and hand.turn else ():
                world.room.submit(game, Call(hand.turn.id), Patron(player), world.new_id())
    check_against_wallets(world, Random(seed))
    assert [(it.carried, column(it, "in_play")) for it in sheets(world).values()] in ([(0, {})], [(0, {})] * 2)


@pytest.mark.parametrize("seed", range(6))
def test_a_simulated_tournament_counts_whole_and_leaves_nothing_over(seed):
    ordeal = Ordeal(seed, players=7)
    ordeal.endure()
    check_against_wallets(ordeal.world, Random(seed))
    assert not any(it.carried or column(it, "in_play") for it in sheets(ordeal.world).values())


def fold_once(table):
    table.world.wait(5000)
    folder = table.actor
    assert table.do(folder, Fold(table.hand.turn.id)) is None
    return folder, "AB".replace(folder, "")


def test_a_sitting_that_straddles_the_edge_counts_where_it_ends():
    table = Cardroom("AB")
    loser, winner = fold_once(table)
    table.do(loser, Leave())
    edge = table.world.now + 1000
    table.restart(after=2000)
    table.do(winner, Leave())
    first, second = sheets(table.world, until=edge)["chips"], sheets(table.world, since=edge)["chips"]
    assert (column(first, "net"), column(first, "in_play"), first.carried) == ({loser: -5}, {winner: 1000}, 5)
    assert (column(second, "buy_ins"), column(second, "net"), second.carried) == ({winner: 1000}, {winner: 5}, -5)
    assert paid(sheets(table.world)["chips"]) == {(loser, winner, 5)}


def test_someone_who_sits_down_again_keeps_the_result_of_their_first_sitting():
    table = Cardroom("AB")
    loser, winner = fold_once(table)
    for name in "AB":
        table.do(name, Leave())
    assert table.sit(loser) is None
    sheet = sheets(table.world)["chips"]
    assert (column(sheet, "net"), column(sheet, "in_play")) == ({loser: -5, winner: 5}, {loser: 1000})


def test_practice_chips_are_left_out_and_one_table_can_be_taken_alone():
    table = Cardroom("AB")
    other, practice = Cardroom("C", table.world), Cardroom("D", table.world, currency="practice")
    assert {code: column(it, "in_play") for code, it in sheets(table.world).items()} == {
        "chips": dict.fromkeys("ABC", 1000)
    }
    assert column(sheets(table.world, 0, game=other.game)["chips"], "in_play") == {"C": 1000}
    assert sheets(table.world, game=practice.game) == {}


def test_a_player_settles_in_the_currency_of_the_wallet_that_paid():
    world = World(1)
    world.database.write_now(lambda c: ledger.set_rate(c, "EUR", Fraction(1, 5), START))
    table = Cardroom("", world)
    for name in "AB":
        world.credit(name, 10_000, "EUR" if name == "A" else "chips")
        table.connect(name)
        assert table.do(name, Sit(1000, pays_in="EUR" if name == "A" else None)) is None
    won = 1 if fold_once(table)[1] == "A" else -1
    for name in "AB":
        table.do(name, Leave())
    found = sheets(world, game=table.game)
    assert (column(found["EUR"], "net"), found["EUR"].house) == ({"A": 25 * won}, {"exchange": -25 * won})
    assert (column(found["chips"], "net"), found["chips"].house) == ({"B": -5 * won}, {"exchange": 5 * won})


def test_a_speed_players_buy_in_is_in_play():
    sheet = sheets(Poolroom("A B").world)["chips"]
    assert (column(sheet, "net"), set(column(sheet, "in_play"))) == ({}, {"A", "B"})


def play_out(monkeypatch, **settings):
    arena = Arena(**settings)
    rig(monkeypatch, arena)
    arena.register("ABC")
    arena.begin()
    edge = arena.world.now + 1
    arena.wait(1000)
    arena.clash("ABC")
    return arena, edge


@pytest.mark.parametrize(("guarantee", "added"), [(2000, {}), (5000, {"guarantees": -2000})])
def test_a_tournament_counts_when_it_ends_with_its_fees_apart_from_its_guarantee(monkeypatch, guarantee, added):
    arena, edge = play_out(monkeypatch, fee=100, guarantee=guarantee)
    before, after = sheets(arena.world, until=edge)["chips"], sheets(arena.world, since=edge)["chips"]
    assert (column(before, "in_play"), before.house, before.payments) == (dict.fromkeys("ABC", 1100), {}, [])
    assert column(after, "net") == {"A": max(3000, guarantee) - 1100, "B": -1100, "C": -1100}
    assert after.house == {"fees": 300} | added
    assert report(arena.world, "game", until=edge).rows == []
    (row,) = report(arena.world, "game", since=edge).rows
    assert (row.kind, row.name, row.amounts) == ("tournament", "Test", after.house)


def test_the_house_holds_what_a_won_ticket_is_worth(monkeypatch):
    arena, _ = play_out(monkeypatch, satellite=Satellite(target_name="Final", value=3000))
    sheet = sheets(arena.world)["chips"]
    assert (sheet.house, paid(sheet)) == ({"tickets": 3000}, {(name, "", 1000) for name in "ABC"})


def test_a_house_game_counts_round_by_round():
    casino = Casino("casino-holdem")
    casino.play("fold")
    sheet = sheets(casino.world)["chips"]
    assert (column(sheet, "net"), sheet.house, column(sheet, "in_play")) == ({"A": -100}, {"house-games": 100}, {})
    assert [(row.kind, row.total) for row in report(casino.world, "kind").rows] == [("house", 100)]


def test_cash_at_the_cage_is_settled_already():
    night = ClubNight("AB", recorded=False)
    night.world.credit("C", 10_000)
    assert night.seat("C", source="wallet") is None
    assert column(sheets(night.world)["chips"], "in_play") == dict.fromkeys("ABC", 10_000)
    night.must(floor.EmptyBox(1, 500))
    for name, counted, to in (("A", 3000, "cash"), ("B", 12_000, "wallet"), ("C", 14_500, "wallet")):
        assert night.about(name, floor.StandUp, counted, to, far_off=True) is None
    sheet = sheets(night.world)["chips"]
    assert (column(sheet, "net"), sheet.house) == ({"A": -7000, "B": 2000, "C": 4500}, {"rake": 500})
    assert paid(sheet) == {("", "B", 12_000), ("", "C", 4500)}


@pytest.mark.rule("A5")
def test_every_way_into_play_may_use_credit_and_no_more():
    def allow(world, amount, currency="chips"):
        world.database.write_now(lambda c: credit.set_limit(c, wallet("A"), currency, amount, 0))

    table = Cardroom()
    table.connect("A")
    table.world.database.write_now(lambda c: ledger.set_rate(c, "EUR", Fraction(1), START))
    for code in ("chips", "EUR"):
        allow(table.world, 500, code)
        assert table.do("A", Sit(501, pays_in=code)) == "insufficient-funds"
        assert (table.do("A", Sit(500, pays_in=code)), table.world.wallet("A", code)) == (None, -500)
        table.world.check_books()
        table.do("A", Leave())

    casino = Casino("casino-holdem", wallet=1)
    for limit, refusal in ((298, "insufficient-funds"), (299, None)):
        allow(casino.world, limit)
        assert casino.bet() == refusal
    casino.world.check_books()
