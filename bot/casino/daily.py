"""The day's routine: the bonus, the puzzle, what is due for review, and the daily tournament."""

from typing import Literal, TypeAlias

from bot.casino.coach import progress
from bot.casino.players import free_chips
from bot.casino.session import Visit
from bot.casino.tournaments import daily

Step: TypeAlias = Literal["bonus", "puzzle", "review", "tournament"]


def steps_left(visit: Visit) -> list[Step]:
    """In their order. A review comes before the tournament, whose own mistakes can wait."""
    player = visit.player
    steps: list[Step] = []
    if free_chips.available(visit, player) == "bonus":
        steps.append("bonus")
    if not progress.has_solved_todays_puzzle(visit, player.id):
        steps.append("puzzle")
    if not daily.has_finished(visit, player.id):
        if progress.due_count(visit, player.id):
            steps.append("review")
        steps.append("tournament")
    return steps
