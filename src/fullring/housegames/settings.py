"""What the host chooses for a house game. Pay tables are to one, from the best row down."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from fullring.game import Refusal

GameName = Literal["casino-holdem", "texas-switch"]
MOST_PAY = 10_000
Pay = Annotated[int, Meta(ge=0, le=MOST_PAY)]
Limit = Annotated[int, Meta(ge=1, le=10**7)]


class CasinoHoldemPays(Struct, frozen=True, forbid_unknown_fields=True, tag_field="game", tag="casino-holdem"):
    ante: Annotated[tuple[Pay, ...], Meta(min_length=6, max_length=6)] = (100, 20, 10, 3, 2, 1)
    """Royal flush, straight flush, four of a kind, full house, flush, anything less."""
    aa: Annotated[tuple[Pay, ...], Meta(min_length=2, max_length=2)] = (25, 7)
    """A flush or better; a pair of aces up to a straight."""


class TexasSwitchPays(Struct, frozen=True, forbid_unknown_fields=True, tag_field="game", tag="texas-switch"):
    ante_bonus: Annotated[tuple[Pay, ...], Meta(min_length=4, max_length=4)] = (100, 20, 10, 2)
    """Royal flush, straight flush, four of a kind, full house."""
    bonus: Annotated[tuple[Pay, ...], Meta(min_length=7, max_length=7)] = (50, 40, 20, 7, 6, 4, 3)
    """The same four, then flush, straight, three of a kind."""


Pays = CasinoHoldemPays | TexasSwitchPays


class HouseGameRules(Struct, frozen=True, forbid_unknown_fields=True):
    pays: Pays
    least: Limit = 10
    most: Limit = 10_000
    """For the ante and for the side bet, in the smallest unit."""
    open: bool = True
    hints: bool = True

    def check(self) -> None:
        if self.least > self.most:
            raise Refusal("limits-crossed", field="most", least=self.least)
        for name in self.pays.__struct_fields__:
            table = getattr(self.pays, name)
            if list(table) != sorted(table, reverse=True):
                raise Refusal("pay-table-rises", field=f"pays.{name}")


DEFAULT_RULES: dict[GameName, HouseGameRules] = {
    "casino-holdem": HouseGameRules(CasinoHoldemPays()),
    "texas-switch": HouseGameRules(TexasSwitchPays()),
}
