"""The wheel declares ranges, and deploy/requirements.txt has exact versions within them."""

import tomllib
from importlib.metadata import requires

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.support.program import ROOT

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
LINES = (ROOT / "deploy" / "requirements.txt").read_text().splitlines()
PINS = [Requirement(line) for line in LINES if not line.startswith("#")]


def applying(requirements, **environment):
    return [each for each in requirements if not each.marker or each.marker.evaluate(environment)]


def pinned(**environment):
    """Versions by the package's name."""
    versions = {}
    for pin in applying(PINS, **environment):
        (specifier,) = pin.specifier
        assert specifier.operator == "=="
        assert pin.name not in versions
        versions[pin.name] = specifier.version
    return versions


@pytest.mark.parametrize("python", ["3.11", "3.12", "3.13", "3.14", "3.15"])
def test_the_pins_satisfy_the_ranges(python):
    environment = {"python_version": python, "python_full_version": f"{python}.0"}
    versions = pinned(**environment)
    declared = PROJECT["dependencies"] + PROJECT["optional-dependencies"]["dev"]
    for wanted in applying(map(Requirement, declared), **environment):
        assert versions[canonicalize_name(wanted.name)] in wanted.specifier, wanted


def test_what_a_pinned_package_needs_is_pinned_too():
    versions = pinned()
    for name in versions:
        for needed in applying(map(Requirement, requires(name) or []), extra=""):
            assert canonicalize_name(needed.name) in versions, f"{name} needs {needed}"
