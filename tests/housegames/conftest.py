import pytest

from tests.housegames.casino import Casino, stack_the_deck


@pytest.fixture
def casino(monkeypatch):
    """`cards` are the dealer's, the board and each seat's, between spaces. The books are audited after the test."""
    made = []

    def make(game, cards="", **options):
        if cards:
            stack_the_deck(monkeypatch, *cards.split())
        made.append(Casino(game, **options))
        return made[-1]

    yield make
    for table in made:
        table.world.check_books()
