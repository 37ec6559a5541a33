import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fullring import ledger
from fullring.game import BrokenInvariant, Refusal
from fullring.ledger.books import MAX_ISSUED
from fullring.ledger.statement import entries
from fullring.money import MINT, Posting, wallet
from fullring.store import Database

pytestmark = pytest.mark.rule("A5")

ACCOUNTS = st.sampled_from([MINT, wallet("a"), wallet("b"), wallet("c")])


def transfer(database, key, *posting):
    try:
        database.write_now(lambda connection: ledger.transfer(connection, Posting(*posting, "test"), 0, str(key)))
    except Refusal as refusal:
        return refusal.code
    return None


def balance(database, account, currency="chips"):
    return database.read_now(lambda connection: ledger.balances(connection, account))[currency]


@settings(max_examples=30, derandomize=True, deadline=None)
@given(st.lists(st.tuples(st.integers(0, 15), ACCOUNTS, ACCOUNTS, st.integers(1, 100)), max_size=25))
def test_the_books_follow_a_plain_model(transfers):
    model, used = dict.fromkeys([MINT, wallet("a"), wallet("b"), wallet("c")], 0), set()
    with Database.in_memory() as database:
        for key, source, target, amount in transfers:
            short = source != MINT and model[source] < amount
            expected = "repeated" if key in used else "insufficient-funds" if short else None
            assert transfer(database, key, source, target, amount, "chips") == expected
            if expected is None:
                used.add(key)
                model[source] -= amount
                model[target] += amount
        assert {account: balance(database, account) for account in model} == model
        assert database.read_now(lambda connection: list(ledger.check_books(connection, {}))) == []


@pytest.mark.rule("A6")
def test_practice_chips_are_refilled_and_kept_apart():
    with Database.in_memory() as database:
        transfer(database, 1, MINT, wallet("a"), 30, "practice")
        assert transfer(database, 2, wallet("a"), wallet("b"), 100, "practice") is None
        assert [balance(database, name, "practice") for name in (wallet("a"), wallet("b"), MINT)] == [0, 100, -100]
        assert balance(database, wallet("b")) == 0


def test_no_more_is_issued_than_a_browser_can_count():
    with Database.in_memory() as database:
        assert transfer(database, 1, MINT, wallet("a"), MAX_ISSUED, "chips") is None
        assert transfer(database, 2, MINT, wallet("a"), 1, "chips") == "too-much-issued"


def test_a_posting_of_nothing_or_less_is_a_bug():
    with Database.in_memory() as database, pytest.raises(BrokenInvariant):
        transfer(database, 1, MINT, wallet("a"), -5, "chips")


@pytest.mark.rule("A6")
def test_a_statement_pages_through_both_sides_of_an_account():
    with Database.in_memory() as database:
        for key, amount in enumerate([50, -1, 2, -3, 4]):
            sides = (MINT, wallet("a")) if amount > 0 else (wallet("a"), MINT)
            transfer(database, key, *sides, abs(amount), "chips")
        first = database.read_now(lambda c: entries(c, wallet("a"), "chips", range(2**53), 3))
        rest = database.read_now(lambda c: entries(c, wallet("a"), "chips", range(first[-1].id), 3))
        assert [[entry.amount for entry in page] for page in (first, rest)] == [[4, -3, 2], [-1, 50]]
