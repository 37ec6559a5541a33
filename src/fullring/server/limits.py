"""Rate limits. A whole club may share one address, so those by address are wide, and those on guessing are not."""

import math
from collections import OrderedDict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from ipaddress import IPv6Address, ip_network

from fullring.accounts.names import name_key
from fullring.accounts.tokens import token_hash
from fullring.game import Refusal
from fullring.server.reach import as_address

MAX_BODY_BYTES = 192 * 1024
MOST_KEYS = 50_000


class Allowance:
    """For each key, `burst` uses at once, and then one more every `every` milliseconds."""

    def __init__(self, now: Callable[[], int], burst: int, every: int, code: str = "too-fast") -> None:
        self._now, self._burst, self._every, self._code = now, burst, every, code
        self._full_at = OrderedDict[str, int]()

    def check(self, key: str) -> None:
        wait = self._full_at.get(key, 0) - self._now() - (self._burst - 1) * self._every
        if wait > 0:
            raise Refusal(self._code, seconds=math.ceil(wait / 1000))

    def take(self, key: str) -> None:
        self.check(key)
        self._full_at[key] = max(self._full_at.pop(key, 0), self._now()) + self._every
        if len(self._full_at) > MOST_KEYS:
            self._full_at.popitem(last=False)

    def give_back(self, key: str) -> None:
        if key in self._full_at:
            self._full_at[key] -= self._every


def network(address: str) -> str:
    """One IPv6 subscriber has a whole /64 to choose addresses from."""
    parsed = as_address(address)
    return str(ip_network((int(parsed), 64), strict=False)) if isinstance(parsed, IPv6Address) else address


class Limits:
    def __init__(self, now: Callable[[], int]) -> None:
        self.members = Allowance(now, burst=600, every=20)
        self.strangers = Allowance(now, burst=1200, every=20)
        self.joins = Allowance(now, burst=200, every=5_000)
        self.tables = Allowance(now, burst=20, every=3_000)
        self.chip_requests = Allowance(now, burst=10, every=30_000)
        self.hashes = Allowance(now, burst=150, every=1_000)
        self._guesses_here = Allowance(now, burst=8, every=60_000, code="too-many-guesses")
        self._guesses_anywhere = Allowance(now, burst=40, every=30_000, code="too-many-guesses")

    @contextmanager
    def guess(self, address: str, nickname: str) -> Iterator[None]:
        """Around the check of a password. It counts from the start, as guesses may come all at once."""
        account = token_hash(name_key(nickname))
        # One address runs out long before the account does, so it cannot lock the real player out.
        counts = [(self._guesses_here, f"{network(address)} {account}"), (self._guesses_anywhere, account)]
        for allowance, key in counts:
            allowance.check(key)
        self.hashes.take(network(address))
        for allowance, key in counts:
            allowance.take(key)
        yield
        for allowance, key in counts:
            allowance.give_back(key)
