"""Finished hands, rounds and tournaments: what is worked out from them, and how they are found again."""
