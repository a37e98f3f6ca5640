"""Updates that Telegram was told had arrived, kept until their handlers are done."""

from typing import Any

from bot.casino.session import Session
from storage import updates


def store(session: Session, update: dict[str, Any]) -> None:
    updates.add_to_inbox(session.sql, update)


def remove(session: Session, update_id: int) -> None:
    updates.remove_from_inbox(session.sql, update_id)


def unfinished(session: Session) -> list[dict[str, Any]]:
    return updates.inbox(session.sql)
