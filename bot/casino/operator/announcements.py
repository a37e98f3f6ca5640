"""An announcement, from its draft to its last recipient."""

from bot.casino.session import Session
from storage import announcements
from storage.announcements import Announcement
from storage.players import Player

MAX_TEXT = 3500


def decide(
    session: Session, announcement_id: int, send: bool, message_id: int | None
) -> Announcement | None:
    """Start a draft, or stop one that has not been finished."""
    found = announcements.find(session.sql, announcement_id)
    if found and (found.state == "draft" or (found.state == "sending" and not send)):
        found.state, found.message_id = "sending" if send else "stopped", message_id
        announcements.save(session.sql, found)
    return found


def take_recipients(
    session: Session, announcement_id: int, delivered: int, limit: int
) -> tuple[Announcement, list[Player]]:
    """Marked before they are sent to: a crash may skip a few, but repeats none.

    `delivered` is how many of the last ones were reached.
    """
    found = announcements.find(session.sql, announcement_id)
    assert found
    found.delivered += delivered
    taken = []
    if found.state == "sending":
        taken = announcements.recipients(session.sql, found.cursor, limit)
        found.tried += len(taken)
        found.cursor, found.state = (taken[-1], "sending") if taken else (found.cursor, "sent")
    announcements.save(session.sql, found)
    return found, [session.known_player(player_id) for player_id in taken]
