"""Long work gets a process of its own, so that no hand in the room waits for it."""

import asyncio
import sys
from asyncio.subprocess import PIPE
from collections.abc import Callable, Sequence
from typing import cast

LONGEST_LINE = 2**20


def program(module: str) -> tuple[str, ...]:
    return sys.executable, "-P", "-m", module


async def ask(command: Sequence[str], question: bytes, hear: Callable[[bytes], None] = lambda _: None) -> bytes:
    """The last line of the child's answer. `hear` gets each line as it comes. Cancelling this ends the child."""
    child = await asyncio.create_subprocess_exec(*command, stdin=PIPE, stdout=PIPE, stderr=PIPE, limit=LONGEST_LINE)
    stdin = cast(asyncio.StreamWriter, child.stdin)
    stdout, stderr = cast(asyncio.StreamReader, child.stdout), cast(asyncio.StreamReader, child.stderr)
    complaint, line = asyncio.create_task(stderr.read()), b""
    try:
        stdin.write(question)
        stdin.close()
        async for line in stdout:
            hear(line)
        if await child.wait():
            raise ChildProcessError((await complaint).decode(errors="replace")[-1000:])
    finally:
        complaint.cancel()
        if child.returncode is None:
            child.kill()
            await child.wait()
    return line
