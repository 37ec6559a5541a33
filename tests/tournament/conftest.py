import pytest

from tests.tournament.arena import Arena, rig


@pytest.fixture
def arena(monkeypatch):
    """Makes tournaments with rigged deals. With `players` it has begun. The books are audited after the test."""
    made = []

    def make(players="", rigged=True, form=None, **settings):
        made.append(event := Arena(**settings))
        if rigged:
            rig(monkeypatch, event)
        if players:
            event.register(players, **form or {})
            event.begin()
        return event

    yield make
    for event in made:
        assert event.world.room.faults == 0
        event.world.check_books()
