"""Fails if a released Python name is gone or takes other arguments. Constants may change."""

import sys

import griffe

RELEASED = "d47c70a"

breakages = [
    breakage
    for package in ("bot", "handlers", "storage")
    for breakage in griffe.find_breaking_changes(
        griffe.load_git(package, ref=RELEASED), griffe.load(package, search_paths=["."])
    )
    if breakage.kind is not griffe.BreakageKind.ATTRIBUTE_CHANGED_VALUE
]
for breakage in breakages:
    print(breakage.explain())
print(f"griffe check against {RELEASED}: {len(breakages)} released names broken")
sys.exit(bool(breakages))
