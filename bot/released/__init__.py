"""Keeps released import paths working. `moved.toml` says where each has gone."""

import sys
import tomllib
from functools import partial
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from pathlib import Path
from pkgutil import resolve_name
from types import ModuleType
from typing import Any

_MOVED = tomllib.loads(Path(__file__).with_name("moved.toml").read_text(encoding="utf-8"))
_LOST_NAMES = {name.partition(":")[0] for name in _MOVED["names"]}


class _Importer(SourceFileLoader):
    @classmethod
    def find_spec(cls, name: str, path: Any = None, _: object = None) -> ModuleSpec | None:
        if name not in _MOVED["modules"] and name not in _LOST_NAMES:
            return None
        spec = PathFinder.find_spec(name, path) or ModuleSpec(name, None)
        spec.loader = cls(name, spec.origin or "")
        return spec

    def exec_module(self, module: ModuleType) -> None:
        if self.path:
            vars(module)["__getattr__"] = partial(_lost_name, self.name)
            super().exec_module(module)
        else:
            sys.modules[self.name] = import_module(_MOVED["modules"][self.name])


def _lost_name(module: str, name: str) -> object:
    if home := _MOVED["names"].get(f"{module}:{name}"):
        return resolve_name(home)
    # A module whose path is now a folder's.
    if module in _MOVED["modules"] and not name.startswith("__"):
        return getattr(import_module(_MOVED["modules"][module]), name)
    raise AttributeError(f"module {module!r} has no attribute {name!r}")


sys.meta_path.insert(0, _Importer)
