"""The reminder of the daily bonus."""

from typing import NamedTuple

from bot.casino.session import Session, Visit
from bot.clock import NIGHT_BEGINS
from storage import players, reminders
from storage.players import Player
from storage.reminders import RemindersSent

_MOST_IN_A_ROW = 3


class Reminder(NamedTuple):
    # No other follows it until the player claims a bonus.
    last: bool


def set_reminders(visit: Visit, *, wanted: bool) -> None:
    visit.player.reminders = wanted
    reminders.forget(visit.sql, visit.player.id)


def next_to_remind(session: Session) -> Player | None:
    if not _is_time(session):
        return None
    return players.next_to_remind(session.sql, session.policy.day(session.wall))


def take_next(session: Session) -> Player | None:
    if player := next_to_remind(session):
        player.reminded_day = session.policy.day(session.wall)
        players.save(session.sql, player)
    return player


def seconds_to_next_hour(session: Session) -> float:
    """Reminders begin on the hour."""
    local = session.policy.local(session.wall)
    return (60 - local.minute) * 60 - local.second


def reminder_for(session: Session, player: Player, day: int) -> Reminder | None:
    """What to say now about that day's bonus; None if a reminder would be untrue or unwelcome."""
    if day != session.policy.day(session.wall) or not _is_time(session):
        return None
    if not player.reminders or player.banned or player.bonus_day == day:
        return None
    ignored = _ignored(session, player)
    if ignored >= _MOST_IN_A_ROW:
        return None
    return Reminder(last=ignored + 1 == _MOST_IN_A_ROW)


def note_delivered(session: Session, player: Player) -> None:
    if player.reminders:
        sent = RemindersSent(_ignored(session, player) + 1, player.bonus_day, player.active_day)
        reminders.save(session.sql, player.id, sent)


def _ignored(session: Session, player: Player) -> int:
    """How many reminders in a row have not brought the player back."""
    sent = reminders.sent_to(session.sql, player.id)
    if sent is None or sent.bonus_day != player.bonus_day:
        return 0
    stopped = sent.in_a_row >= _MOST_IN_A_ROW
    came_back = sent.active_day != player.active_day
    return 0 if came_back and not stopped else sent.in_a_row


def _is_time(session: Session) -> bool:
    """From the operator's hour until night. An hour that is itself at night is kept to."""
    first = session.policy.reminder_hour
    return first <= session.policy.local(session.wall).hour < max(NIGHT_BEGINS, first + 1)
