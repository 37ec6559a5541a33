"""scripts/run: installs the checkout's wheel into .venv-room and becomes `fullring serve`."""

import os
import sys
from pathlib import Path
from typing import NoReturn

from environment import ROOT, Environment, fingerprint, is_compiled, locked, refresh, run_script, say


def install(room: Environment, wheel: Path) -> None:
    room.pip("install", "--no-deps", "--force-reinstall", wheel)
    if not is_compiled(wheel):
        say("Found no C compiler with Python's headers, so the engine runs uncompiled: the same game, but slower.")


def main() -> NoReturn:
    room = Environment(ROOT / ".venv-room")
    with locked("room"):
        room.create()
        room.require("run", "the libraries")
        wheel = room.wheel()
        refresh(room.path / "wheel.stamp", fingerprint([wheel]), lambda: install(room, wheel))
    fullring = room.bin / "fullring"
    os.environ.setdefault("FULLRING_DATA", str(ROOT / "data"))
    os.execv(fullring, [fullring, "serve", *sys.argv[1:]])


if __name__ == "__main__":
    run_script(main)
