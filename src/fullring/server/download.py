"""A file that is written while it is sent."""

from collections.abc import AsyncGenerator, AsyncIterator

from litestar.background_tasks import BackgroundTask
from litestar.response import Stream


def saved_as(name: str) -> dict[str, str]:
    return {"content-disposition": f'attachment; filename="{name}"'}


async def download(pieces: AsyncGenerator[str | bytes], name: str, media_type: str) -> Stream:
    """The first piece is awaited here, while a refusal can still be the reply."""
    first = await anext(pieces, b"")

    async def whole() -> AsyncIterator[str | bytes]:
        yield first
        async for piece in pieces:
            yield piece

    async def close() -> None:
        await pieces.aclose()

    return Stream(whole(), media_type=media_type, headers=saved_as(name), background=BackgroundTask(close))
