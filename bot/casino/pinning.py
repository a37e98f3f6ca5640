"""A table that stays in one message should be pinned. This keeps track of what is still to do."""

from bot.casino.session import Session
from storage import pins
from storage.pins import Pin
from storage.tables import Place

# A group can let everyone pin, and no update tells of that, so a table in use keeps trying.
_ASK_AGAIN_SECONDS = 5 * 60


def note_new_message(session: Session, place: Place, message_id: int) -> None:
    if session.settings_of(place.chat_id).pinned:
        pins.want(session.sql, place, message_id, session.now)
    pins.release_others(session.sql, place, message_id, session.now)


def note_redraw(session: Session, chat_id: int) -> None:
    if session.settings_of(chat_id).pinned:
        long_ago = session.now - _ASK_AGAIN_SECONDS
        pins.retry_refused(session.sql, chat_id, session.now, before=long_ago)


def note_new_rights(session: Session, chat_id: int) -> None:
    pins.retry_refused(session.sql, chat_id, session.now, before=session.now)


def waiting(session: Session, limit: int) -> list[Pin]:
    return pins.waiting(session.sql, limit)


def note_taken(session: Session, pin: Pin) -> None:
    if pin.wanted:
        pins.update(session.sql, pin, due=None, refused_at=None)
    else:
        pins.remove(session.sql, pin)


def note_refused(session: Session, pin: Pin) -> bool:
    """Whether the admins have yet to be told."""
    told = pins.any_refused(session.sql, pin.chat_id)
    if pin.refused_at and not pin.wanted:
        # It was never pinned, or the right to unpin it has not come back.
        pins.remove(session.sql, pin)
    else:
        pins.update(session.sql, pin, due=None, refused_at=session.now)
    return bool(pin.wanted) and not told


def retry_later(session: Session, pin: Pin, seconds: float) -> None:
    pins.update(session.sql, pin, due=session.now + seconds, refused_at=pin.refused_at)


def give_up(session: Session, pin: Pin) -> None:
    pins.remove(session.sql, pin)
