"""Seasons, leaderboards and missions (F11)."""
