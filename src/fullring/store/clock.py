"""The real time, as everything is stamped with it. Games are handed theirs, and never read this."""

import time


def wall_clock() -> int:
    """Milliseconds since the epoch."""
    return time.time_ns() // 1_000_000
