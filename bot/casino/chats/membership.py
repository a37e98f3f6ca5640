"""Who is in a group and may play there, and the bot's own arrival."""

from dataclasses import replace

from bot.casino.session import Session, Visit
from bot.casino.table import upkeep
from storage import chat_bans, scores, tournaments
from storage.chats import ChatSettings


def greet(session: Session, chat_id: int, client_language: str | None) -> ChatSettings | None:
    """None if the group has been greeted: Telegram tells of an arrival in up to two ways."""
    session.note_group_language(chat_id, client_language)
    settings = session.settings_of(chat_id)
    session.save_settings(chat_id, replace(settings, greeted=True))
    return None if settings.greeted else settings


def bot_removed(session: Session, chat_id: int) -> None:
    upkeep.stand_down(session, chat_id)
    if (settings := session.settings_of(chat_id)).greeted:
        session.save_settings(chat_id, replace(settings, greeted=False))


def left(session: Session, chat_id: int, user_id: int) -> None:
    upkeep.member_left(session, chat_id, user_id)
    scores.set_away(session.sql, user_id, chat_id, True)
    tournaments.set_following(session.sql, chat_id, user_id, False)


def present(
    session: Session, chat_id: int, user_ids: list[int], muted: bool, until: int | None
) -> None:
    for user_id in user_ids:
        scores.set_away(session.sql, user_id, chat_id, False)
        if muted:
            chat_bans.impose(session.sql, chat_id, user_id, "muted", until)
        else:
            chat_bans.lift(session.sql, chat_id, user_id, "muted")


def seen_here(visit: Visit) -> None:
    """The bot may not have been told that they came back."""
    scores.set_away(visit.sql, visit.player.id, visit.place.chat_id, False)


def set_barred(session: Session, chat_id: int, user_id: int, barred: bool) -> None:
    if barred:
        chat_bans.impose(session.sql, chat_id, user_id, "barred")
        upkeep.member_left(session, chat_id, user_id)
    else:
        chat_bans.lift(session.sql, chat_id, user_id, "barred")
