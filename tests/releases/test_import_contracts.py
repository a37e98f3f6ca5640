"""No folder is outside the import contracts of pyproject.toml."""

import ast
import inspect
import re
import shutil
import subprocess
import sys
from pkgutil import resolve_name

import pytest

from tests.support.program import ROOT, environment

PACKAGES = ("bot", "handlers", "storage")
LINT = "from importlinter.cli import lint_imports_command; lint_imports_command()"
QUERYING = re.compile(r"(\.sql|database\.(read\w*|write))$")


def forbidden_in(module):
    """One import for each contract that binds the module."""
    yield "bot.__main__"
    if not module.startswith("handlers"):
        yield "telegram"
    if not module.startswith("storage"):
        yield "sqlite3"
    if module.startswith("bot.engine"):
        yield "random"


@pytest.fixture
def copy_of_the_source(tmp_path):
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    for package in PACKAGES:
        shutil.copytree(ROOT / package, tmp_path / package)
    return tmp_path


def refused_imports(folder):
    done = subprocess.run(
        [sys.executable, "-c", LINT, "--no-cache"],
        cwd=folder,
        env=environment({"columns": 200}),
        capture_output=True,
        text=True,
    )
    assert done.returncode == 1
    return set(re.findall(r"(\S+) -> (\S+)", done.stdout))


def test_a_forbidden_import_in_any_folder_fails_the_lint(copy_of_the_source, tmp_path):
    folders = {path.parent for path in tmp_path.rglob("*.py")} - {tmp_path / "bot"}
    # `bot` is not one layer, so each module directly in it needs a place of its own.
    files = [*tmp_path.glob("bot/[a-z]*.py"), *(folder / "planted.py" for folder in folders)]
    planted = set()
    for path in files:
        module = ".".join(path.relative_to(tmp_path).with_suffix("").parts)
        with path.open("a") as source:
            for imported in forbidden_in(module):
                print(f"import {imported}", file=source)
                planted.add((module, imported))

    assert ("bot.engine.table.planted", "random") in planted
    assert planted - refused_imports(tmp_path) == set()


@pytest.mark.parametrize(
    ("importer", "imported"),
    [
        ("bot.casino.table.planted", "bot.casino.chats.options"),
        ("bot.casino.players.planted", "bot.casino.table.banks"),
        ("bot.views.table.planted", "bot.views.screens.menu"),
        ("handlers.client.planted", "handlers.delivery.pacing"),
    ],
)
def test_an_import_against_the_order_of_sibling_folders_fails_the_lint(
    copy_of_the_source, importer, imported
):
    hidden_in_a_function = f"def function():\n    import {imported}\n"
    (copy_of_the_source / f"{importer.replace('.', '/')}.py").write_text(hidden_in_a_function)
    assert (importer, imported) in refused_imports(copy_of_the_source)


def database_work_in(source):
    """Whatever takes more than a type from `storage`, or reaches for a connection."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (each.name for each in node.names if each.name.startswith("storage"))
        elif isinstance(node, ast.ImportFrom) and node.module.startswith("storage"):
            names = [f"{node.module}.{each.name}" for each in node.names]
            yield from (
                name
                for name in names
                if not inspect.isclass(resolve_name(name)) or name.startswith("storage.database")
            )
        elif isinstance(node, ast.Attribute) and QUERYING.search(ast.unparse(node)):
            yield ast.unparse(node)


@pytest.mark.parametrize(
    "line",
    [
        "import storage.tables",
        "from storage import tables",
        "from storage.tables import by_id",
        "from storage.database import Sql",
        "request.do(lambda visit: use(visit.sql))",
        "self._casino.database.read(query)",
    ],
)
def test_the_search_for_database_work_finds_it(line):
    assert list(database_work_in(line))


def test_handlers_run_no_queries():
    found = {
        (path.relative_to(ROOT).as_posix(), work)
        for path in ROOT.glob("handlers/**/*.py")
        for work in database_work_in(path.read_text(encoding="utf-8"))
    }
    # The backup job copies and checks whole files.
    assert found <= {("handlers/jobs/backups.py", f"storage.{n}") for n in ("backups", "schema")}
