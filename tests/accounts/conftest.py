import pytest

from fullring.accounts import find_member, joining, setup_token
from fullring.accounts.invitations import invite
from fullring.protocol.api_people import JoinRoom, SetUp
from fullring.protocol.api_staff import Invite
from fullring.store import Database


@pytest.fixture
def run():
    """`run(function, ...)` calls it in a transaction of its own."""
    with Database.in_memory() as database:
        yield lambda function, *args: database.write_now(lambda connection: function(connection, *args))


@pytest.fixture
def owner(run):
    form = SetUp(run(setup_token, 0), "Olive", "unused")
    return run(find_member, run(joining.set_up, form, "hash", 0))


@pytest.fixture
def guest(run, owner):
    token = run(invite, owner, Invite(), "", 0).token
    return lambda nickname: run(find_member, run(joining.join, JoinRoom(token, nickname, True), 0).player)
