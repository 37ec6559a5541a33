import pytest
from sqlalchemy import update

from fullring import ledger
from fullring.cash.commands import Leave
from fullring.cash.house_rules import JackpotDrop
from fullring.cash.views import JackpotHit
from fullring.game import BrokenInvariant, ClaimJackpot, Refusal
from fullring.game.durations import DAY
from fullring.ledger import hits, jackpot
from fullring.money import HOUSE, JACKPOT, JACKPOT_RESERVE
from fullring.protocol.api_money import JackpotTerms, Ruling
from fullring.simulation import World
from fullring.store.treasury import hit_shares
from fullring.table.commands import Call
from tests.cardroom import WALLET, Cardroom

pytestmark = pytest.mark.rule("C19", "C20")

DROP = JackpotDrop(amount=10, from_pot=50)
REVIEW = 120_000


def write(world, work, *args):
    return world.database.write_now(lambda connection: work(connection, *args))


def seeded(amount, cap=None):
    world = World(seed=1)
    world.issue(HOUSE, amount)
    if cap:
        write(world, jackpot.set_terms, JackpotTerms(cap, REVIEW // 1000), world.now)
    write(world, ledger.seed_jackpot, amount, world.now, "seed")
    return world


def before_the_last_check(world, monkeypatch):
    """A's aces full is about to lose to B's four tens."""
    room = Cardroom("ABCDE", world, jackpot=DROP)
    room.deal_stacked(monkeypatch, "AhThTc2d3c", A="AsAd", B="TsTd")
    for _ in range(19):
        room.play("call")
    return room


def hit(world, monkeypatch):
    room = before_the_last_check(world, monkeypatch)
    room.play("call")
    return room


def announced(room):
    return {share.nickname: share.amount for event in room.events(JackpotHit) for share in event.shares}


def winnings(world):
    return [world.wallet(name) - (WALLET - 1000) for name in "ABCDE"]


def tend(world, after=0):
    world.now += after
    return write(world, ledger.tend, world.now)


def rule(world, ruling, player=None):
    return write(world, hits.rule_on, 1, Ruling(ruling, "A reason", player), "floor", world.now)


def test_a_hit_is_shared_out_and_paid_once_its_review_is_over(monkeypatch):
    world = seeded(100_001)
    shares = announced(hit(world, monkeypatch))
    assert (shares["A"], shares["B"], sorted(shares[name] for name in "CDE")) == (50_001, 25_000, [8333, 8333, 8334])
    assert (world.balance(JACKPOT), world.balance(JACKPOT_RESERVE)) == (10, 0)
    world.restart()
    world.check_books()
    assert (tend(world, REVIEW - 1), winnings(world)) == (set(), [0] * 5)
    assert (tend(world, 1), tend(world)) == (set("ABCDE"), set())
    assert winnings(world) == [shares[name] for name in "ABCDE"]
    world.check_books()


@pytest.mark.parametrize(
    ("beaten", "winners", "others", "shares"),
    [("AB", "C", "DE", [300, 300, 300, 150, 150]), ("A", "B", "", [800, 400]), ("AB", "C", "", [400, 400, 400])],
)
def test_beaten_hands_share_their_half_and_an_empty_tables_part_goes_to_the_rest(beaten, winners, others, shares):
    claim = ClaimJackpot("Test", 1, list(beaten), list(winners), list(others))
    answer = write(seeded(1200), ledger.fulfil, "game", claim, "key", 0)
    assert answer.shares == dict(zip(beaten + winners + others, shares, strict=True))


def test_a_player_who_has_left_gets_nothing(monkeypatch):
    room = Cardroom("ABCDE", seeded(1200), jackpot=DROP)
    room.deal_stacked(monkeypatch, "AhThTc2d3c", A="AsAd", B="TsTd")
    while room.actor != "E":
        room.play("call")
    room.play("fold")
    room.do("E", Leave())
    room.finish("call")
    assert announced(room) == {"A": 600, "B": 300, "C": 150, "D": 150}


@pytest.mark.parametrize(("funds", "second_wins"), [(1000, 20), (1500, 520), (5000, 1000)])
def test_of_two_tables_in_one_commit_the_first_wins_and_the_second_plays_for_the_next(monkeypatch, funds, second_wins):
    world = seeded(funds, cap=1000)
    second, first = before_the_last_check(world, monkeypatch), before_the_last_check(world, monkeypatch)
    for room in (first, second):
        world.room.submit(room.game, Call(room.hand.turn.id), room.patrons[room.actor], world.new_id())
    world.settle()
    assert [sum(announced(room).values()) for room in (first, second)] == [1000, second_wins]
    assert world.balance(JACKPOT) + world.balance(JACKPOT_RESERVE) == funds + 20 - 1000 - second_wins
    world.check_books()


def test_with_nothing_posted_nothing_is_won_and_the_table_plays_on(monkeypatch):
    room = hit(World(seed=1), monkeypatch)
    assert (announced(room), room.world.balance(JACKPOT)) == ({}, 10)
    room.deal()
    room.world.check_books()


def test_drops_are_posted_once_a_day_up_to_the_cap():
    world = seeded(1000, cap=1500)
    world.issue(JACKPOT_RESERVE, 300)
    midnight = write(world, ledger.next_due)
    assert (midnight % DAY, 0 < midnight - world.now <= DAY) == (0, True)
    tend(world, midnight - world.now - 1)
    assert world.balance(JACKPOT) == 1000
    tend(world, 1)
    world.issue(JACKPOT_RESERVE, 300)
    tend(world, DAY - 1)
    assert world.balance(JACKPOT) == 1300
    tend(world, 1)
    assert (world.balance(JACKPOT), world.balance(JACKPOT_RESERVE)) == (1500, 100)
    write(world, jackpot.set_terms, JackpotTerms(400, 0), world.now)
    assert (world.balance(JACKPOT), world.balance(JACKPOT_RESERVE)) == (400, 1200)
    world.check_books()


def test_the_cap_is_100000_until_the_host_changes_it():
    assert seeded(100_000_01).balance(JACKPOT) == 100_000_00


@pytest.mark.parametrize(("ruling", "paid", "posted"), [("release", 600, 10), ("void", 0, 610)])
def test_a_held_payment_waits_for_a_ruling_while_the_others_are_paid(monkeypatch, ruling, paid, posted):
    world = seeded(1200)
    hit(world, monkeypatch)
    assert rule(world, "hold", "A") == {"A"}
    assert (tend(world, 30 * DAY), winnings(world)) == (set("BCDE"), [0, 300, 100, 100, 100])
    world.check_books()
    assert rule(world, ruling) == {"A"}
    assert (winnings(world), world.balance(JACKPOT)) == ([paid, 300, 100, 100, 100], posted)
    for late in ("hold", "release", "void"):
        with pytest.raises(Refusal, match="hit-settled"):
            rule(world, late)
    world.check_books()


def test_a_void_hit_goes_back_into_the_jackpot(monkeypatch):
    world = seeded(1200)
    hit(world, monkeypatch)
    rule(world, "void")
    assert (world.balance(JACKPOT), tend(world, DAY), winnings(world)) == (1210, set(), [0] * 5)
    world.check_books()


@pytest.mark.rule("A5")
def test_the_audit_checks_a_hits_account_against_its_shares(monkeypatch):
    world = seeded(1200)
    hit(world, monkeypatch)
    write(world, lambda c: c.execute(update(hit_shares).where(hit_shares.c.player == "A").values(state="paid")))
    with pytest.raises(BrokenInvariant, match=r"hit:1 shows 12\.00 chips, but owes 6\.00"):
        world.check_books()
