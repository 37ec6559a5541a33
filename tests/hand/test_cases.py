"""The worked examples of the rulebook, step by step."""

import json
from pathlib import Path

import pytest

from fullring import Hand, Rules

CASES = json.loads(Path(__file__).with_name("cases.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize(
    "case", [pytest.param(case, id=case["name"], marks=pytest.mark.rule(*case["rules"])) for case in CASES]
)
def test_worked_example(case):
    hand = Hand(Rules(**case["settings"]), case["stacks"], deck=case["deck"])
    for step in case["steps"]:
        asked = {name: getattr(hand, name) for name in ("actor", "to_call", "min_raise_to", "max_raise_to")}
        assert {**asked, "does": step["does"]} == step
        if isinstance(step["does"], int):
            hand.raise_to(step["does"])
        else:
            getattr(hand, step["does"])()
    assert hand.actor is None
    assert hand.stacks == case["stacks_after"]
