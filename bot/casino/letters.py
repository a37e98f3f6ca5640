"""Letters: messages that nobody is waiting for. They go one at a time, through a stored queue."""

from collections.abc import Callable, Collection
from typing import TypeAlias

from bot.casino import eligibility
from bot.casino.operator.announcements import take_recipients
from bot.casino.players import reminders
from bot.casino.session import Session
from bot.casino.table import upkeep
from bot.casino.tournaments import closing
from bot.casino.tournaments.entering import Standings
from storage import announcements, letters
from storage.announcements import Announcement
from storage.letters import QueuedLetter
from storage.players import Player

# What a letter is about: a tournament, an announcement, or else the day's bonus.
Topic: TypeAlias = Standings | Announcement | None

_LONGEST_RETRY_SECONDS = 10 * 60
_GIVEN_UP_SECONDS = 24 * 60 * 60


def post(session: Session, chat_id: int, content: str, delay: float = 0) -> None:
    letters.add(session.sql, chat_id, content, session.now + delay)


def any_waiting(session: Session, on_the_way: Collection[int]) -> bool:
    return bool(
        letters.first_due(session.sql, session.now, on_the_way)
        or closing.with_letters(session)
        or reminders.next_reminder(session)
        or announcements.being_sent(session.sql)
    )


def next_letter(
    session: Session,
    on_the_way: Collection[int],
    word: Callable[[Player, Topic], str],
    *,
    busy: bool,
) -> QueuedLetter | None:
    """A long mailing joins the queue a letter at a time, so that a short one can go ahead of it.

    Tournaments take turns, then come reminders, and last an announcement, unless the bot is busy.
    """
    sql = session.sql
    now = session.now
    first = letters.first_due(sql, now, on_the_way)
    if first and not first.announcement_id:
        return first
    if tournaments := closing.with_letters(session):
        for number in tournaments:
            letter = closing.take_letter(session, number)
            if letter and letter.player.name:
                player_id = letter.player.id
                chat_id = letter.standings.tournament.chat_id
                if not eligibility.refusal(session, player_id, chat_id):
                    post(session, player_id, word(*letter))
    elif player := reminders.take_reminder(session):
        post(session, player.id, word(player, None))
    elif not (first or busy) and (sending := announcements.being_sent(sql)):
        announcement, recipients = take_recipients(session, sending)
        for player in recipients:
            letters.add(sql, player.id, word(player, announcement), now, sending)
    return letters.first_due(sql, now, on_the_way)


def finish(session: Session, letter: QueuedLetter, *, delivered: bool, chat_lost: bool) -> None:
    letters.remove(session.sql, letter.id)
    if delivered and letter.announcement_id:
        announcements.count_delivered(session.sql, letter.announcement_id)
    if chat_lost:
        upkeep.stand_down(session, letter.chat_id)


def retry_later(session: Session, letter: QueuedLetter, seconds: float) -> None:
    """Unless Telegram says how long, it waits longer as it ages. After a day it is given up."""
    age = session.now - letter.queued_at
    if age > _GIVEN_UP_SECONDS:
        letters.remove(session.sql, letter.id)
    else:
        wait = seconds or min(1 + age / 4, _LONGEST_RETRY_SECONDS)
        letters.postpone(session.sql, letter.id, session.now + wait)
