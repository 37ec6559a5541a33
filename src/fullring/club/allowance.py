"""A rate limit that allows bursts."""


class Allowance:
    __slots__ = ("_at", "_burst", "_per_ms", "left")

    def __init__(self, burst: int, per_second: float) -> None:
        self._burst, self._per_ms = burst, per_second / 1000
        self.left, self._at = float(burst), 0

    def covers(self, now: int, cost: int = 1) -> bool:
        self.left, self._at = min(self._burst, self.left + max(0, now - self._at) * self._per_ms), now
        return self.left >= cost

    def spend(self, cost: int = 1) -> None:
        self.left -= cost
