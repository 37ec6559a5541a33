import pytest

from fullring.housegames.commands import PlaceBets

GAME = "texas-switch"
PASSIVE = ("check", "check", "bet")
WIN, TIE, LOSS = "3d2c Ks9h7c5dJs AsAh", "3d2c AsKhQcJdTs 4s4h", "AsAh Ks9h7c5dJs 3d2c"
# The dealer is beaten.
ROWS = [
    ("4d2c QsJsTs2d3c AsKs", 100, 50),
    ("4d2c QsJsTs2d3c 9s8s", 20, 40),
    ("4d2c 7s7h2d3c9h 7d7c", 10, 20),
    ("4d2c 7s7h2d3c9h 9d9c", 2, 7),
    ("4d2c 7s5s2s3c9h AsJs", 0, 6),
    ("4d2c 7s6h2d3c9h 8dTc", 0, 4),
    ("4d2c 7s6h2d3c9h 9d9c", 0, 3),
    ("4d2c 7s6h2d3c9h 9d7c", 0, -1),
]


@pytest.mark.rule("G6")
def test_the_ante_and_switch_bets_are_equal_and_no_board_card_is_shown(casino):
    table = casino(GAME)
    assert [table.do("A", PlaceBets(1, 100, switch)) for switch in (0, 50)] == ["switch-equals-ante"] * 2
    assert (table.do("A", PlaceBets(1, 0, 0, 50)), table.net()) == ("ante-first", 0)
    table.bet(side=50)
    assert (table.felt.round.boxes[0].bets, table.felt.round.board) == ({"ante": 100, "switch": 100, "bonus": 50}, [])


@pytest.mark.rule("G7")
def test_a_switch_forfeits_its_bet_for_two_new_cards_and_is_made_once(casino):
    table = casino(GAME, "3d2c Ks9h7c5dJs 4c2dAsAh")
    table.bet()
    table.choose("switch")
    assert (table.own().cards, table.own().discards, table.felt.round.board) == (["As", "Ah"], ["4c", "2d"], [])
    assert [table.choose(choice) for choice in ("switch", "bet", "fold")] == ["already-switched", "not-now", "not-now"]
    for choice in ("raise-2", "check", "bet"):
        table.choose(choice)
    assert table.net() == 100 + 200 + 100 - 100


@pytest.mark.rule("G7")
def test_a_raise_that_the_wallet_cannot_pay_is_refused_and_the_round_goes_on(casino):
    table = casino(GAME, WIN, wallet=400)
    table.bet()
    assert [table.choose(choice) for choice in ("raise-2", "raise-1", "bet")] == [
        "insufficient-funds",
        None,
        "insufficient-funds",
    ]
    assert [table.choose(choice) for choice in ("check", "bet")] == [None, None]
    assert table.world.wallet("A") == 700


@pytest.mark.rule("G8")
def test_two_cards_then_a_third_and_a_fold_loses_every_bet_but_the_bonus(casino):
    table = casino(GAME, "3d2c Ks9h7cAdJs AsAh")
    table.bet(side=10)
    for choice, shown in (("raise-1", 2), ("bet", 3), ("fold", 5)):
        table.choose(choice)
        assert len(table.felt.round.board) == shown
    assert (table.net(), table.felt.round.dealer) == (-400 + 30, [])


@pytest.mark.rule("G9")
@pytest.mark.parametrize(("cards", "sign", "switch"), [(WIN, 1, 0), (TIE, 0, 0), (LOSS, -1, -100)])
def test_the_ante_and_each_raise_pay_one_and_an_unused_switch_bet_is_lost_only_to_the_dealer(
    casino, cards, sign, switch
):
    stakes = {"ante": 100, "pre-flop": 200, "post-flop": 100, "turn-river": 100}
    results = casino(GAME, cards).play("raise-2", "bet", "bet")
    assert results == {bet: sign * stake for bet, stake in stakes.items()} | {"switch": switch}


@pytest.mark.rule("G9", "G10")
@pytest.mark.parametrize(("cards", "ante_bonus", "bonus"), ROWS)
def test_each_row_of_both_pay_tables(casino, cards, ante_bonus, bonus):
    results = casino(GAME, cards).play(*PASSIVE, side=10)
    assert (results["ante"], results.get("ante-bonus", 0), results["bonus"]) == (100, 100 * ante_bonus, 10 * bonus)


@pytest.mark.rule("G9", "G10")
def test_a_beaten_full_house_has_the_bonus_but_no_ante_bonus(casino):
    results = casino(GAME, "KdKc 7s7hKs3c9h 9d9c").play(*PASSIVE, side=10)
    assert ("ante-bonus" in results, results["bonus"]) == (False, 70)


@pytest.mark.rule("G10")
def test_the_bonus_is_judged_on_the_final_two_cards(casino):
    assert casino(GAME, "3d2c Ks9h7c5dJs KdKc4c2d").play("switch", *PASSIVE, side=10)["bonus"] == -10
