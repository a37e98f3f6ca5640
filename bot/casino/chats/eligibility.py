"""The one answer to "may this person play here?". `membership` acts on it when it changes."""

from bot.casino.session import Session
from bot.engine.refusal import Refusal
from storage import chat_bans, chats


def refusal(session: Session, player_id: int, chat_id: int) -> Refusal | None:
    """`chat_id` may be an inline message's stand-in, or 0 for a game that no group holds."""
    player = session.find_player(player_id)
    if player and player.banned:
        return Refusal.BANNED
    if chat_id >= 0:
        return None
    group_id = chats.present_id(session.sql, chat_id)
    kind = chat_bans.on(session.sql, group_id, player_id, session.wall)
    return Refusal(kind) if kind else None
