"""The betting limits, as data (H11, H12, H15)."""

from __future__ import annotations

from typing import Final


class Limit:
    def __init__(self, name: str, fixed_steps: bool = False, up_to_pot: bool = False) -> None:
        self.name: Final = name
        self.fixed_steps: Final = fixed_steps  # every bet is one step, and a round has only so many
        self.up_to_pot: Final = up_to_pot

    def __repr__(self) -> str:
        return f"<Limit {self.name}>"


LIMITS: Final[dict[str, Limit]] = {
    limit.name: limit
    for limit in (Limit("no-limit"), Limit("pot-limit", up_to_pot=True), Limit("fixed-limit", fixed_steps=True))
}
