import pytest

from tests.floor.club_night import ClubNight


@pytest.fixture
def night():
    """The books, and every recorded hand, are audited after the test."""
    made = []

    def make(*players, **options):
        made.append(ClubNight(*players, **options))
        return made[-1]

    yield make
    for room in made:
        assert room.world.room.faults == 0
        room.world.check_books()
