"""A sign of life on a terminal during long work."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rich.progress import Progress


def progress_bar() -> "Progress":
    from rich.console import Console
    from rich.progress import Progress

    return Progress(console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty())


@contextmanager
def working(what: str) -> Iterator[None]:
    """For work that has no steps to count."""
    with progress_bar() as bar:
        bar.add_task(what, total=None)
        yield
