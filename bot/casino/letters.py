"""Letters: messages that nobody is waiting for. They go one at a time, through a stored queue."""

from collections.abc import Callable, Collection
from typing import NamedTuple, TypeAlias

from bot.casino import eligibility
from bot.casino.operator.announcements import take_recipient
from bot.casino.players import reminders
from bot.casino.players.reminders import Reminder
from bot.casino.session import Session
from bot.casino.table import upkeep
from bot.casino.tournaments import closing
from bot.casino.tournaments.entering import Standings
from storage import announcements, letters, tournaments
from storage.announcements import Announcement
from storage.letters import QueuedLetter
from storage.players import Player

Topic: TypeAlias = Standings | Announcement | Reminder
Wording: TypeAlias = Callable[[Player, Topic], str]

_LONGEST_RETRY_SECONDS = 10 * 60
_GIVEN_UP_SECONDS = 24 * 60 * 60
# How many players one transaction may pass over because their reminders have stopped.
_PASSED_OVER_AT_ONCE = 20


class Turn(NamedTuple):
    """What the sender knows as it asks for the next letter."""

    on_the_way: Collection[int]
    # Letters that have failed and fresh ones go first in turns.
    retry_first: bool
    # An announcement waits while the bot is busy.
    busy: bool


def post(session: Session, chat_id: int, content: str, delay: float = 0) -> None:
    letters.add(session.sql, chat_id, content, session.now + delay)


def seconds_to_next(session: Session, on_the_way: Collection[int]) -> float:
    """Zero if there is something to send now."""
    sql = session.sql
    if closing.with_letters(session) or announcements.being_sent(sql):
        return 0
    if reminders.next_to_remind(session):
        return 0
    waits = [reminders.seconds_to_next_hour(session)]
    for retried in (False, True):
        if letter := letters.first(sql, on_the_way, retried=retried):
            waits.append(letter.due - session.now)
    return max(min(waits), 0)


def next_letter(session: Session, turn: Turn, word: Wording) -> QueuedLetter | None:
    """The letter to send now, in its final words. One that is no longer true is dropped."""
    retry = _first_due(session, turn, retried=True)
    letter = retry if retry and turn.retry_first else _next_fresh(session, turn, word) or retry
    if letter is None:
        return None
    if content := _content_now(session, letter, word):
        return letter._replace(content=content)
    letters.remove(session.sql, letter.id)
    return None


def finish(session: Session, letter: QueuedLetter, *, delivered: bool, chat_lost: bool) -> None:
    letters.remove(session.sql, letter.id)
    if delivered and letter.announcement_id:
        announcements.count_delivered(session.sql, letter.announcement_id)
    if delivered and letter.reminder_day:
        reminders.note_delivered(session, session.known_player(letter.chat_id))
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


def _first_due(session: Session, turn: Turn, *, retried: bool) -> QueuedLetter | None:
    letter = letters.first(session.sql, turn.on_the_way, retried=retried)
    return letter if letter and letter.due <= session.now else None


def _next_fresh(session: Session, turn: Turn, word: Wording) -> QueuedLetter | None:
    """A long mailing joins the queue a letter at a time, so that a short one can go ahead of it.

    Tournaments take turns, then come reminders, and last an announcement.
    """
    if waiting := _first_due(session, turn, retried=False):
        return waiting
    if tournament_ids := closing.with_letters(session):
        for tournament_id in tournament_ids:
            _queue_for_tournament(session, tournament_id, word)
    elif reminders.next_to_remind(session):
        _queue_reminder(session)
    elif not turn.busy:
        _queue_announcement(session, word)
    return _first_due(session, turn, retried=False)


def _queue_for_tournament(session: Session, tournament_id: int, word: Wording) -> None:
    letter = closing.take_letter(session, tournament_id)
    if letter is None or not letter.player.name:
        return
    tournament = letter.standings.tournament
    if not eligibility.refusal(session, letter.player.id, tournament.chat_id):
        invitation_to = tournament.id if tournament.state == "open" else None
        content = word(letter.player, letter.standings)
        letters.add(
            session.sql, letter.player.id, content, session.now, invitation_to=invitation_to
        )


def _queue_reminder(session: Session) -> None:
    today = session.policy.day(session.wall)
    for _ in range(_PASSED_OVER_AT_ONCE):
        player = reminders.take_next(session)
        if player is None:
            return
        if reminders.reminder_for(session, player, today):
            letters.add(session.sql, player.id, "", session.now, reminder_day=today)
            return


def _queue_announcement(session: Session, word: Wording) -> None:
    announcement = announcements.being_sent(session.sql)
    player = take_recipient(session, announcement) if announcement else None
    if announcement and player:
        content = word(player, announcement)
        letters.add(session.sql, player.id, content, session.now, announcement=announcement.id)


def _content_now(session: Session, letter: QueuedLetter, word: Wording) -> str | None:
    """A letter may have waited out an outage, and much can change in one."""
    if letter.reminder_day:
        player = session.known_player(letter.chat_id)
        reminder = reminders.reminder_for(session, player, letter.reminder_day)
        return word(player, reminder) if reminder else None
    if letter.announcement_id:
        player = session.known_player(letter.chat_id)
        return letter.content if player.announcements and not player.banned else None
    if letter.invitation_to:
        tournament = tournaments.by_id(session.sql, letter.invitation_to)
        still_open = tournament and tournament.state == "open" and session.wall < tournament.ends_at
        return letter.content if still_open else None
    return letter.content
