"""The house bots. They get the parts that a player in their seat would, and nothing else (I3)."""

from fullring.bots.strategy import decide

NICKNAMES = ("Gutshot", "Kicker", "Cooler", "Rainbow", "Backdoor", "Rockets", "Broadway", "Overcard", "Wheel")

__all__ = ["NICKNAMES", "decide"]
