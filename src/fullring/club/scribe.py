"""The program that `Histories` asks to write and read hands."""

from msgspec import json

from fullring.archive import scribe
from fullring.club.child import assist


def _answer(line: bytes) -> bytes:
    order = json.decode(line, type=scribe.Write | bytes)
    return json.encode(scribe.write(order) if isinstance(order, scribe.Write) else scribe.read(order))


if __name__ == "__main__":
    assist(_answer)
