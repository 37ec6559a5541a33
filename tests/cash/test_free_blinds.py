import pytest
from sqlalchemy import update
from structlog.testing import capture_logs

from fullring import ledger
from fullring.cash.commands import ChangeStakes, CloseTable, Leave, UseFreeBlind
from fullring.cash.views import FreeBlindPaid
from fullring.game import BrokenInvariant, Refusal
from fullring.game.durations import DAY
from fullring.money import HOUSE, TICKETS
from fullring.room.recovery import set_aside
from fullring.store.treasury import tickets
from tests.cardroom import WALLET, Cardroom

pytestmark = pytest.mark.rule("C12", "A7")

FLOAT = 500


def table(players="ABC", **settings):
    room = Cardroom(players, **{"free_blinds": True} | settings)
    room.world.issue(HOUSE, FLOAT)
    return room


def give(room, name, value, days=30, kind="free-blind", **more):
    world = room.world
    ticket = (name, kind, value, "chips", world.now + days * DAY, world.now, world.new_id())
    return world.database.write_now(lambda connection: ledger.issue_ticket(connection, *ticket, **more))


def held(room, name):
    return room.world.database.read_now(lambda connection: ledger.tickets_of(connection, name, room.world.now))


def tend(room):
    return room.world.database.write_now(lambda connection: ledger.tend(connection, room.world.now))


def with_ticket(value, **settings):
    """C has handed in a ticket, and is the big blind of the hand just dealt. Returns the stacks before it, too."""
    room = table(**settings)
    room.deal_until("CAB")
    room.finish()
    before = room.stacks
    assert room.do("C", UseFreeBlind(give(room, "C", value))) is None
    assert room.deal() == "ABC"
    return room, before


def test_the_house_pays_a_blind_that_is_matched():
    room, before = with_ticket(10)
    room.world.check_books()
    room.play(30, "fold", "fold")
    assert (room.stacks["C"], room.stacks["A"]) == (before["C"], before["A"] + 15)
    assert (room.world.balance(HOUSE), room.world.balance(TICKETS), held(room, "C")) == (FLOAT - 10, 0, [])
    room.world.check_books()


def test_the_house_gets_back_the_part_that_nobody_matched():
    room, before = with_ticket(10)
    room.play("fold", "fold")
    assert (room.stacks["C"], room.world.balance(HOUSE)) == (before["C"] + 10, FLOAT - 5)
    room.world.check_books()


def test_one_ticket_pays_both_blinds_in_turn():
    room, before = with_ticket(15)
    room.play(30, "fold", "fold")
    assert room.deal() == "BCA"
    room.play(30, "fold", "fold")
    assert (room.stacks["C"], room.world.balance(HOUSE)) == (before["C"], FLOAT - 15)
    room.world.check_books()


def test_the_rest_of_a_half_used_ticket_is_never_money():
    room, before = with_ticket(15)
    room.play(30, "fold", "fold")
    room.do("C", Leave())
    assert (room.world.wallet("C"), held(room, "C")) == (WALLET - 1000 + before["C"], [])
    assert room.world.balance(HOUSE) == FLOAT - 10
    room.world.check_books()


@pytest.mark.rule("C15")
def test_a_void_hand_restores_the_ticket():
    room, before = with_ticket(10)
    room.play(30)
    room.world.database.write_now(lambda connection: set_aside(connection, [room.game]))
    with capture_logs():
        room.restart()
    assert room.stacks == before
    room.do("C", Leave())
    assert [ticket.value for ticket in held(room, "C")] == [10]
    assert room.world.wallet("C") == WALLET - 1000 + before["C"]
    room.world.check_books()


def test_new_stakes_keep_a_ticket_that_still_fits():
    room, _ = with_ticket(15)
    room.do("A", ChangeStakes(5, 10, 0, 200, 2000))
    room.deal()
    assert [paid.amount for paid in room.events(FreeBlindPaid)] == [10, 5]


@pytest.mark.parametrize(
    ("days", "why", "left"),
    [(1, Leave(), 1), (1, CloseTable(), 7), (1, ChangeStakes(20, 40, 0, 200, 1000), 7), (30, CloseTable(), 30)],
)
def test_a_ticket_waits_for_three_players_and_is_renewed_only_if_the_house_sends_it_back(days, why, left):
    room = table("AB")
    ticket, start = give(room, "A", 10, days), room.world.now
    room.do("A", UseFreeBlind(ticket))
    assert held(room, "A") == []
    room.deal()
    room.deal()
    room.finish()
    room.do("A", why)
    room.world.wait(2500)
    (back,) = held(room, "A")
    assert (back.id, back.expires_at) == (ticket, (room.world.now if days < left else start) + left * DAY)
    room.world.check_books()


def test_a_ticket_that_is_not_good_here_is_refused_and_kept():
    room = table("A")
    misfits = [give(room, "A", 11), give(room, "A", 10, kind="twister")]
    assert [room.do("A", UseFreeBlind(ticket)) for ticket in misfits] == ["ticket-does-not-fit"] * 2
    assert [room.do("A", UseFreeBlind(ticket)) for ticket in (give(room, "B", 10), 99)] == ["no-such-ticket"] * 2
    assert [ticket.id for ticket in held(room, "A")] == misfits
    room.world.check_books()


def test_a_ticket_is_used_at_one_table_only():
    room = table("A")
    other = Cardroom("A", room.world, free_blinds=True)
    ticket = give(room, "A", 10)
    assert [each.do("A", UseFreeBlind(ticket)) for each in (room, other)] == [None, "no-such-ticket"]
    room.world.check_books()


def test_an_expired_ticket_is_refused_and_its_value_goes_back_to_the_house():
    room = table("A")
    ticket, _ = give(room, "A", 10, days=1), give(room, "B", 5, days=2)
    room.world.now += DAY - 1
    assert tend(room) == set()
    room.world.now += 1
    assert (held(room, "A"), room.do("A", UseFreeBlind(ticket))) == ([], "ticket-expired")
    assert (tend(room), tend(room)) == ({"A"}, set())
    assert (room.world.balance(HOUSE), room.world.balance(TICKETS)) == (FLOAT - 5, 5)
    room.world.check_books()


@pytest.mark.parametrize(
    ("ticket", "code"),
    [
        ({"value": FLOAT + 1}, "house-short"),
        ({"value": 10, "days": 0}, "ticket-expired"),
        ({"value": 10, "days": 91, "campaign": "Spring"}, "bonus-too-long"),
    ],
)
def test_tickets_that_cannot_be_issued(ticket, code):
    room = table("")
    with pytest.raises(Refusal, match=code):
        give(room, "A", **ticket)
    assert room.world.balance(HOUSE) == FLOAT


@pytest.mark.rule("A5")
def test_the_audit_checks_the_tickets_account_against_live_tickets():
    room = table("")
    give(room, "A", 10)
    room.world.database.write_now(lambda connection: connection.execute(update(tickets).values(value=20)))
    with pytest.raises(BrokenInvariant, match=r"tickets shows 0\.10 chips, but owes 0\.20"):
        room.world.check_books()
