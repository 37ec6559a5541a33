"""Fullring's poker engine as a library. Importing it loads no server code."""

from importlib import import_module
from typing import TYPE_CHECKING

from fullring.cards import equity, evaluate
from fullring.hand import Hand, IllegalAction, Rules

__all__ = ["Hand", "IllegalAction", "Rules", "equity", "evaluate", "evaluate_many", "icm"]

if TYPE_CHECKING:
    from fullring.cards.batch import evaluate_many
    from fullring.money.icm import icm
else:
    # These bring NumPy and msgspec, which take longer to load than the whole engine.
    _ON_FIRST_USE = {"evaluate_many": "fullring.cards.batch", "icm": "fullring.money.icm"}

    def __getattr__(name: str) -> object:
        if name not in _ON_FIRST_USE:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        globals()[name] = getattr(import_module(_ON_FIRST_USE[name]), name)
        return globals()[name]

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
