"""Links that lead to the bot's private chat."""

import re

# What a link may run there. None of these changes anything; a tournament's link enters it.
_OPENED = (
    "help", "menu", "games", "language", "forget", "rules", "chart", "news", "friends",
    "top", "stats", "graph", "achievements", "history", "verify", "seed",
)  # fmt: skip
_PAYLOAD = re.compile(rf"({'|'.join(_OPENED)})|(rules|chart|tournament)_([\w-]*)")


def start_link(username: str, command: str) -> str:
    """`command` may have an argument after a space."""
    return f"https://t.me/{username}?start={command.replace(' ', '_')}"


def linked_command(payload: str) -> tuple[str, str] | None:
    """The command that a link asks for, and its argument."""
    found = _PAYLOAD.fullmatch(payload)
    return (found[1] or found[2], found[3] or "") if found else None
