"""What is dealt next: the rotation of games by orbit, and bomb pots (C16)."""

from msgspec import Struct, structs

from fullring.cash.house_rules import BombPots, Game
from fullring.cash.settings import CashSettings
from fullring.table.views import Stakes


class Programme(Struct, omit_defaults=True):
    game: int = 0
    """Its place among the table's games."""
    orbit_hands: int = 0
    """Ordinary hands of this game so far."""
    since_bomb_pot: int = 0
    bomb_pot_called: bool = False
    bomb_button: int = -1

    def current(self, settings: CashSettings) -> Game:
        return settings.games()[self.game]

    def bomb_pot_due(self, settings: CashSettings) -> BombPots | None:
        bombs = settings.bomb_pots
        return bombs if bombs and (self.bomb_pot_called or 0 < bombs.every <= self.since_bomb_pot + 1) else None

    def deal_bomb_pot(self, settings: CashSettings, bombs: BombPots) -> Stakes:
        self.since_bomb_pot, self.bomb_pot_called = 0, False
        stakes, least = settings.stakes(self.current(settings)), settings.big_blind
        return structs.replace(stakes, small_blind=0, big_blind=0, ante=bombs.ante, big_blind_ante=False, min_bet=least)

    def deal_hand(self, settings: CashSettings, players: int) -> Stakes:
        if self.orbit_hands >= players:
            self.game, self.orbit_hands = (self.game + 1) % len(settings.games()), 0
        self.orbit_hands += 1
        self.since_bomb_pot += 1
        return settings.stakes(self.current(settings))
