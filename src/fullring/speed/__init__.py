"""Speed Poker (C13): a pool of players, and a short-lived table for each hand."""
