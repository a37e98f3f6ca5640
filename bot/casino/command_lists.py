"""The chats whose lists of commands may be out of date, and what Telegram has taken for them."""

from bot.casino.session import Session
from storage import command_lists, key_values
from storage.command_lists import Check, Readers

# Stands for the lists that all chats share.
EVERY_CHAT = 0


def check_at_start(session: Session, edition: int) -> None:
    """`edition` changes whenever any chat's own list may have."""
    sql = session.sql
    if key_values.number(sql, "menus") != edition:
        command_lists.check_all(sql)
        key_values.save(sql, "menus", edition)
    for chat_id in (*session.policy.admin_ids, EVERY_CHAT):
        command_lists.check_soon(sql, chat_id)


def next_check(session: Session) -> Check | None:
    return command_lists.next_check(session.sql)


def taken(session: Session, chat_id: int) -> dict[Readers, int]:
    return command_lists.taken(session.sql, chat_id)


def record(session: Session, check: Check, digests: dict[Readers, int], *, done: bool) -> None:
    command_lists.note_taken(session.sql, check.chat_id, digests)
    if done:
        command_lists.finish(session.sql, check)
    else:
        command_lists.put_off(session.sql, check)
