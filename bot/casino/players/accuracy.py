"""A player's latest decisions, and the titles that they earn."""

from typing import NamedTuple

from bot.strategy.review import Mark, Verdict
from storage.players import Player
from storage.stats import Review

RECENT_MOVES = 100


class Rung(NamedTuple):
    right_moves: int
    # The share of the latest `RECENT_MOVES` decisions that must be right.
    percent: int


# A title is `title-<n>` in the catalog, and is never taken away.
LADDER = [
    Rung(0, 0),
    Rung(25, 70),
    Rung(150, 80),
    Rung(500, 88),
    Rung(1500, 93),
    Rung(4000, 96),
    Rung(10_000, 98),
]


def recent_percent(player: Player) -> int:
    return 100 * player.recent_moves.count("1") // max(len(player.recent_moves), 1)


def note_marks(player: Player, marks: list[Mark], *, made_since: int = 0) -> None:
    """`made_since` is how many of the decisions noted so far came after these."""
    recent = player.recent_moves
    position = max(len(recent) - made_since, 0)
    digits = "".join(["1" if mark is Mark.RIGHT else "0" for mark in marks])
    player.recent_moves = (recent[:position] + digits + recent[position:])[-RECENT_MOVES:]
    player.right_moves += marks.count(Mark.RIGHT)
    percent = recent_percent(player)
    for title, rung in enumerate(LADDER):
        if player.right_moves >= rung.right_moves and percent >= rung.percent:
            player.title = max(player.title, title)


def summed_up(verdicts: list[Verdict], marks: list[Mark]) -> Review:
    hinted = marks.count(Mark.HINTED)
    return Review(
        decisions=len(marks) - hinted,
        mistakes=marks.count(Mark.WRONG),
        mistake_hundredths=sum([verdict.cost_hundredths for verdict in verdicts]),
        hinted=hinted,
    )


def count_mistakes(verdicts: list[Verdict]) -> int:
    return sum([verdict.better is not None for verdict in verdicts])
