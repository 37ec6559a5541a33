from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fullring.history import BadHand, read_file, read_text, replay, write_phh, write_pokerstars
from fullring.history.amounts import to_decimal

HAND = """PokerStars Hand #77:  Hold'em No Limit ($0.50/$1.00 USD) - 2024/07/01 18:00:00 CET [2024/07/01 12:00:00 ET]
Table 'Kitchen' 6-max Seat #5 is the button
Seat 1: Zoë ($1,000 in chips)
Seat 2: Bo ($40 in chips)
Seat 5: Cy ($10 in chips)
Zoë: posts small blind $0.50
Bo: posts big blind $1
*** HOLE CARDS ***
Dealt to Bo [Ks Kd]
Cy: raises $9 to $10 and is all-in
Zoë: calls $9.50
Bo: calls $9
*** FLOP *** [2c 7h 9d]
Zoë: bets $50
Bo: calls $30 and is all-in
Uncalled bet ($20) returned to Zoë
*** TURN *** [2c 7h 9d] [3s]
*** RIVER *** [2c 7h 9d 3s] [4h]
*** SHOW DOWN ***
Zoë: shows [Qs Qd] (a pair of Queens)
Bo: shows [Ks Kd] (a pair of Kings)
Bo collected $58 from side pot
Cy: shows [As Ad] (a pair of Aces)
Cy collected $29 from main pot
*** SUMMARY ***
Total pot $90 Main pot $29. Side pot $58. | Rake $3
Board [2c 7h 9d 3s 4h]
Seat 1: Zoë (small blind) showed [Qs Qd] and lost with a pair of Queens
Seat 2: Bo (big blind) showed [Ks Kd] and won ($58) with a pair of Kings
Seat 5: Cy (button) showed [As Ad] and won ($29) with a pair of Aces
"""
RESULT = ([-40, 18, 19], True)
HEADER = HAND.partition("\n")[0]


def outcome(hand):
    try:
        if isinstance(hand, BadHand):
            raise hand
        played = replay(hand)
    except BadHand as error:
        return str(error)
    return [to_decimal(played.net[position], hand.decimals) for position in hand.listed_order], played.agrees


def play(text):
    (hand,) = read_text(text)
    return outcome(hand)


def chips(stacks, lines, total, game="Hold'em No Limit", stakes="10/20"):
    """A tournament hand between A, B and so on, with the button last."""
    seats = [f"Seat {n}: {'ABCDE'[n - 1]} ({stack} in chips, $2 bounty)" for n, stack in enumerate(stacks, 1)]
    header = f"PokerStars Game #5: Tournament #9, $2+$2+$0.40 USD {game} - Level II ({stakes}) - 2009/01/02"
    table = f"Table '9 1' 9-max Seat #{len(stacks)} is the button"
    return "\n".join([header, table, *seats, *lines.split("; "), "*** SUMMARY ***", f"Total pot {total} | Rake 0"])


def test_the_result_comes_from_the_cards_and_not_from_the_text():
    assert play(HAND) == RESULT
    assert play(HAND.replace("4h", "Qh")) == ([47, -40, -10], False)
    assert play(HAND.replace("Cy collected", "Bo collected")) == (RESULT[0], False)


def test_the_details_of_a_hand():
    (hand,) = read_text(HAND)
    assert (hand.number, hand.table, hand.seats, hand.currency, hand.hero) == (77, "Kitchen", 6, "USD", 1)
    assert hand.started == 1_719_849_600_000


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("Hand #77: ", "Zoom Hand #77: "),
        ("Hand #77: ", "Home Game Hand #77: {Razz (1/2) club} "),
        (HEADER, HEADER.upper()),
        ("Hold'em No Limit (", "Mixed NLH/PLO (Hold'em No Limit, "),
        ("6-max", "6-max (Play Money)"),
        ("Seat #5", "Seat #6"),
        ("$", ""),
        ("$", "€"),
        ("$", "Rs. "),
        ("$", "kr\xa0"),
        ("\n", " \t\n\n  "),
        ("Uncalled bet ($20) returned to Zoë\n", ""),
        ("raises $9 to", "raises $10 to"),
        ("calls $9.50", "calls $9.50 (disconnect)"),
        ("Seat 5: Cy ($", "Seat 3: Di ($5 in chips) out of hand (moved from another table)\nSeat 5: Cy ($"),
        ("Seat 5: Cy ($", "Seat 3: Di ($5 in chips) is sitting out\nSeat 5: Cy ($"),
        ("Zoë: bets", "Di: sits out\nZoë is disconnected\nDi joins the table at seat #3\nZoë has returned\nZoë: bets"),
        ("Zoë: bets", 'Bo said, "Zoë: folds"\nDi [observer] said, "PokerStars Hand #1: *** SUMMARY ***"\nZoë: bets'),
        (
            "*** SUMMARY",
            "Bo wins the $5 bounty for eliminating Cy\nCy finished the tournament in 3rd place\n*** SUMMARY",
        ),
        ("Cy: shows [As Ad] (a pair of Aces)\n", ""),
        ("Zoë: shows [Qs Qd] (a pair of Queens)", "Zoë: shows [Qs]"),
        ("FLOP *** [2c 7h 9d]", "FLOP *** [Ks Kd]"),
        ("Rake $3", "Rake $2 | Jackpot $1"),
        *(("Cy", name) for name in ("Bo: folds", "Bo: calls $9 (", "a (b) [c]", "Seat 1", "Bo collected", "Dealt to")),
    ],
)
def test_other_ways_to_write_the_same_hand(old, new):
    assert old in HAND
    assert play(HAND.replace(old, new)) == RESULT


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("Hold'em No Limit", "7 Card Stud Limit", "7 Card Stud is not supported"),
        ("Hold'em No Limit", "8-Game (Triple Draw 2-7 Lowball Limit)", "Triple Draw 2-7 Lowball is not supported"),
        ("Hold'em No Limit", "Courchevel Pot Limit", "Courchevel is not supported"),
        ("Hold'em No Limit", "6 Card Omaha Pot Limit", "6 Card Omaha is not supported"),
        ("Hold'em No Limit", "Snap", "is not supported"),
        ("Hold'em No Limit", "Hold'em Pot Limit", "Cy cannot raise to 10: the legal total is 2 to 3.50"),
        ("*** HOLE CARDS ***", "Hand cancelled", "it was cancelled"),
        ("$1,000", "$1,00", "the amount $1,00 is unclear"),
        ("$1,000", "$1.000", "more than 2 decimals"),
        ("Seat 2: Bo ($40 in chips)\n", "", "Bo has no seat"),
        ("Seat 2: Bo ($", "Seat 1: Bo ($", "listed twice"),
        ("Cy ($10", "Cy ($9", "Cy puts in more chips"),
        ("Bo: posts big blind $1\n", "", "nobody posts the big blind"),
        ("Bo: posts big blind $1\n", "Bo: posts big blind $1\n" * 2, "posts the big blind twice"),
        ("Bo: calls $9\n", "", "the bets make a pot of"),
        ("calls $9.50", "calls nine", "cannot be read"),
        ("Zoë: calls $9.50\nBo: calls $9", "Bo: calls $9\nZoë: calls $9.50", "it is Zoë's turn"),
        ("Rake $3", "Rake $4", "do not add up"),
        ("Bo: shows [Ks Kd]", "Bo: shows [Ks Kh]", "Bo has both"),
        ("[3s]", "[3d]", "the turn is not that of the board"),
        ("4h", "Qs", "Qs appears twice"),
        ("As Ad", "As Ks", "Ks appears twice"),
        ("of Aces\n", "of Aces (cashed out)\n", "no line says for how much"),
        ("*** SUMMARY ***", "", "cut short"),
        ("Kitchen", "K" * 1000, "over the limit"),
    ],
)
def test_a_bad_hand_names_its_cause(old, new, cause):
    assert old in HAND
    assert cause in play(HAND.replace(old, new))


def test_a_mucked_hand_loses_though_the_summary_gives_it():
    text = HAND.replace("shows [As Ad] (a pair of Aces)", "mucks hand").replace("Cy collected", "Bo collected")
    text = text.replace("showed [As Ad] and won ($29) with a pair of Aces", "mucked [As Ad]")
    assert play(text) == play(text.replace("Cy: mucks hand\n", "")) == ([-40, 47, -10], True)


def test_the_house_takes_what_a_cashed_out_hand_wins():
    text = HAND.replace("collected $29 from main pot", "cashed out the hand for $20 | Cash Out Fee $0.20")
    assert play(text) == ([-40, 18, 10], True)


def test_a_misprinted_card_passes_only_where_no_card_could_change_the_result():
    lines = (
        "B: posts small blind 10; A: posts big blind 20; B: calls 10; *** FLOP *** [Kc Kh 7d]; "
        "*** TURN *** [Kc Kh 7d] [7h]; *** RIVER *** [Kc Kh 7d 7h] [2c]; "
        "A: shows [Ks Kd]; B: shows [3s 2c]; A collected 40 from pot"
    )
    (hand,) = read_text(chips([20, 20], lines, 40))
    assert (outcome(hand), hand.misprint) == (([20, -20], True), "2c")
    assert play(chips([20, 20], lines.replace("Ks Kd", "As Qd"), 40)) == "2c appears twice"
    for write in (write_phh, write_pokerstars):
        with pytest.raises(BadHand, match="2c appears twice"):
            write(hand)


BLINDS = "A: posts small blind 10; B: posts big blind 20; "
ANTES = "A: posts the ante 5; B: posts the ante 5; C: posts the ante 5; "
BOARD = "*** FLOP *** [6c 7h 9d]; *** TURN *** [6c 7h 9d] [Ks]; *** RIVER *** [6c 7h 9d Ks] [Qh]; "
SHOWN = BOARD + "B: shows [As Ad]; "


@pytest.mark.parametrize(
    ("stacks", "lines", "total", "net"),
    [
        pytest.param(
            [99] * 3, BLINDS + "C: posts big blind 20; C: checks; A: folds; B: folds", 50, [-10, -20, 30], id="live"
        ),
        pytest.param(
            [99] * 3, BLINDS + "C: posts small blind 10; C: calls 20; A: folds; B: folds", 60, [-10, -20, 30], id="dead"
        ),
        pytest.param(
            [99] * 3,
            BLINDS + "C: posts small blind 10; C: calls 10; A: folds; B: folds",
            50,
            [-10, -20, 30],
            id="a live small blind, from another room",
        ),
        pytest.param(
            [99] * 3,
            BLINDS + "C: posts small & big blinds 30; C: folds; A: calls 10; B: folds",
            70,
            [50, -20, -30],
            id="both blinds",
        ),
        pytest.param(
            [99, 5, 99],
            ANTES + "A: posts small blind 10; C: calls 20; A: folds; " + SHOWN + "C: shows [Js Jd]",
            35,
            [-15, 10, 5],
            id="the big blind is all-in on the ante",
        ),
        pytest.param(
            [99, 15, 99],
            BLINDS.replace("20", "15 and is all-in") + "C: folds; A: calls 10; " + SHOWN + "A: shows [Js Jd]",
            30,
            [-15, 15, 0],
            id="a short big blind is called in full",
        ),
        pytest.param(
            [99, 20, 99],
            BLINDS + "C: calls 20; A: folds; B: folds",
            50,
            [-10, -20, 30],
            id="an all-in who sits out is folded",
        ),
        pytest.param(
            [99, 99, 30],
            "B: posts the ante 20; " + BLINDS + "C: raises 10 to 30 and is all-in; A: folds; B: folds",
            70,
            [-10, -40, 50],
            id="a big-blind ante is dead",
        ),
    ],
)
def test_forced_bets(stacks, lines, total, net):
    assert play(chips(stacks, lines, total)) == (net, None)


def test_a_lost_post_is_not_mistaken_for_an_uncalled_bet():
    walk = chips([99] * 3, ANTES + BLINDS + "C: folds; A: folds", 35) + "\nSeat 1: A (small blind) folded before Flop"
    assert play(walk) == ([-15, 20, -5], None)
    assert "the bets make a pot of 15" in play(walk.replace("A: posts small blind 10", ""))
    assert play(walk.replace("C: posts the ante 5", "")) == "C posts no ante"


def test_a_fixed_limit_header_gives_bets():
    lines = BLINDS + "C: raises 20 to 40; A: folds; B: folds; C collected 50 from pot"
    assert play(chips([99] * 3, lines, 50, "Hold'em Limit", "20/40")) == ([-10, -20, 30], True)


def test_a_cap_is_an_all_in():
    lines = BLINDS + "C: raises 30 to 50 and has reached the 50 cap; A: folds; B: calls 30; " + SHOWN + "C: mucks hand"
    assert play(chips([99] * 3, lines, 110, stakes="10/20 - 50 Cap - ")) == ([-10, 60, -50], None)


@pytest.mark.rule("H6")
def test_its_six_plus_has_a_button_blind_and_a_straight_over_three_of_a_kind():
    lines = (
        f"C: posts button blind 5; {ANTES}A: calls 5; B: calls 5; C: folds; {BOARD}A: shows [8s Ts]; B: shows [9s 9c]"
    )
    assert play(chips([10, 10, 99], lines, 30, "6+ Hold'em No Limit", "Button Blind 5 - Ante 5 "))[0] == [20, -10, -10]


def test_hands_are_found_however_files_were_joined_and_none_is_lost():
    headless = HAND.replace("PokerStars", "Pokerstrs")
    text = f"Transcript\n*** # 1 ***\n {HAND}\n\n---\n{HAND.strip()}{HAND}{HAND[:400]}\n{HAND}{headless}{HAND}"
    results = list(map(outcome, read_text(text)))
    assert [result == RESULT for result in results] == [True, True, True, False, True, False, True]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_files_as_the_site_and_editors_save_them(tmp_path, encoding):
    (path := tmp_path / "hands.txt").write_text(HAND.replace("$", "€"), encoding, newline="\r\n")
    (hand,) = read_file(path)
    assert (outcome(hand), hand.players[0].name) == (RESULT, "Zoë")


def test_we_write_what_the_site_writes():
    (hand,) = read_text(HAND)
    ours = write_pokerstars(hand).strip().splitlines()
    assert sorted(ours) == sorted(HAND.replace("1,000", "1000").replace("18:00:00 CET", "16:00:00 UTC").splitlines())


@settings(max_examples=500, derandomize=True, deadline=None)
@given(st.integers(20, len(HAND)), st.integers(0, 40), st.text("0123456789.,:$[]() AKsd*\n", max_size=3))
def test_a_damaged_hand_is_never_silently_wrong(at, cut, put):
    for hand in read_text(HAND[:at] + put + HAND[at + cut :]):
        result = outcome(hand)
        assert isinstance(result, str) or result[1] is False or sorted(result[0]) == list(map(Decimal, RESULT[0]))
