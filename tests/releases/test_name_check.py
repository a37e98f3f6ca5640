"""The check of released names fails when it should."""

import re
import shutil
import subprocess
import sys
from pathlib import Path
from types import ModuleType

import griffe
import pytest

from tests.released_names import PACKAGES, in_members
from tests.support.program import ROOT, environment

# A name to change throughout the source, and what the check must then say.
RENAMES = {
    "fit_chips": "bot.engine.betting.fit_chips is gone",
    "waiting_box": "bot.engine.table.Table.waiting_box is gone",
    "in_any_topic": "bot.casino.session.Visit.admit: argument in_any_topic has moved or is gone",
    "asked_all_in_at": "bot.engine.table.Seat.asked_all_in_at is gone",
    "behind_leader": "bot.casino.session.Contest.behind_leader is gone",
    "ask_for_new_message": "bot.casino.dealer.ask_for_new_message is gone",
}


@pytest.mark.skipif(not (ROOT / ".git").exists(), reason="the releases are read from git")
def test_renames_planted_in_a_copy_of_the_source_are_caught(tmp_path):
    for package in PACKAGES:
        shutil.copytree(ROOT / package, tmp_path / package)
    for path in tmp_path.rglob("*.py"):
        source = path.read_text(encoding="utf-8")
        renamed = re.sub(rf"\b({'|'.join(RENAMES)})\b", r"\1_renamed", source)
        path.write_text(renamed, encoding="utf-8")

    # The copy is the working folder, so it is imported ahead of the project.
    done = subprocess.run(
        [sys.executable, "-m", "tests.released_names"],
        cwd=tmp_path,
        env=environment({"pythonpath": ROOT}),
        capture_output=True,
        text=True,
    )
    assert done.stderr == ""
    assert done.returncode == 1
    assert set(RENAMES.values()) <= set(done.stdout.splitlines())


def problems(released, today):
    collection = griffe.ModulesCollection()
    old = griffe.visit("sample", Path("sample.py"), released, modules_collection=collection)
    old.lines_collection[old.filepath] = released.splitlines()
    collection["sample"] = old
    griffe.load_extensions().call("on_package", pkg=old, loader=None)
    new = ModuleType("sample")
    exec(today, vars(new))
    with pytest.MonkeyPatch.context() as patch:
        patch.setitem(sys.modules, "sample", new)
        return list(in_members(old, new))


TUPLE = "from typing import NamedTuple\nclass A(NamedTuple):\n a: int\n b: int\n"
RECORD = "from dataclasses import dataclass\n@dataclass\nclass A:\n a: int\n b: int\n"
# The released source, a piece of it, and what replaces that piece.
BREAKING = {
    "arguments swapped": ("def f(a, b): ...", "a, b", "b, a"),
    "argument added": ("def f(a): ...", "a)", "a, b)"),
    "argument dropped": ("def f(a, b=1): ...", ", b=1", ""),
    "default dropped": ("def f(a=1): ...", "=1", ""),
    "keyword renamed": ("def f(*, a=1): ...", "a=", "b="),
    "now by name only": ("def f(a, b): ...", "a,", "a, *,"),
    "now by place only": ("def f(a): ...", "a)", "a, /)"),
    "*args dropped": ("def f(a, *rest): ...", ", *rest", ""),
    "**kwargs dropped": ("def f(a, **rest): ...", ", **rest", ""),
    "now async": ("def f(): ...", "def", "async def"),
    "no longer async": ("async def f(): ...", "async ", ""),
    "property to method": ("class A:\n @property\n def a(self): ...", " @property\n", ""),
    "method to property": ("class A:\n def a(self): ...", " def", " @property\n def"),
    "static to method": (
        "class A:\n @staticmethod\n def a(): ...",
        "@staticmethod\n def a(",
        "def a(s",
    ),
    "special method dropped": ("class A:\n def __len__(self): ...", "__len__", "size"),
    "base dropped": ("class A:\n def a(self): ...\nclass B(A): ...", "B(A)", "B"),
    "error's base dropped": ("class A(Exception): ...\nclass B(A): ...", "B(A)", "B(Exception)"),
    "constructor added": ("class A: ...", "...", "\n def __init__(self, a): ..."),
    "attribute only read": ("class A:\n def __init__(self, x): self.a = x.a", "self.a", "self.b"),
    "tuple's fields swapped": (TUPLE, " a: int\n b: int", " b: int\n a: int"),
    "tuple's field added": (TUPLE, "b: int", "b: int\n c: int"),
    "no longer a tuple": (TUPLE, TUPLE, RECORD),
    "dataclass's fields swapped": (RECORD, " a: int\n b: int", " b: int\n a: int"),
    "re-export dropped": ("from math import pi as pi", "pi as pi", "e"),
    "hidden by a module": ("view = 1", "view = 1", "import math as view"),
}
HARMLESS = {
    "optional argument added": ("def f(a): ...", "a)", "a, b=1)"),
    "optional field added": (TUPLE, "b: int", "b: int\n c: int = 0"),
    "private name dropped": ("def _f(): ...", "_f", "_g"),
    "import dropped": ("from math import pi", "pi", "e"),
    "constant changed": ("LIMIT = 1", "1", "2"),
}


@pytest.mark.parametrize("change", BREAKING | HARMLESS)
def test_a_change_is_reported_only_if_it_breaks_a_program(change):
    released, old, new = (BREAKING | HARMLESS)[change]
    assert problems(released, released) == []
    assert bool(problems(released, released.replace(old, new))) == (change in BREAKING)
