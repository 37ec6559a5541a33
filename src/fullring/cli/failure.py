"""How a command turns down bad input: one line on standard error, and no traceback."""

from collections.abc import Iterator
from contextlib import contextmanager


class Failure(Exception):
    pass


@contextmanager
def failing_on(*kinds: type[Exception]) -> Iterator[None]:
    """For exceptions whose messages are written for people."""
    try:
        yield
    except kinds as error:
        raise Failure(error) from None
