"""Fails if a released Python name does not import from its old path or takes other arguments.

griffe lists each release's names from git. Today's are the real objects, reached the way an old
program would reach them, so the check follows `bot/released/moved.toml`. It cannot see what a name
does: constants, default values and results may change.
"""

import dis
import importlib
import inspect
import re
import subprocess
import sys
import tempfile
from pathlib import Path

import griffe

RELEASES = ("d47c70a", "93b774a")
PACKAGES = ("bot", "handlers", "storage")
_REPOSITORY = Path(__file__).parents[1]
_Kind = griffe.ParameterKind
_POSITIONAL = (_Kind.positional_only, _Kind.positional_or_keyword)


def broken_names(release):
    with tempfile.TemporaryDirectory() as folder:
        archive = subprocess.check_output(["git", "archive", release, *PACKAGES], cwd=_REPOSITORY)
        subprocess.run(["tar", "-x"], input=archive, cwd=folder, check=True)
        loader = griffe.GriffeLoader(search_paths=[folder], allow_inspection=False)
        packages = [loader.load(name, try_relative_path=False) for name in PACKAGES]
        return [problem for package in packages for problem in _in_module(package)]


def _in_module(old):
    try:
        module = importlib.import_module(old.path)
    except ImportError as error:
        yield f"{old.path}: {error}"
        return
    yield from in_members(old, module)


def in_members(old, new):
    """Compares griffe's picture of a module or a class with the real one."""
    for name, member in old.all_members.items():
        if not _is_public(old, member):
            continue
        # What a class inherits is compared like its own, since its bases may have changed.
        member = member.final_target if old.is_class and member.is_alias else member
        path = f"{old.path}.{name}"
        if not member.is_alias and member.is_module:
            yield from _in_module(member)
        elif not _has(new, name):
            yield f"{path} is gone"
        elif member.is_alias:
            continue
        elif member.is_class:
            yield from _in_class(member, getattr(new, name))
        elif member.is_function:
            yield from _in_function(path, member, new)
        elif _hides_a_value(member, inspect.getattr_static(new, name, None)):
            yield f"{path} is no longer a value"


def _is_public(owner, member):
    name = member.name
    if owner.is_class:
        special = name.endswith("__") and member.is_function and name != "__post_init__"
        return special or not name.startswith("_")
    # What a module imports is not its own, unless it says so with `__all__` or `x as x`.
    if member.is_alias and not member.is_exported:
        return bool(re.search(rf"\b{name} as {name}\b", owner.source))
    return not name.startswith("_")


def _hides_a_value(old, found):
    """A property that became a method, or a name that a new submodule has taken."""
    return inspect.ismodule(found) or ("property" in old.labels and inspect.isfunction(found))


def _in_class(old, new):
    yield from in_members(old, new)
    if any("NamedTuple" in str(base) for base in old.bases):
        fields = [
            griffe.Parameter(name, kind=_Kind.positional_or_keyword, default=field.value)
            for name, field in old.members.items()
            if field.is_attribute and "property" not in field.labels
        ]
        yield from _in_arguments(old.path, fields, new)
        if not hasattr(new, "_fields"):
            yield f"{old.path} is no longer a named tuple"
    elif not old.bases and "__init__" not in old.members:
        yield from _in_arguments(old.path, [], new)
    if inspect.isclass(new) and issubclass(new, Exception):
        for base in old.mro():
            home = importlib.import_module(base.module.path)
            if not issubclass(new, getattr(home, base.name, object)):
                yield f"{old.path} is no longer caught as {base.name}"


def _has(owner, name):
    """An instance's attribute counts if its class declares or assigns it."""
    return hasattr(owner, name) or any(
        name in inspect.get_annotations(each) or name in _assigned_in(each)
        for each in getattr(owner, "__mro__", ())
    )


def _assigned_in(cls):
    steps = dis.get_instructions(cls.__init__) if inspect.isfunction(cls.__init__) else ()
    return {step.argval for step in steps if step.opname == "STORE_ATTR"}


def _in_function(path, old, owner):
    function, arguments = getattr(owner, old.name, None), list(old.parameters)
    if not callable(function):
        yield f"{path} can no longer be called"
        return
    # A decorator may change whether the call is awaited.
    awaited = inspect.iscoroutinefunction(function) or inspect.isasyncgenfunction(function)
    if not old.decorators and awaited != ("async" in old.labels):
        yield f"{path} is {'now' if awaited else 'no longer'} async"
    if old.parent.is_class:
        was_static = bool({"staticmethod", "classmethod"} & old.labels)
        arguments = arguments["staticmethod" not in old.labels :]
        if not isinstance(
            inspect.getattr_static(owner, old.name, None), staticmethod | classmethod
        ):
            if was_static:
                yield f"{path} now needs an instance"
            function = function.__get__(object())
    yield from _in_arguments(path, arguments, function)


def _in_arguments(path, old, function):
    """Makes the calls that the old arguments allowed: with all or the fewest, by place or name."""
    signature = inspect.signature(function)
    positional = [each for each in old if each.kind in _POSITIONAL]
    keywords = [each for each in old if each.kind is _Kind.keyword_only]
    for each, now in zip(positional, signature.parameters.values(), strict=False):
        by_name = each.kind is _Kind.positional_or_keyword
        if by_name and (each.name, now.POSITIONAL_OR_KEYWORD) != (now.name, now.kind):
            yield f"{path}: argument {each.name} has moved or is gone"
    kinds = {each.kind for each in old}
    more = [0] * 20 * (_Kind.var_positional in kinds)
    more_named = {"any other name": 0} if _Kind.var_keyword in kinds else {}
    for needed in (lambda _: True, lambda each: each.default is None):
        named = {each.name: 0 for each in filter(needed, keywords)} | more_named
        try:
            signature.bind(*filter(needed, positional), *more, **named)
        except TypeError as error:
            yield f"{path}: {error}"


if __name__ == "__main__":
    broken = {release: broken_names(release) for release in RELEASES}
    for release, problems in broken.items():
        print(*problems, f"{release}: {len(problems)} released names broken", sep="\n")
    sys.exit(any(broken.values()))
