"""The index, the searches and the statistics, from hands that were really played."""

import pytest
from sqlalchemy import func, select

from fullring.archive import results as results_module
from fullring.archive.results import played_games, results
from fullring.archive.search import PAGE, page
from fullring.cards import equity
from fullring.floor import commands as c
from fullring.game import Refusal
from fullring.protocol.api_hands import Counts, HandSearch, Scope
from fullring.simulation.night import Night
from fullring.store.hands import hand_players
from fullring.table.commands import Fold, ShowCards
from tests.cardroom import Cardroom
from tests.floor.club_night import ClubNight
from tests.speed.poolroom import Poolroom
from tests.tournament.arena import Arena

pytestmark = pytest.mark.rule("I5")
BOARD = "2c7d9hJs3s"


def ask(world, question, *more):
    world.read_records()
    return world.database.read_now(lambda connection: question(connection, *more))


def counts(world, player, **scope):
    return ask(world, results, player, Scope(**{"money": "chips"} | scope)).counts


def numbers(world, player, **search):
    return [hand.gist.number for hand in ask(world, page, player, HandSearch(**search), None).hands]


def one_hand(monkeypatch, *moves, holes=("AsAh", "KsKh", "5c4d")):
    """The button's, the small blind's and the big blind's counts."""
    table = Cardroom("ABC")
    table.deal_until("CAB")
    table.deal_stacked(monkeypatch, BOARD, **dict(zip("ABC", holes, strict=True)))
    assert table.positions == "ABC"
    table.world.now = since = table.world.now + 3_600_000
    table.restart()
    for move in moves:
        table.play(table.hand.turn.max_raise_to or "call" if move == "all-in" else move)
    table.finish("call")
    return [counts(table.world, name, since=since) for name in "ABC"]


def done(counts):
    return {name for name in Counts.__struct_fields__[3:] if getattr(counts, name)}


def test_a_three_bet_that_is_folded_to(monkeypatch):
    opener, raiser, big_blind = one_hand(monkeypatch, 30, 90, "fold", "fold")
    assert done(opener) == {"could_play", "played", "raised", "faced_three_bet", "folded_to_three_bet"}
    assert done(raiser) == {"could_play", "played", "raised", "could_three_bet", "three_bet"}
    assert done(big_blind) == {"could_play"}
    assert [(it.hands, it.net, it.adjusted) for it in (opener, raiser, big_blind)] == [
        (1, -30, -30),
        (1, 40, 40),
        (1, -10, -10),
    ]


def test_a_walk_is_no_chance_to_play_and_a_checked_big_blind_is_not_voluntary(monkeypatch):
    assert done(one_hand(monkeypatch, "fold", "fold")[2]) == set()
    assert done(one_hand(monkeypatch, "call", "fold")[2]) == {"could_play", "saw_flop", "showdown"}


def test_a_continuation_bet_needs_an_unopened_flop(monkeypatch):
    opener, _, caller = one_hand(monkeypatch, 30, "fold", "call", "call", 40)
    assert {"could_continue", "continued", "won_showdown"} <= done(opener)
    assert done(caller) == {"could_play", "played", "could_three_bet", "saw_flop", "showdown"}
    assert "could_continue" not in done(one_hand(monkeypatch, 30, "fold", "call", 40)[0])


@pytest.mark.parametrize("folded", ["5c4d", "KcKd"])
def test_an_all_in_is_adjusted_by_the_shown_cards_alone(monkeypatch, folded):
    """Had the folded kings counted, the figure would tell that they were out."""
    aces, kings, folder = one_hand(monkeypatch, "all-in", "all-in", "fold", holes=("AsAh", "KsKh", folded))
    stake = -kings.net
    assert aces.adjusted == round((2 * stake + 10) * equity(["AsAh", "KsKh"])[0]) - stake
    assert (aces.adjusted + kings.adjusted, folder.adjusted, folder.all_ins) == (10, -10, 0)


def test_a_hand_that_is_filed_again_counts_once():
    table = Cardroom("AB")
    table.deal()
    table.finish()
    before = counts(table.world, "A")
    assert table.do("A", ShowCards(table.hand.number)) is None
    assert counts(table.world, "A") == before
    assert numbers(table.world, "A").count(table.hand.number) == 1


def test_a_corrected_live_hand_replaces_its_rows():
    room = ClubNight("ABC").deal()
    room.play(600, "fold", "fold")
    assert (counts(room.world, "A").net, numbers(room.world, "A", outcome="won")) == (300, [1])
    assert room.enter(c.UndoEntries, 3, "A folded") is None
    room.play("fold", "fold")
    assert counts(room.world, "A") == Counts(hands=1, could_play=1)
    assert (numbers(room.world, "A", outcome="won"), numbers(room.world, "C", outcome="won")) == ([], [1])
    assert [it.kind for it in ask(room.world, played_games, "A")] == ["live"]


def test_tournament_and_speed_hands_are_kept_apart_from_cash():
    event = Arena()
    event.register("AB")
    event.begin()
    event.fold_round()
    pool = Poolroom("A B C", world=event.world)
    for _ in range(2):
        actor = pool.actor(next(name for name in "ABC" if pool.hand(name)))
        pool.do(actor, Fold(pool.hand(actor).turn.id))
    played = {(it.money, it.kind, it.big_blind) for it in ask(event.world, played_games, "A")}
    assert played == {("tournament", "tournament", 0), ("chips", "speed", 10)}
    assert counts(event.world, "A").hands == counts(event.world, "A", money="tournament").hands == 1
    assert [it.gist.currency for it in every_hand(event.world, "A", HandSearch(Scope(kind="tournament")))] == [""]


@pytest.fixture(scope="module")
def night():
    night = Night(3, tables=4)
    night.play(250)
    night.world.read_records()
    busiest = select(hand_players.c.player).group_by(hand_players.c.player).order_by(func.count().desc())
    return night.world, night.world.database.read_now(lambda connection: connection.scalar(busiest))


def every_hand(world, player, search):
    hands, before = [], None
    while True:
        found = ask(world, page, player, search, before)
        hands += found.hands
        if not (before := found.before):
            return hands


def test_each_filter_finds_what_reading_every_hand_finds(night):
    world, player = night
    hands = every_hand(world, player, HandSearch())
    assert len(hands) > PAGE
    assert len({(it.game, it.gist.number) for it in hands}) == len(hands)
    first = hands[0].gist
    for search, fits in [
        (HandSearch(outcome="won"), lambda it: it.net > 0),
        (HandSearch(outcome="lost"), lambda it: it.net < 0),
        (HandSearch(least_pot=10), lambda it: it.pot >= 10 * it.stakes.big_blind),
        (HandSearch(cards="a"), lambda it: any(card[0] == "A" for card in it.cards)),
        (HandSearch(table=f" {first.table.upper()} "), lambda it: first.table in it.table),
        (HandSearch(table="%"), lambda it: False),
        (HandSearch(Scope(variant=first.stakes.variant)), lambda it: it.stakes.variant == first.stakes.variant),
        (HandSearch(Scope(big_blind=first.stakes.big_blind)), lambda it: it.stakes.big_blind == first.stakes.big_blind),
    ]:
        assert every_hand(world, player, search) == [it for it in hands if fits(it.gist)], search


@pytest.mark.parametrize("hand_by_hand", [0, 5000])
def test_the_chart_ends_at_the_sum_of_the_hands_in_each_money(night, monkeypatch, hand_by_hand):
    monkeypatch.setattr(results_module, "HAND_BY_HAND", hand_by_hand)
    monkeypatch.setattr(results_module, "MOST_POINTS", 7)
    world, player = night
    for money in {it.money for it in ask(world, played_games, player)}:
        hands = [it.gist for it in every_hand(world, player, HandSearch(Scope(money=money)))]
        charted = ask(world, results, player, Scope(money=money))
        assert {it.currency for it in hands} == {money}
        assert len(charted.points) <= 7
        for total in (charted.counts, charted.points[-1]):
            assert (total.hands, total.net) == (len(hands), sum(it.net for it in hands))
        assert charted.points[-1].net_blinds == pytest.approx(sum(it.net / it.stakes.big_blind for it in hands))


def test_results_are_never_added_across_moneys(night):
    with pytest.raises(Refusal):
        ask(night[0], results, night[1], Scope())
