"""Who is in a group and may play there, and the bot's own arrival."""

from dataclasses import replace

from bot.casino import eligibility
from bot.casino.session import Session, Visit
from bot.casino.table import upkeep
from bot.casino.table.apply import change_table
from bot.engine.refusal import Refusal
from bot.engine.table import lifecycle, seating
from bot.engine.table.state import Moment, Table
from storage import chat_bans, chats, tables, tournaments, updates
from storage.chats import ChatSettings

PEOPLE_A_PAGE = 10


def concerns(session: Session, update_id: int, chat_id: int, user_id: int) -> int | None:
    """The present id of the group that news of a member is for; None if the news is outdated.

    A webhook's retries come in any order, even after the group has become a supergroup.
    """
    chat_id = chats.present_id(session.sql, chat_id)
    latest = updates.is_latest_about(session.sql, update_id, f"{chat_id}:{user_id}", session.now)
    return chat_id if latest else None


def greet(session: Session, chat_id: int, client_language: str | None) -> ChatSettings | None:
    """None if the group has been greeted: Telegram tells of an arrival in up to two ways."""
    session.note_group_language(chat_id, client_language)
    settings = session.settings_of(chat_id)
    session.save_settings(chat_id, replace(settings, greeted=True))
    return None if settings.greeted else settings


def bot_removed(session: Session, chat_id: int) -> None:
    upkeep.stand_down(session, chat_id)
    settings = session.settings_of(chat_id)
    if settings.greeted:
        session.save_settings(chat_id, replace(settings, greeted=False))


def left(session: Session, chat_id: int, user_id: int) -> None:
    chat_bans.impose(session.sql, chat_id, user_id, "left")
    tournaments.set_following(session.sql, chat_id, user_id, wanted=False)
    enforce(session, user_id, chat_id)


def present(
    session: Session, chat_id: int, user_ids: list[int], until: int | None, *, muted: bool
) -> None:
    for user_id in user_ids:
        chat_bans.lift(session.sql, chat_id, user_id, "left")
        if muted:
            chat_bans.impose(session.sql, chat_id, user_id, "muted", until)
        else:
            chat_bans.lift(session.sql, chat_id, user_id, "muted")
        enforce(session, user_id, chat_id)


def set_barred(session: Session, chat_id: int, user_id: int, *, barred: bool) -> None:
    if barred:
        chat_bans.impose(session.sql, chat_id, user_id, "barred")
    else:
        chat_bans.lift(session.sql, chat_id, user_id, "barred")
    enforce(session, user_id, chat_id)


def people(visit: Visit, page: int, *, barred: bool) -> dict[int, str]:
    """A page of the barred, or of recent players, and one more if there is another page."""
    skip = (page - 1) * PEOPLE_A_PAGE
    return chat_bans.visitors(
        visit.sql, visit.place.chat_id, skip, PEOPLE_A_PAGE + 1, barred=barred
    )


def enforce(session: Session, player_id: int, chat_id: int = 0) -> None:
    """Brings seats, queues, tournaments and a group's ranking in line with `eligibility`."""
    eligibility.update_rankings(session, player_id, chat_id)
    if reason := eligibility.refusal(session, player_id, chat_id):
        unseat(session, player_id, chat_id, finish_hand=reason is Refusal.MUTED)


def unseat(
    session: Session, player_id: int, chat_id: int = 0, *, finish_hand: bool = False
) -> None:
    """From one group's tables and queues, inline ones included, or from every shared table."""

    def leave(table: Table, moment: Moment) -> Table | Refusal:
        if finish_hand and table.record:
            return seating.enqueue(table, player_id, (), moment.now).revised(moment.now)
        return lifecycle.leave(table, player_id, moment)

    for stored in tables.shared_by(session.sql, player_id):
        if chat_id in (0, chats.present_id(session.sql, stored.place.chat_id)):
            change_table(session, stored, leave)
