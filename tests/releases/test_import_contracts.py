"""No folder is outside the import contracts of pyproject.toml."""

import re
import shutil
import subprocess
import sys

from tests.support.program import ROOT, environment

PACKAGES = ("bot", "handlers", "storage")
LINT = "from importlinter.cli import lint_imports_command; lint_imports_command()"


def forbidden_in(module):
    """One import for each contract that binds the module."""
    yield "bot.__main__" if module.startswith("bot.released") else "bot.released.wrappers"
    if not module.startswith("handlers"):
        yield "telegram"
    if not module.startswith("storage"):
        yield "sqlite3"
    if module.startswith("bot.engine"):
        yield "random"


def test_a_forbidden_import_in_any_folder_fails_the_lint(tmp_path):
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    for package in PACKAGES:
        shutil.copytree(ROOT / package, tmp_path / package)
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

    done = subprocess.run(
        [sys.executable, "-c", LINT, "--no-cache"],
        cwd=tmp_path,
        env=environment({"columns": 200}),
        capture_output=True,
        text=True,
    )
    assert done.returncode == 1
    assert ("bot.engine.table.planted", "random") in planted
    assert planted - set(re.findall(r"(\S+) -> (\S+)", done.stdout)) == set()
