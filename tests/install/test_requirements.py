"""The scripts install the pins without resolving, so the pins must cover pyproject.toml."""

import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parents[2]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())
RUN, BUILD = PROJECT["project"]["dependencies"], PROJECT["build-system"]["requires"]
WANTED = {"run": RUN, "build": BUILD, "dev": RUN + BUILD + PROJECT["dependency-groups"]["dev"]}


def pins(name):
    """Each line parses as a requirement with one exact version, so none is an index option or an address."""
    lines = (ROOT / "requirements" / f"{name}.txt").read_text().splitlines()
    requirements = [Requirement(line) for line in lines if not line.startswith("#")]
    assert all([bound.operator for bound in pin.specifier] == ["=="] for pin in requirements)
    return {(pin.name, str(pin.specifier).removeprefix("==")) for pin in requirements}


@pytest.mark.parametrize("name", WANTED)
def test_the_pins_meet_what_the_project_asks_for(name):
    pinned = pins(name)
    for wanted in map(Requirement, WANTED[name]):
        versions = [version for package, version in pinned if package == canonicalize_name(wanted.name)]
        assert versions, f"{wanted} has no pin: run scripts/pin"
        assert all(version in wanted.specifier for version in versions), f"{wanted} is not met: run scripts/pin"


def test_users_get_the_versions_that_are_tested():
    assert pins("run") | pins("build") <= pins("dev")
