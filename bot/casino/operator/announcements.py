"""An announcement, from its draft to its last recipient."""

from bot.casino.session import Session
from storage import announcements, letters
from storage.announcements import Announcement
from storage.players import Player

MAX_TEXT = 3500


def audience(session: Session) -> int:
    """It reads every player, so it belongs in a slow report."""
    return announcements.audience(session.sql)


def draft(session: Session, author: int, text: str, size: int) -> Announcement:
    return announcements.create(session.sql, author, text, size)


def decide(
    session: Session, announcement_id: int, message_id: int | None, *, send: bool
) -> Announcement | None:
    """Start a draft, go on with a paused one, or stop one that has not been finished."""
    found = announcements.find(session.sql, announcement_id)
    if found and found.state not in ("sent", "stopped"):
        found.state = "sending" if send else "stopped"
        found.message_id = message_id
        announcements.save(session.sql, found)
        if not send:
            letters.cancel(session.sql, announcement=found.id)
    return found


def with_news(session: Session) -> list[tuple[Announcement, Player]]:
    """Those whose authors have not seen their latest progress."""
    return [(one, session.known_player(one.author)) for one in announcements.changed(session.sql)]


def take_news(session: Session) -> list[tuple[Announcement, Player]]:
    news = with_news(session)
    for announcement, _ in news:
        announcement.changed = False
        announcements.save(session.sql, announcement)
    return news


def note_message(announcement_id: int, session: Session, message_id: int) -> None:
    if found := announcements.find(session.sql, announcement_id):
        found.message_id = message_id
        announcements.save(session.sql, found)


def take_recipient(session: Session, announcement: Announcement) -> Player | None:
    """The next player to write to. If none is left, the announcement has been sent."""
    player_id = announcements.next_recipient(session.sql, after=announcement.cursor)
    if player_id:
        announcement.cursor = player_id
        announcement.tried += 1
    else:
        announcement.state = "sent"
    announcement.changed = True
    announcements.save(session.sql, announcement)
    return session.known_player(player_id) if player_id else None
