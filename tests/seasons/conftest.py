import pytest

from fullring.simulation import World
from tests.seasons.league import League
from tests.tournament.conftest import arena  # noqa: F401


@pytest.fixture
def league():
    made = League(World(seed=1), A=["Friday"], B=["Friday"])
    yield made
    made.world.check_books()
