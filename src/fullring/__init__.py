"""Fullring's poker engine as a library. Importing it loads no server code."""

from fullring.cards import equity, evaluate
from fullring.hand import Hand, IllegalAction, Rules

__all__ = ["Hand", "IllegalAction", "Rules", "equity", "evaluate"]
