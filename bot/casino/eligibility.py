"""The one answer to "may this person play here?". `membership` acts on it when it changes."""

from dataclasses import replace

from bot.casino.session import Closure, Session
from bot.engine.refusal import Refusal
from storage import chat_bans, chats, scores, tournament_entries, tournaments

_SECONDS_BETWEEN_TELLINGS = 10 * 60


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
    hours_open = (chosen.closes - chosen.opens) % 24
    if hours_open and (session.policy.local(session.wall).hour - chosen.opens) % 24 >= hours_open:
        return Closure(Refusal.AFTER_HOURS, chosen.opens, session.policy.zone.key)
    return Closure(Refusal.TOURNAMENTS_ONLY) if chosen.tournaments_only else None


def may_tell_of_closure(session: Session, chat_id: int) -> bool:
    """Once in a while for the whole group, or a closed table would fill the chat with refusals."""
    chosen = session.settings_of(chat_id)
    if 0 <= session.wall - chosen.told_closed_at < _SECONDS_BETWEEN_TELLINGS:
        return False
    session.save_settings(chat_id, replace(chosen, told_closed_at=session.wall))
    return True


def heard_from(session: Session, chat_id: int, user_id: int) -> None:
    """Whoever writes in a group is in it, though the bot may not have been told."""
    chat_bans.lift(session.sql, chat_id, user_id, "left")
    update_rankings(session, user_id, chat_id)


def update_rankings(session: Session, player_id: int, chat_id: int) -> None:
    sql = session.sql
    for tournament in tournaments.undecided(sql, player_id):
        excluded = refusal(session, player_id, tournament.chat_id)
        tournament_entries.set_excluded(sql, tournament.id, player_id, excluded=bool(excluded))
        tournaments.note_change(sql, tournament.id)
    if chat_id:
        away = chat_bans.on(sql, chat_id, player_id, session.wall)
        scores.set_away(sql, player_id, chat_id, away=bool(away))
