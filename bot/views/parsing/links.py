"""Links that lead to the bot's private chat."""


def start_link(username: str, command: str) -> str:
    """`command` may have an argument after a space."""
    return f"https://t.me/{username}?start={command.replace(' ', '_')}"
