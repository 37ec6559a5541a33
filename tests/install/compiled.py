"""A pytest plug-in (`-p tests.install.compiled`): every test fails unless the engine under test is compiled."""

import importlib
from importlib.machinery import ExtensionFileLoader
from pathlib import Path

import pytest

from scripts.tooling.wheel_hook import engine_modules

SRC = Path(__file__).parents[2] / "src"


@pytest.fixture(scope="session", autouse=True)
def compiled_engine():
    names = [".".join(file.with_suffix("").parts) for file in engine_modules(SRC)]
    assert {"fullring.cards.evaluation", "fullring.hand.hand"} <= set(names)
    uncompiled = [
        name for name in names if not isinstance(importlib.import_module(name).__loader__, ExtensionFileLoader)
    ]
    assert uncompiled == []
