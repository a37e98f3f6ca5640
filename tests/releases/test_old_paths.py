"""An old path gives the very object that its new path gives, and only outsiders use it."""

import ast
import re
import subprocess
import sys
import tomllib
from importlib import import_module
from pkgutil import resolve_name

import pytest

from tests.support.program import ROOT, environment

MOVED = tomllib.loads((ROOT / "bot/released/moved.toml").read_text(encoding="utf-8"))
# Old modules whose paths are now folders'.
FOLDERS = {old for old in MOVED["modules"] if (ROOT / old.replace(".", "/")).is_dir()}
GONE = MOVED["modules"].keys() - FOLDERS
# These are about the old paths.
EXEMPT = ("bot/released/moved.toml", "tests/releases/", "tests/data/make_format_7.py")


def test_an_old_module_is_the_new_module():
    for old in GONE:
        assert import_module(old) is import_module(MOVED["modules"][old])


def test_a_folder_that_was_a_module_gives_that_modules_names():
    for old in FOLDERS:
        folder, module = import_module(old), import_module(MOVED["modules"][old])
        for name, value in vars(module).items():
            if getattr(value, "__module__", None) == module.__name__:
                assert getattr(folder, name) is value


def test_a_name_that_left_its_module_is_the_object_at_its_new_home():
    for old, new in MOVED["names"].items():
        assert resolve_name(old) is resolve_name(new)


@pytest.mark.parametrize("old", ["bot.engine.table", "bot.casino.dealer", "handlers.chores"])
def test_a_name_that_never_was_is_still_missing(old):
    assert not hasattr(import_module(old), "never_there")


def test_old_paths_work_as_a_programs_first_imports():
    program = (
        "import storage.facts; from bot.engine.table import Table; from bot.casino import dealer;"
        "print(storage.facts.__name__, Table.__module__, dealer.change_unseen.__name__)"
    )
    printed = subprocess.check_output(
        [sys.executable, "-c", program], env=environment({"pythonpath": ROOT}), text=True
    )
    assert printed.split() == ["storage.key_values", "bot.engine.table.state", "change_unseen"]


def old_paths_in(text, python):
    found = {
        path.removesuffix(".py").replace("/", ".")
        for path in re.findall(r"\b(?:bot|handlers|storage)(?:/\w+)+\.py", text)
    } & MOVED["modules"].keys()
    dotted = re.findall(r"\b(?:bot|handlers|storage)(?:\.\w+)+", text)
    for node in ast.walk(ast.parse(text)) if python else ():
        if isinstance(node, ast.ImportFrom):
            dotted += [f"{node.module}.{alias.name}" for alias in node.names]
    return found | set(filter(_is_old, dotted))


def _is_old(path):
    parts = path.split(".")
    for length in range(2, len(parts) + 1):
        module, name = ".".join(parts[: length - 1]), parts[length - 1]
        if f"{module}.{name}" in GONE or f"{module}:{name}" in MOVED["names"]:
            return True
        if module in FOLDERS and not ROOT.joinpath(*parts[:length]).with_suffix(".py").exists():
            return True
    return False


@pytest.mark.parametrize(
    "line",
    [
        "import handlers.api",
        "from bot.casino import session, dealer",
        "from bot.casino.dealer import show",
        "from bot.engine.table import Table",
        "from handlers.jobs.schedule import Chores",
        "patch('storage.facts.save')",
        "# See bot/engine/table.py.",
    ],
)
def test_the_search_for_old_paths_finds_one(line):
    assert old_paths_in(line, python=True)


def test_the_projects_code_tests_and_docs_use_no_old_path():
    folders = ("bot", "handlers", "storage", "tests", "docs", "deploy")
    files = [*ROOT.iterdir(), *(path for folder in folders for path in (ROOT / folder).rglob("*"))]
    kinds = (".py", ".md", ".toml", ".ftl", ".sql", ".html", ".js", ".service", ".yaml")
    found = {
        name: old
        for path in files
        if (path.suffix in kinds or path.name in ("Makefile", "Dockerfile"))
        and not (name := path.relative_to(ROOT).as_posix()).startswith(EXEMPT)
        and (old := old_paths_in(path.read_text(encoding="utf-8"), path.suffix == ".py"))
    }
    assert found == {}
