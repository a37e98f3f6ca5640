"""The reminder of the daily bonus."""

from bot.casino.session import Session, Visit
from storage import players
from storage.players import Player


def set_reminders(visit: Visit, *, wanted: bool) -> None:
    visit.player.reminders = wanted
    visit.save_player()


def next_reminder(session: Session) -> Player | None:
    if session.policy.local(session.wall).hour < session.policy.reminder_hour:
        return None
    return players.next_to_remind(session.sql, session.policy.day(session.wall))


def take_reminder(session: Session) -> Player | None:
    if player := next_reminder(session):
        player.reminded_day = session.policy.day(session.wall)
        players.save(session.sql, player)
    return player
