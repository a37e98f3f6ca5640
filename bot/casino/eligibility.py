"""The one answer to "may this person play here?". It is worked out whenever it is asked."""

from dataclasses import replace

from bot.casino.session import Session
from bot.casino.snapshot import Closure
from bot.engine.refusal import Refusal
from storage import chat_bans, chats

SECONDS_BETWEEN_TELLINGS = 10 * 60
# Every time zone's hours begin on a multiple of this.
_QUARTER_HOUR = 15 * 60


def refusal(session: Session, player_id: int, chat_id: int) -> Refusal | None:
    """`chat_id` may be an inline message's stand-in, or 0 for a game that no group holds."""
    player = session.find_player(player_id)
    if player and player.banned:
        return Refusal.BANNED
    if chat_id >= 0:
        return None
    group_id = chats.present_id(session.sql, chat_id)
    kind = chat_bans.on(session.sql, group_id, player_id, session.wall)
    return Refusal(kind) if kind else None


def closure(session: Session, chat_id: int) -> Closure | None:
    """Whether the group's admins let anyone play at a table now."""
    if chat_id >= 0:
        return None
    chosen = session.settings_of(chats.present_id(session.sql, chat_id))
    if chosen.closed:
        return Closure(Refusal.CLOSED_BY_ADMINS)
    hours = chosen.hours
    if hours and not hours.include(session.policy.local(session.wall).hour):
        return Closure(Refusal.AFTER_HOURS, hours.opens, session.policy.zone.key)
    return Closure(Refusal.TOURNAMENTS_ONLY) if chosen.tournaments_only else None


def next_change_of_hours(session: Session, chat_id: int) -> float:
    """When the group's playing hours next begin or end, by the wall clock; 0 if it has none."""
    if chat_id >= 0:
        return 0
    hours = session.settings_of(chats.present_id(session.sql, chat_id)).hours
    if hours is None:
        return 0

    def is_open(at: float) -> bool:
        return hours.include(session.policy.local(at).hour)

    # Stepping forward finds the true moment on a night when the clocks change, too.
    open_now = is_open(session.wall)
    at = session.wall // _QUARTER_HOUR * _QUARTER_HOUR
    while is_open(at) == open_now:
        at += _QUARTER_HOUR
    return at


def may_tell_of_closure(session: Session, chat_id: int) -> bool:
    """Once in a while for the whole group, or a closed table would fill the chat with refusals."""
    chosen = session.settings_of(chat_id)
    if 0 <= session.wall - chosen.told_closed_at < SECONDS_BETWEEN_TELLINGS:
        return False
    session.save_settings(chat_id, replace(chosen, told_closed_at=session.wall))
    return True
