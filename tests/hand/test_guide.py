"""The examples of docs/library.md."""

import doctest
import re
import shlex
import subprocess
from pathlib import Path

import pytest

from tests.room_process import FULLRING

GUIDE = Path(__file__).parents[2] / "docs" / "library.md"
COMMANDS = re.findall(r"^\$ fullring ([^\n]*)\n(.*?)^```", GUIDE.read_text(encoding="utf-8"), re.MULTILINE | re.DOTALL)


def test_the_python_examples():
    failed, attempted = doctest.testfile(str(GUIDE), module_relative=False, encoding="utf-8")
    assert (failed, attempted > 0) == (0, True)


@pytest.mark.parametrize("name", ["equity", "icm"])
def test_the_commands(name):
    [(line, output)] = [example for example in COMMANDS if example[0].startswith(name)]
    assert subprocess.check_output([FULLRING, *shlex.split(line)], encoding="utf-8") == output
