"""Applies a change to a table, and says what happened."""

from collections.abc import Callable
from typing import NamedTuple, TypeAlias

from bot.engine.refusal import Refusal
from bot.engine.table.state import Moment, News, Table

Change: TypeAlias = Callable[[Table, Moment], Table | Refusal]


class Step(NamedTuple):
    table: Table
    # There is something new to draw.
    revised: bool
    # A round began, ended, or both.
    dealt: bool
    finished: bool
    # A new phase, or the first bet: everyone has to look at the table.
    calls_everyone: bool
    seated_from_queue: bool


def apply(change: Change, table: Table, moment: Moment) -> Step | Refusal:
    after = change(table, moment)
    if isinstance(after, Refusal):
        return after
    finished = after.number != table.number
    dealt = table.record is None and (finished or after.record is not None)
    calls_everyone = after.opened != table.opened or (bool(after.owners) and not table.owners)
    seated = any(new.news is News.SEATED and new not in table.notices for new in after.notices)
    return Step(after, after.revision != table.revision, dealt, finished, calls_everyone, seated)
