"""`dataclasses.replace` for a table and its seats, which a press copies half a dozen times.

The standard one runs a frozen class's `__init__`, and takes ten times as long for a table.
"""

from typing import TYPE_CHECKING

__all__ = ["replace"]

if TYPE_CHECKING:
    from dataclasses import replace
else:

    def replace(original, /, **changes):
        copy = object.__new__(type(original))
        copy.__dict__.update(original.__dict__, **changes)
        return copy
