"""Rake, straddles and the home-game extras."""

import pytest

from fullring.cash.commands import CallBombPot, HuntRabbit, Leave, SetWishes, Wishes
from fullring.cash.house_rules import BombPots, Game, JackpotDrop, Rake, RakeCap
from fullring.cash.views import SevenDeuce
from fullring.game import Refusal
from fullring.money import HOUSE
from fullring.table.commands import ComeBack
from fullring.table.views import RabbitHunted, Showed
from tests.cardroom import Cardroom

DRY = "Kh9s4c3hJd"
RAKE = Rake(cap=60, short_handed=(RakeCap(2, 20),))


@pytest.mark.rule("C8", "H16")
@pytest.mark.parametrize(
    ("players", "moves", "rake"),
    [
        ("ABC", [400, "fold", "fold"], 0),
        ("ABC", [47, "fold", "call", 500, "fold"], 4),
        ("ABC", [900, "call", "call", 50, "fold", "fold"], 60),
        ("AB", [900, "call", 50, "fold"], 20),
        ("AB", [1000, "call"], 20),
    ],
)
def test_rake_is_five_percent_of_what_was_matched_capped_and_needs_a_flop(players, moves, rake):
    room = Cardroom(players, rake=RAKE)
    room.deal()
    room.play(*moves)
    assert (room.hand.rake, room.world.balance(HOUSE)) == (rake, rake)
    assert sum(room.stacks.values()) == 1000 * len(players) - rake
    room.world.check_books()


@pytest.mark.rule("C8")
def test_the_main_pot_pays_its_rake_first(monkeypatch):
    room = Cardroom("BC", rake=RAKE)
    room.sit("A", 333)
    room.deal_stacked(monkeypatch, DRY, A="AsAd", B="QsQd", C="7c2d")
    while not room.hand.over:
        room.play(room.hand.turn.max_raise_to or "call")
    assert (room.hand.pots, room.stacks) == ([999 - 49, 1334 - 11], {"A": 950, "B": 1323, "C": 0})
    room.world.check_books()


@pytest.mark.rule("C9")
@pytest.mark.parametrize(
    ("settings", "wishing", "straddle", "order"),
    [
        ({}, "ABCDE", ("D", 20), "EABCD"),
        ({"straddle_amount": 25}, "D", ("D", 25), "EABCD"),
        ({}, "ABCE", None, "DEABC"),
        ({"straddle": "button"}, "AD", ("A", 20), "BCDEA"),
        ({"straddle": "button"}, "D", ("D", 20), "EABCD"),
        ({"straddle": "none"}, "AD", None, "DEABC"),
        ({"limit": "fixed-limit", "max_buy_in": None}, "D", None, "DEABC"),
    ],
)
def test_who_may_straddle_and_who_then_acts(settings, wishing, straddle, order):
    room = Cardroom("ABCDE", **settings)
    room.deal_until("EAB")
    for name in wishing:
        room.do(name, SetWishes(Wishes(straddle=True)))
    assert len(room.posts) == 2
    room.deal()
    assert [(name, amount) for name, _, amount in room.posts[2:]] == ([straddle] if straddle else [])
    assert room.hand.turn.min_raise_to == (2 * straddle[1] if straddle else 20)
    assert "".join((room.actor, room.play("call"))[0] for _ in order) == order


@pytest.mark.rule("C9")
def test_nobody_straddles_heads_up():
    room = Cardroom(straddle="button")
    for name in "AB":
        room.sit(name, straddle=True)
    room.deal()
    assert len(room.posts) == 2


@pytest.mark.rule("C16", "C5")
def test_a_bomb_pot_comes_every_so_many_hands_and_moves_no_blind():
    room = Cardroom("ABC", bomb_pots=BombPots(ante=30, every=3))
    hands = [(room.deal()[2], room.hand.bomb_pot) for _ in range(6)]
    assert [bomb for _, bomb in hands] == [False, False, True] * 2
    assert "".join(name for name, bomb in hands if not bomb) in "ABCABC"
    assert (room.hand.pots, len(room.hand.boards[0]), room.hand.turn.to_call, room.hand.turn.min_raise_to) == (
        [90],
        3,
        0,
        10,
    )


@pytest.mark.rule("C16")
def test_the_bomb_pots_button_goes_round_and_no_regular_can_skip_the_ante():
    room, buttons = Cardroom("ABC", bomb_pots=BombPots(ante=30, every=4)), []
    for _ in range(12):
        button = room.deal()[0]
        buttons += [(button, room.dealt_in)] * room.hand.bomb_pot
        room.do("A", ComeBack(wait_for_big_blind=True))
    assert buttons == [(name, "ABC") for name in "ABC"]


@pytest.mark.rule("C9")
@pytest.mark.parametrize("who", ["short", "posting"])
def test_no_straddle_from_a_short_stack_or_on_top_of_a_post(who):
    room = Cardroom("ABCD", newcomers_post=who == "posting")
    room.deal_until("ABC")
    room.sit("E", straddle=True)
    if who == "short":
        room.world.room.machine(room.game).table.seats.find("E").stack = 19
    assert (room.deal(), room.dealt_in) == ("BCD", "ABCDE")
    assert "straddle" not in [kind for _, kind, _ in room.posts]


@pytest.mark.rule("C16")
def test_the_bounty_takes_no_more_than_a_stack(monkeypatch):
    room = Cardroom("A", seven_deuce=150)
    room.sit("B", 200)
    room.deal_stacked(monkeypatch, "7h7s2c3hJd", A="7c2d", B="AsAd")
    room.play(100)
    room.finish("call")
    assert room.stacks == {"A": 1200, "B": 0}


@pytest.mark.rule("C16", "C4")
def test_a_player_who_waits_for_the_big_blind_pays_into_no_bomb_pot():
    room = Cardroom("AB", bomb_pots=BombPots(ante=30, every=2))
    room.deal()
    room.sit("C", wait=True)
    room.sit("D")
    room.deal()
    assert (room.hand.bomb_pot, room.dealt_in) == (True, "ABD")


@pytest.mark.rule("C16", "H18")
def test_a_called_bomb_pot_with_two_boards_splits_the_pot(monkeypatch):
    room = Cardroom("ABC", bomb_pots=BombPots(ante=25, boards=2))
    room.deal()
    room.finish()
    before = room.stacks
    room.do("rail", CallBombPot())
    assert room.notices.bomb_pot_next
    room.deal_stacked(monkeypatch, "Ah9s4c3hJd Kh8s5c3dTc", A="AsAd", B="KsKd", C="7c2d")
    room.play("call", "call", "call")
    room.restart()
    assert room.hand.boards == [["Ah", "9s", "4c", "3h"], ["Kh", "8s", "5c", "3d"]]
    assert [name.category for name in room.hole("B").high] == ["pair", "three-of-a-kind"]
    room.finish("call")
    assert {name: room.stacks[name] - before[name] for name in "ABC"} == {"A": 13, "B": 12, "C": -25}
    room.world.check_books()
    assert Cardroom().do("rail", CallBombPot()) == "no-bomb-pots"


@pytest.mark.rule("C16")
@pytest.mark.parametrize(("cards", "won"), [("7c2d", 100), ("7c3d", 0)])
def test_winning_with_seven_deuce_is_shown_and_collects_from_everyone(monkeypatch, cards, won):
    room = Cardroom("ABC", seven_deuce=50)
    room.deal_until("CAB")
    room.finish()
    before = room.stacks
    room.deal_stacked(monkeypatch, DRY, A=cards)
    room.play(30, "fold", "fold")
    assert room.stacks == {
        "A": before["A"] + 15 + won,
        "B": before["B"] - 5 - won // 2,
        "C": before["C"] - 10 - won // 2,
    }
    assert room.events(SevenDeuce | Showed) == ([Showed(0, ["7c", "2d"]), SevenDeuce(0, 100)] if won else [])
    room.world.check_books()


@pytest.mark.rule("C16", "H16")
def test_a_walk_with_no_small_blind_has_no_pot_and_so_no_bounty(monkeypatch):
    room = Cardroom("ABCD", seven_deuce=50, rake=RAKE)
    room.deal_until("ABC")
    room.finish()
    room.do("C", Leave())
    before = room.stacks
    assert room.deal_stacked(monkeypatch, DRY, D="7c2d") == "B-D"
    room.finish()
    assert (room.hand.pots, room.stacks) == ([], before)
    room.world.check_books()


@pytest.mark.rule("C16", "H20")
@pytest.mark.parametrize("allowed", [True, False])
def test_rabbit_hunting_shows_the_whole_table_the_rest_of_the_board(monkeypatch, allowed):
    room = Cardroom("AB", rabbit=allowed)
    room.deal_stacked(monkeypatch, DRY)
    room.play("call", "call", 10)
    assert room.do("A", HuntRabbit(1)) == "no-rabbit"
    room.play("fold")
    assert room.hand.rabbit == []
    assert room.do("A", HuntRabbit(1)) == (None if allowed else "no-rabbit")
    assert room.hand.rabbit == [event.cards for event in room.events(RabbitHunted)] == [["3h", "Jd"]] * allowed


@pytest.mark.rule("C16")
def test_games_rotate_by_orbit():
    room = Cardroom("ABC", rotation=(Game("omaha", "pot-limit"), Game("six-plus", "fixed-limit")))
    dealt = [(room.deal(), room.hand.stakes.variant)[1] for _ in range(10)]
    assert dealt == ["holdem"] * 3 + ["omaha"] * 3 + ["six-plus"] * 3 + ["holdem"]


@pytest.mark.rule("H1")
@pytest.mark.parametrize(
    ("change", "field"),
    [
        ({"variant": "omaha-5", "run_twice": True}, "seats"),
        ({"rotation": (Game("omaha-5", "pot-limit"),), "bomb_pots": BombPots(10, boards=2)}, "seats"),
        ({"variant": "omaha", "cash_out": True}, "cash_out"),
        ({"variant": "omaha", "jackpot": JackpotDrop()}, "jackpot"),
        ({"variant": "six-plus", "seven_deuce": 10}, "seven_deuce"),
        ({"variant": "six-plus", "run_twice": True}, "run_twice"),
        ({"straddle_amount": 19}, "straddle_amount"),
        ({"straddle_amount": 201}, "straddle_amount"),
        ({"seven_deuce": 201}, "seven_deuce"),
        ({"limit": "fixed-limit", "max_buy_in": None, "rotation": (Game("omaha", "pot-limit"),)}, "rotation"),
        ({"seats": 2, "free_blinds": True}, "free_blinds"),
        ({"bomb_pots": BombPots(201)}, "bomb_pots.ante"),
        ({"bomb_pots": BombPots(10, every=1)}, "bomb_pots.every"),
        ({"rake": Rake(cap=50)}, "rake.short_handed"),
        ({"jackpot": JackpotDrop(), "seats": 4}, "seats"),
        ({"jackpot": JackpotDrop(), "currency": "practice"}, "jackpot"),
        ({"jackpot": JackpotDrop(amount=1001)}, "jackpot.amount"),
    ],
)
def test_features_that_contradict_each_other_or_the_deck_name_the_field(change, field):
    with pytest.raises(Refusal) as refused:
        Cardroom(**change)
    assert refused.value.field == field
