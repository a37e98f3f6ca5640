"""Single values that the bot keeps for itself."""

from typing import Literal, TypeAlias

from storage.database import Sql

Fact: TypeAlias = Literal["listened_at", "demo_port", "generation", "bot_id", "described", "menus"]


def number(sql: Sql, name: Fact) -> float:
    """Zero until it is set."""
    row = sql.execute("SELECT value FROM facts WHERE name = ?", (name,)).fetchone()
    return float(row[0]) if row else 0.0


def save(sql: Sql, name: Fact, value: float) -> None:
    sql.execute("INSERT OR REPLACE INTO facts VALUES (?, ?)", (name, value))
