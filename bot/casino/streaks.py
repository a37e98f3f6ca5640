"""Days in a row, for the bonus and the puzzle. A streak survives one missed day, and not two."""

from typing import NamedTuple

_FORGIVEN_DAYS = 1


class Streak(NamedTuple):
    days: int
    # Yesterday was missed, and the streak goes on all the same.
    forgiven: bool = False
    # The length of the streak that missed days have ended, if it was worth the name.
    ended: int = 0


def standing(days: int, last_day: int, today: int) -> int:
    """What is left today of a streak that was `days` long on `last_day`."""
    return days if today - last_day <= 1 + _FORGIVEN_DAYS else 0


def extended(days: int, last_day: int, today: int) -> Streak:
    """The streak once today is done. A missed day adds nothing."""
    if standing(days, last_day, today):
        return Streak(days + 1, forgiven=today - last_day > 1)
    return Streak(1, ended=days if days > 1 else 0)
