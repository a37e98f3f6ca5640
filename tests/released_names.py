"""Fails if a released Python name does not import from its old path or takes other arguments.

griffe lists each release's names from git. Today's are the real objects, reached the way an old
program would reach them, so the check follows `bot/released/moved.toml`. Constants may change.
"""

import importlib
import inspect
import sys

import griffe

RELEASES = ("d47c70a", "93b774a")
PACKAGES = ("bot", "handlers", "storage")
_POSITIONAL = (griffe.ParameterKind.positional_only, griffe.ParameterKind.positional_or_keyword)


def broken_names(release):
    return [
        problem
        for package in PACKAGES
        for problem in _in_module(griffe.load_git(package, ref=release))
    ]


def _in_module(old):
    try:
        module = importlib.import_module(old.path)
    except ImportError as error:
        yield f"{old.path}: {error}"
        return
    yield from _in_members(old, module)


def _in_members(old, new):
    for name, member in old.members.items():
        # What a module imports is not its own, unless it says so in `__all__`.
        borrowed = member.is_alias and not member.is_exported
        if borrowed or (name.startswith("_") and name not in ("__init__", "__call__")):
            continue
        if not member.is_alias and member.is_module:
            yield from _in_module(member)
        elif not _has(new, name):
            yield f"{old.path}.{name} is gone"
        elif member.is_alias:
            continue
        elif member.is_class:
            yield from _in_class(member, getattr(new, name))
        elif member.is_function:
            given = list(member.parameters)[old.is_class and "staticmethod" not in member.labels :]
            yield from _in_arguments(member.path, given, _bound(old, new, name))


def _in_class(old, new):
    yield from _in_members(old, new)
    if any("NamedTuple" in str(base) for base in old.bases):
        fields = [
            griffe.Parameter(name, kind=_POSITIONAL[1], default=field.value)
            for name, field in old.members.items()
            if field.is_attribute and "property" not in field.labels
        ]
        yield from _in_arguments(old.path, fields, new)


def _has(owner, name):
    """An instance's attribute counts if its class declares or assigns it."""
    if hasattr(owner, name):
        return True
    classes = [each for each in getattr(owner, "__mro__", ()) if _is_ours(each)]
    return any(
        name in inspect.get_annotations(each) or name in _assigned_in(each) for each in classes
    )


def _is_ours(cls):
    return cls.__module__.partition(".")[0] in PACKAGES


def _assigned_in(cls):
    return getattr(getattr(cls.__init__, "__code__", None), "co_names", ())


def _bound(old, new, name):
    """A method without its `self`."""
    found = getattr(new, name)
    static = isinstance(inspect.getattr_static(new, name, None), staticmethod | classmethod)
    return found.__get__(object()) if old.is_class and not static else found


def _in_arguments(path, old, function):
    signature = inspect.signature(function)
    positional = [each for each in old if each.kind in _POSITIONAL]
    keywords = [each for each in old if each.kind is griffe.ParameterKind.keyword_only]
    for each, now in zip(positional, signature.parameters, strict=False):
        if each.kind is griffe.ParameterKind.positional_or_keyword and each.name != now:
            yield f"{path}: argument {each.name} has moved or is gone"
    for needed in (lambda _: True, lambda each: each.default is None):
        try:
            signature.bind(
                *filter(needed, positional), **{each.name: 0 for each in filter(needed, keywords)}
            )
        except TypeError as error:
            yield f"{path}: {error}"


if __name__ == "__main__":
    broken = {release: broken_names(release) for release in RELEASES}
    for release, problems in broken.items():
        print(*problems, f"{release}: {len(problems)} released names broken", sep="\n")
    sys.exit(any(broken.values()))
