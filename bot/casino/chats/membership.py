"""Who is in a group and may play there, and the bot's own arrival."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TypeAlias

from bot.casino import eligibility
from bot.casino.session import Session, Visit
from bot.casino.table import upkeep
from bot.casino.table.apply import change_table
from bot.engine.refusal import Refusal
from bot.engine.table import lifecycle
from bot.engine.table.state import Moment, Table
from storage import chat_bans, chats, member_news, tables, tournament_entries, tournaments, updates
from storage.chat_bans import Restraint
from storage.chats import ChatSettings
from storage.member_news import Stamp, Subject

PEOPLE_A_PAGE = 10

_SeatChange: TypeAlias = Callable[[Table, int, Moment], Table | Refusal]


def is_news(session: Session, chat_id: int, user_id: int, subject: Subject, stamp: Stamp) -> bool:
    """False if it is a repeat, or if newer news came first."""
    return member_news.accept(session.sql, chat_id, user_id, subject, stamp, session.now)


def present_id(session: Session, chat_id: int) -> int:
    """News of a group may come after it has become a supergroup."""
    return chats.present_id(session.sql, chat_id)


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


def left(session: Session, chat_id: int, user_id: int, stamp: Stamp, *, removed: bool) -> None:
    """`removed` is False if they chose to go."""
    if not is_news(session, chat_id, user_id, "presence", stamp):
        return
    _restrain(session, chat_id, user_id, "left", None)
    if session.find_player(user_id) is None:
        # Their phone may show the table for a while yet. After that, nothing of them is needed.
        chat_bans.end_by(session.sql, chat_id, user_id, int(session.wall) + updates.KEEP_SECONDS)
        return
    tournaments.set_following(session.sql, chat_id, user_id, wanted=False)
    _redraw_standings(session, chat_id, user_id)
    _change_seats(session, user_id, chat_id, _throw_out if removed else lifecycle.leave)


def joined(session: Session, chat_id: int, user_id: int, stamp: Stamp) -> None:
    """This says nothing of their rights, so a mute holds."""
    if is_news(session, chat_id, user_id, "presence", stamp):
        chat_bans.lift(session.sql, chat_id, user_id, "left")
        _redraw_standings(session, chat_id, user_id)


def muted(session: Session, chat_id: int, user_id: int, stamp: Stamp, until: int | None) -> None:
    if is_news(session, chat_id, user_id, "rights", stamp):
        _restrain(session, chat_id, user_id, "muted", until)
        enforce(session, user_id, chat_id)


def unmuted(session: Session, chat_id: int, user_id: int, stamp: Stamp) -> None:
    if is_news(session, chat_id, user_id, "rights", stamp):
        chat_bans.lift(session.sql, chat_id, user_id, "muted")
        _redraw_standings(session, chat_id, user_id)


def wrote(session: Session, chat_id: int, user_id: int, stamp: Stamp) -> None:
    """Whoever writes in a group is neither gone nor muted, though the bot may not have heard."""
    in_force = chat_bans.all_on(session.sql, chat_id, user_id, session.wall)
    if "left" in in_force:
        joined(session, chat_id, user_id, stamp)
    if "muted" in in_force:
        unmuted(session, chat_id, user_id, stamp)


def first_restraint_end(session: Session) -> float | None:
    """By the wall clock."""
    return chat_bans.first_end(session.sql)


def end_restraints(session: Session) -> None:
    """Those that have run out count for nothing already, but a group's standings must show it."""
    for chat_id, user_id in chat_bans.remove_ended(session.sql, session.wall):
        _redraw_standings(session, chat_id, user_id)


def set_barred(session: Session, chat_id: int, user_id: int, *, barred: bool) -> str:
    """Gives their name, if the bot knows it."""
    if barred:
        chat_bans.impose(session.sql, chat_id, user_id, "barred")
    else:
        chat_bans.lift(session.sql, chat_id, user_id, "barred")
    enforce(session, user_id, chat_id)
    player = session.find_player(user_id)
    return player.name if player else ""


def people(visit: Visit, page: int, *, barred: bool) -> dict[int, str]:
    """A page of the barred, or of recent players, and one more if there is another page."""
    skip = (page - 1) * PEOPLE_A_PAGE
    return chat_bans.visitors(
        visit.sql, visit.place.chat_id, skip, PEOPLE_A_PAGE + 1, barred=barred
    )


def enforce(session: Session, player_id: int, chat_id: int = 0) -> None:
    """Brings seats, queues and standings in line with `eligibility`: in one group, or in all."""
    player = session.find_player(player_id)
    if player is None:
        return
    if chat_id:
        _redraw_standings(session, chat_id, player_id)
    else:
        for tournament_id in tournament_entries.set_banned(session.sql, player):
            tournaments.note_change(session.sql, tournament_id)
    if reason := eligibility.refusal(session, player_id, chat_id):
        remove = partial(lifecycle.remove, finish_hand=reason is Refusal.MUTED)
        _change_seats(session, player_id, chat_id, remove)


def unseat(session: Session, player_id: int) -> None:
    """From every shared table and queue."""
    _change_seats(session, player_id, 0, lifecycle.leave)


def _restrain(
    session: Session, chat_id: int, user_id: int, kind: Restraint, until: int | None
) -> None:
    """The id of someone who has never used the bot is not kept."""
    known = session.find_player(user_id) is not None
    chat_bans.lift(session.sql, chat_id, user_id, kind)
    noted_as = user_id if known else member_news.tag_of(user_id)
    chat_bans.impose(session.sql, chat_id, noted_as, kind, until)


def _redraw_standings(session: Session, chat_id: int, player_id: int) -> None:
    tournament = tournaments.running(session.sql, chat_id)
    if tournament and tournament_entries.find(session.sql, tournament.id, player_id):
        tournaments.note_change(session.sql, tournament.id)


def _throw_out(table: Table, player_id: int, moment: Moment) -> Table | Refusal:
    """Someone who is put out of the group cannot finish their hand, so it does not count."""
    excused = moment._replace(
        could_move=lambda other: other != player_id and moment.could_move(other)
    )
    return lifecycle.leave(table, player_id, excused)


def _change_seats(session: Session, player_id: int, chat_id: int, change: _SeatChange) -> None:
    """At one group's tables, inline ones included; with chat 0, at every shared table."""
    for stored in tables.shared_by(session.sql, player_id):
        if chat_id in (0, chats.present_id(session.sql, stored.place.chat_id)):
            change_table(session, stored, lambda table, moment: change(table, player_id, moment))
