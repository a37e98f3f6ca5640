"""How far a player has come: through a game's lessons, and over its chart."""

from enum import IntEnum
from typing import NamedTuple

from bot.casino.session import Visit
from bot.engine.rules import Game
from bot.strategy.courses import COURSES
from bot.strategy.lessons import Lesson
from bot.strategy.situation import kind_and_dealer
from storage import lessons, spots


class Progress(NamedTuple):
    game: Game
    # The names of the lessons that were had or skipped.
    done: frozenset[str]

    @property
    def next_lesson(self) -> Lesson | None:
        return next((each for each in COURSES[self.game] if each.name not in self.done), None)


class Mastery(IntEnum):
    """A value is the number of right answers in a row that it takes."""

    MISSED = 0
    BEGUN = 1
    MASTERED = spots.MASTERED


def lesson_named(game: Game, name: str) -> Lesson | None:
    return next((lesson for lesson in COURSES[game] if lesson.name == name), None)


def progress_in(visit: Visit, game: Game) -> Progress:
    return Progress(game, frozenset(lessons.done(visit.sql, visit.player.id, game)))


def note_done(visit: Visit, game: Game, name: str, *, skipped: bool) -> None:
    """Skipping every lesson does not count as having taken the course."""
    done = lessons.done(visit.sql, visit.player.id, game)
    if skipped and name in done:
        return
    done[name] = skipped
    nothing_left = Progress(game, frozenset(done)).next_lesson is None
    ends_course = nothing_left and not all(done.values())
    lessons.note_done(
        visit.sql, visit.player.id, game, name, skipped=skipped, ends_course=ends_course
    )


def mastery(visit: Visit, game: Game) -> dict[tuple[str, int], Mastery]:
    """By kind of hand and the dealer's points. A miss in any of a cell's spots marks the cell."""
    cells: dict[tuple[str, int], list[Mastery]] = {}
    for spot, right_run in spots.right_runs(visit.sql, visit.player.id, game).items():
        cells.setdefault(kind_and_dealer(spot), []).append(Mastery(right_run))
    return {cell: combined(levels) for cell, levels in cells.items()}


def combined(levels: list[Mastery]) -> Mastery:
    return Mastery.MISSED if Mastery.MISSED in levels else max(levels)
