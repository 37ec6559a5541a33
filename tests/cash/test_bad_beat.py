import pytest

from fullring.cards import parse_cards
from fullring.cash.bad_beat import bad_beat
from fullring.cash.house_rules import JackpotDrop, Rake
from fullring.money import HOUSE, JACKPOT_RESERVE
from tests.cardroom import Cardroom


@pytest.mark.rule("C18")
@pytest.mark.parametrize(
    ("loser", "winner", "board", "hit"),
    [
        ("AsAd", "TsTd", "AhThTc 2d 3c", True),
        ("AsAd", "9s9d", "Ah9h9c 2d 3c", False),  # aces full of nines
        ("KsKd", "QsQd", "KhQhQc 2d 3c", False),  # kings full
        ("AsKd", "TsTd", "AhAcTh Tc 3c", False),  # the king does not play
        ("AsKd", "QsQd", "AhAcKh Qh Qc", True),  # it does
        ("AsKd", "JhTh", "AhAcKh Kc Qh", True),  # it ties with the board's for the last place, and plays
        ("AsAd", "TsKd", "AhThTc Td 3c", False),  # four of a kind with no pocket pair
        ("9s9d", "JhTh", "9h9cQh Kh 2c", True),
        ("9s9d", "Jh2d", "9h9cQh Kh Th", False),  # a one-card straight flush
        ("9sAd", "JhTh", "9h9c9d Kh Qh", False),  # the beaten four of a kind has no pocket pair
        ("6h5h", "JhTh", "7h8h9h 2c 2d", True),
        ("AsTs", "AdKd", "AhAcTh Kc 3c", False),  # beaten by less than four of a kind
    ],
)
def test_what_hits_the_jackpot(loser, winner, board, hit):
    assert bad_beat({3: parse_cards(loser), 5: parse_cards(winner)}, parse_cards(board)) == (
        ([3], [5]) if hit else ([], [])
    )


@pytest.mark.rule("C17", "H16")
@pytest.mark.parametrize(
    ("players", "moves", "drop"),
    [
        ("ABCDE", [100, "fold", "fold", "call", "fold", 50, "fold"], 10),
        ("ABCDE", [94, "fold", "fold", "call", "fold", 500, "fold"], 0),
        ("ABCDE", [400, "fold", "fold", "fold", "fold"], 0),
        ("ABCD", [500, "fold", "call", "fold", 50, "fold"], 0),
    ],
)
def test_the_drop_needs_five_players_and_a_pot_large_enough_before_rake(players, moves, drop):
    room = Cardroom(players, jackpot=JackpotDrop(amount=10, from_pot=210), rake=Rake())
    room.deal()
    room.play(*moves)
    assert room.world.balance(JACKPOT_RESERVE) == drop
    assert sum(room.stacks.values()) == 1000 * len(players) - drop - room.world.balance(HOUSE)
    room.world.check_books()
