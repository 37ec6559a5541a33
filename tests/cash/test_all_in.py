import pytest
from structlog.testing import capture_logs

from fullring.cash.commands import Decide
from fullring.cash.house_rules import BombPots, Game, JackpotDrop, Rake
from fullring.cash.views import JackpotHit, RunningTwice, SevenDeuce, SoldHand
from fullring.money import HOUSE
from fullring.room.recovery import set_aside
from tests.cardroom import Cardroom
from tests.cash.test_jackpot import seeded
from tests.table.test_hidden_cards import TappedRoom

FLOAT = 100_000


def all_in(monkeypatch, a=None, b=None, house=FLOAT, river="Jd", kind=Cardroom, **settings):
    """A's aces against B's kings, all in on the turn. Of 44 rivers, two kings win for B; a second river is one."""
    room = kind(**settings)
    if house:
        room.world.issue(HOUSE, house)
    room.sit("A", **a or {})
    room.sit("B", **b or {})
    room.deal_stacked(monkeypatch, f"Qh9s4c3h{river} Kc", A="AsAd", B="KsKd")
    room.play("call", "call", "call", "call", 990, "call")
    return room


def decide(room, name, yes):
    return room.do(name, Decide(room.notices.deciding.id, yes))


@pytest.mark.rule("C10")
@pytest.mark.parametrize(
    ("a", "b", "offered", "twice"),
    [
        ("always", "always", True, True),
        ("always", "never", True, False),
        ("ask", "never", True, False),
        ("always", "always", False, False),
    ],
)
def test_standing_answers_need_no_question(monkeypatch, a, b, offered, twice):
    room = all_in(monkeypatch, {"run_twice": a}, {"run_twice": b}, run_twice=offered, rake=Rake(short_handed=()))
    assert room.stacks == ({"A": 950, "B": 950} if twice else {"A": 1900, "B": 0})
    assert room.hand.boards == [["Qh", "9s", "4c", "3h", river] for river in ("Jd", "Kc")[: 1 + twice]]
    assert len(room.events(RunningTwice)) == twice
    room.world.check_books()


@pytest.mark.rule("C10")
@pytest.mark.parametrize(("answer", "boards"), [(True, 2), (False, 1), (None, 1)])
def test_a_player_who_wants_to_be_asked_has_ten_seconds(monkeypatch, answer, boards):
    room = all_in(monkeypatch, {"run_twice": "always"}, {"run_twice": "ask"}, run_twice=True)
    room.world.wait(9999)
    assert (room.hand.boards, [shown.equity for shown in room.hand.shown].count(2 / 44)) == (
        [["Qh", "9s", "4c", "3h"]],
        1,
    )
    assert (room.place("A").offer, room.place("B").offer, decide(room, "A", False)) == (None, 0, "not-your-turn")
    room.world.wait(1) if answer is None else decide(room, "B", answer)
    assert (room.hand.over, len(room.hand.boards)) == (True, boards)


@pytest.mark.rule("C10")
def test_three_hands_or_a_river_all_in_run_once():
    for players, checks in (("ABC", 0), ("AB", 6)):
        room = Cardroom(run_twice=True)
        for name in players:
            room.sit(name, run_twice="always")
        room.deal()
        room.play(*["call"] * checks)
        while not room.hand.over:
            room.play(room.hand.turn.max_raise_to or "call")
        assert len(room.hand.boards) == 1


@pytest.mark.rule("C11")
@pytest.mark.parametrize(
    ("river", "sellers", "stacks", "house"),
    [
        ("Jd", "A", {"A": 1813, "B": 0}, 1900 - 1813),
        ("Kh", "A", {"A": 1813, "B": 1900}, -1813),
        ("Jd", "B", {"A": 1900, "B": 86}, -86),
        ("Kh", "AB", {"A": 1813, "B": 86}, 1),
        ("Jd", "", {"A": 1900, "B": 0}, 0),
    ],
)
def test_a_cash_out_pays_exact_equity_after_rake(monkeypatch, river, sellers, stacks, house):
    room = all_in(monkeypatch, river=river, cash_out=True, rake=Rake(short_handed=()))
    assert (room.place("A").offer, room.place("B").offer) == (1900 * 42 // 44, 1900 * 2 // 44)
    room.world.check_books()
    for name in "AB":
        decide(room, name, name in sellers)
    assert (room.stacks, room.world.balance(HOUSE)) == (stacks, FLOAT + 100 + house)
    assert len(room.events(SoldHand)) == len(sellers)
    room.world.check_books()


@pytest.mark.rule("C11", "H20")
def test_choices_stay_secret_until_all_are_in_and_silence_declines(monkeypatch):
    rooms = [all_in(monkeypatch, kind=TappedRoom, cash_out=True) for _ in range(2)]
    for room, yes in zip(rooms, (True, False), strict=True):
        decide(room, "A", yes)
        room.restart()
    assert all(rooms[0].patrons[name].frames == rooms[1].patrons[name].frames for name in ("B", "rail"))
    rooms[0].world.wait(40_000)
    assert rooms[0].events(SoldHand) == [SoldHand(0, 1909)]


@pytest.mark.rule("C11")
def test_no_offer_to_those_who_turned_it_off_or_beyond_the_houses_means(monkeypatch):
    room = all_in(monkeypatch, b={"cash_out": False}, cash_out=True)
    assert (room.place("A").offer, room.place("B").offer) == (1909, None)
    assert all_in(monkeypatch, house=1998, cash_out=True).hand.over
    assert not all_in(monkeypatch, house=1999, cash_out=True).hand.over


@pytest.mark.rule("C11", "C10")
@pytest.mark.parametrize(("sells", "boards"), [(True, 1), (False, 2)])
def test_the_offer_comes_before_running_it_twice(monkeypatch, sells, boards):
    wish = {"run_twice": "always"}
    room = all_in(monkeypatch, wish, wish | {"cash_out": False}, cash_out=True, run_twice=True)
    decide(room, "A", sells)
    assert len(room.hand.boards) == boards


@pytest.mark.rule("C11")
def test_offers_count_side_pots_and_treat_folded_cards_as_live(monkeypatch):
    room = Cardroom("BCD", cash_out=True, seven_deuce=10)
    room.world.issue(HOUSE, FLOAT)
    room.sit("A", 200)
    room.deal_stacked(monkeypatch, "7h7s4c3hJd", A="AsAd", B="KsKd", C="7c2d", D="AcAh")
    room.play(*["call"] * 8)
    while room.hand.turn:
        room.play("fold" if room.actor == "D" else room.hand.turn.max_raise_to or "call")
    # Of 42 unseen cards two are aces, folded or not, and two are kings.
    main, side = 610, 1600
    offers = [main * 2 // 42, (main * 2 + side * 2) // 42, (main * 38 + side * 40) // 42]
    assert [room.place(name).offer for name in "ABC"] == offers
    decide(room, "A", True)
    room.world.wait(10_000)
    assert (room.stacks["C"], room.events(SevenDeuce)) == (main + side, [])


@pytest.mark.rule("C10", "C11", "C17")
@pytest.mark.parametrize(
    "settings",
    [{"variant": "omaha", "rotation": (Game("holdem", "no-limit"),)}, {"bomb_pots": BombPots(10, every=2, boards=2)}],
)
def test_no_offer_and_no_jackpot_outside_holdem_and_no_question_with_two_boards(settings):
    room = Cardroom("ABCDE", cash_out=True, jackpot=JackpotDrop(10, 50), **settings)
    room.world.issue(HOUSE, FLOAT)
    room.deal()
    room.deal()
    while room.hand.turn:
        room.play(room.hand.turn.max_raise_to or "call")
    assert (room.hand.over, room.hand.drop) == (True, 10 * ("bomb_pots" in settings))


@pytest.mark.rule("C11", "C18")
@pytest.mark.parametrize("sells", [True, False])
def test_a_hand_with_a_cash_out_wins_no_jackpot(monkeypatch, sells):
    room = Cardroom("ABCDE", seeded(5000), cash_out=True, jackpot=JackpotDrop(10, 50))
    room.world.issue(HOUSE, FLOAT)
    room.deal_stacked(monkeypatch, "AhThTc2d3c", A="AsAd", B="TsTd")
    while room.hand.turn:
        room.play((room.hand.turn.max_raise_to or "call") if room.actor in "AB" else "fold")
    decide(room, "A", sells)
    decide(room, "B", False)
    assert len(room.events(JackpotHit)) == (not sells)


@pytest.mark.rule("H19", "C18")
@pytest.mark.parametrize(("loser", "winner"), ["AB", "BA"])
def test_a_beaten_hand_that_hits_the_jackpot_is_never_mucked(monkeypatch, loser, winner):
    room = Cardroom("ABCDE", seeded(5000), jackpot=JackpotDrop(10, 50))
    room.deal_stacked(monkeypatch, "AhThTc2d3c", **{loser: "AsAd", winner: "TsTd"})
    room.finish("call")
    assert ["As", "Ad"] in [shown.cards for shown in room.hand.shown]


@pytest.mark.rule("C11", "C15")
def test_a_void_hand_gives_the_house_its_reserve_back(monkeypatch):
    room = all_in(monkeypatch, cash_out=True)
    room.world.database.write_now(lambda connection: set_aside(connection, [room.game]))
    with capture_logs():
        room.restart()
    assert (room.stacks, room.world.balance(HOUSE), room.notices.deciding) == ({"A": 1000, "B": 1000}, FLOAT, None)
    room.world.check_books()
