"""Updates that Telegram was told had arrived, whose handlers have yet to reach the database."""

from typing import Any

from bot.casino.session import Session
from storage import updates


def hold(session: Session, update: dict[str, Any]) -> None:
    updates.hold(session.sql, update)


def release(session: Session, update_id: int) -> None:
    updates.release(session.sql, update_id)


def held(session: Session) -> list[dict[str, Any]]:
    return updates.held(session.sql)
