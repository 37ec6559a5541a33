"""Seasons and missions (F11), and bonus campaigns (A7). Functions work inside their caller's transaction."""
