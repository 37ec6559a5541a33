"""Why an action was refused (H10)."""

from __future__ import annotations

from typing import Final

_MESSAGES: Final = {
    "hand-over": "the betting is over: nobody is to act",
    "raise-not-allowed": "no bet or raise is allowed here: fold, or call for {to_call}",
    "raise-too-small": "{amount} is too little: bet or raise to between {min} and {max}",
    "raise-too-large": "{amount} is too much: bet or raise to between {min} and {max}",
    "raise-not-whole": "chips are whole numbers: bet or raise to between {min} and {max}",
    "betting-open": "the betting is still open: position {actor} is to act",
    "already-settled": "the hand is paid out already",
}


class IllegalAction(ValueError):
    """The rules do not allow this now, and nothing has changed. `code` is stable; `params` fill its message."""

    def __init__(self, code: str, params: dict[str, int] | None = None) -> None:
        super().__init__(code, params)
        self.code = code
        self.params = params or {}

    def __str__(self) -> str:
        return _MESSAGES[self.code].format_map(self.params)
