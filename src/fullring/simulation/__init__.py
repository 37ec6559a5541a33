"""The real room and a real database, in simulated time and from one seed."""

from fullring.simulation.night import Night, Tally
from fullring.simulation.patron import Patron
from fullring.simulation.world import World

__all__ = ["Night", "Patron", "Tally", "World"]
