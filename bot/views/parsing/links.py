"""Links that lead to the bot's private chat."""

from urllib.parse import quote, urlencode


def start_link(username: str, command: str) -> str:
    """`command` may have an argument after a space."""
    return f"https://t.me/{username}?start={command.replace(' ', '_')}"


def share_link(url: str, text: str = "") -> str:
    """Lets the presser pick a chat to send this to."""
    query = {"url": url, "text": text} if text else {"url": url}
    return f"https://t.me/share/url?{urlencode(query, quote_via=quote)}"
