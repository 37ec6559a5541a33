import pytest

GAME = "casino-holdem"
# The dealer has a pair of kings or better, and is beaten.
ROWS = [
    ("KdKc QsJsTs2d3c AsKs", 100),
    ("KdKc QsJsTs2d3c 9s8s", 20),
    ("KdKc 7s7h2d3c9h 7d7c", 10),
    ("KdKc 7s7h2d3c9h 9d9c", 3),
    ("KdKc 7s5s2s3c9h AsJs", 2),
    ("KdKc 7s6h2d3c9h 8d5c", 1),
    ("KdKc 7s6h2d3c9h AsAh", 1),
]


@pytest.mark.rule("G3")
def test_a_fold_loses_the_ante_and_shows_no_more_cards(casino):
    table = casino(GAME)
    table.bet()
    assert (len(table.felt.round.board), len(table.own().cards)) == (3, 2)
    assert [(it.choice, it.stake) for it in table.own().decision.options] == [("fold", 0), ("call", 200)]
    table.choose("fold")
    assert (table.net(), len(table.felt.round.board), table.felt.round.dealer) == (-100, 3, [])


@pytest.mark.rule("G4")
@pytest.mark.parametrize(("cards", "pays"), ROWS)
def test_a_win_pays_the_ante_by_the_table_and_the_call_at_one(casino, cards, pays):
    table = casino(GAME, cards)
    assert (table.play("call"), table.net()) == ({"ante": 100 * pays, "call": 200}, 100 * pays + 200)


@pytest.mark.rule("G4")
@pytest.mark.parametrize(
    ("cards", "ante", "call"),
    [
        ("3d3h Ks9h7c5d2s Qc8d", 100, 0),  # the dealer is ahead, but threes do not qualify
        ("AdQh Ks9s7s5d2c 3s4s", 200, 0),
        ("4d4h Ks9h7c5d2s Qc8d", -100, -200),
        ("AdQh 4s4h7c9d2s AcQd", 0, 0),  # the board qualifies the dealer
        ("3d2h 3s2d7c9dKs Qc8d", -100, -200),
    ],
)
def test_the_dealer_qualifies_with_a_pair_of_fours(casino, cards, ante, call):
    assert casino(GAME, cards).play("call") == {"ante": ante, "call": call}


@pytest.mark.rule("G5")
@pytest.mark.parametrize(
    ("player", "flop", "pays"),
    [
        ("AsAh", "9c6d2s", 7),
        ("9s6h", "9c6d2s", 7),
        ("9s9h", "9c6d2s", 7),
        ("8s7h", "9c6d5s", 7),
        ("As7s", "9s6s2s", 25),
        ("9s9h", "9c6d6s", 25),
        ("AsKs", "QsJsTs", 25),
        ("KsKh", "9c6d2s", -1),
        ("As7h", "9c6d2s", -1),  # the ace on the turn is too late
    ],
)
def test_the_aa_bet_is_judged_on_the_flop_whatever_the_dealer_holds(casino, player, flop, pays):
    assert casino(GAME, f"4c4d {flop}Ad4h {player}").play("call", side=50)["aa"] == 50 * pays


@pytest.mark.rule("G5")
def test_a_winning_aa_bet_is_lost_on_a_fold_and_the_player_is_told_first(casino):
    table = casino(GAME, "4c4d 9c6d2s3h4h AsAh")
    table.bet(side=50)
    assert table.own().decision.side_bet_at_risk == 400
    table.choose("fold")
    assert table.net() == -150
