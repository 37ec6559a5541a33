"""PokerStars text, which most trackers load."""
