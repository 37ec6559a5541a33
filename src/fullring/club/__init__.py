"""The club around the games: who may come in, the lobby, and chat."""

from fullring.club.club import KINDS, Club

__all__ = ["KINDS", "Club"]
