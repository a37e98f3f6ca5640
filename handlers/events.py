"""Telegram's updates as the few typed events that the bot acts on."""

import re
from typing import Any, NamedTuple, TypeAlias

from telegram import ChatMember, constants

from bot.casino.session import NOBODY, Origin
from storage.tables import Place

_COMMAND = re.compile(r"/([^\W\d]+)(?:@(\w+))?(.*)", re.DOTALL)
_GONE = (ChatMember.LEFT, ChatMember.BANNED)

Json: TypeAlias = dict[str, Any]


class Typed(NamedTuple):
    """A command for this bot; in private, any text. `command` is then empty."""

    origin: Origin
    message_id: int
    command: str
    text: str
    # Whether it can only have been meant for this bot.
    addressed: bool
    forum: bool
    anonymous_admin: bool


class Pressed(NamedTuple):
    origin: Origin
    query_id: str
    data: str
    message_id: int
    # False for a message that is too old or deleted, whose topic is not known.
    accessible: bool
    forum: bool


class Chatter(NamedTuple):
    """A message below a group's table. Only in a plain supergroup do ids count messages."""

    place: Place
    counting_id: int


class MemberLeft(NamedTuple):
    chat_id: int
    user_id: int


class BotRemoved(NamedTuple):
    chat_id: int


class Migrated(NamedTuple):
    old_id: int
    new_id: int


Event: TypeAlias = Typed | Pressed | Chatter | MemberLeft | BotRemoved | Migrated


def read_update(update: Json, bot_id: int, username: str) -> list[Event]:
    """Read straight from JSON: the library would build objects for every nested field."""
    if query := update.get("callback_query"):
        return [_pressed(update["update_id"], query)]
    if message := update.get("message"):
        return _from_message(update["update_id"], message, bot_id, username)
    if change := update.get("my_chat_member") or update.get("chat_member"):
        member = change["new_chat_member"]
        silenced = member["user"]["id"] == bot_id and member.get("can_send_messages") is False
        if member["status"] in _GONE or member.get("is_member") is False or silenced:
            return [_departure(change["chat"]["id"], member["user"]["id"], bot_id)]
    return []


def _pressed(update_id: int, query: Json) -> Pressed:
    user = query["from"]
    message = query.get("message") or {"chat": user, "message_id": 0}
    origin = Origin(update_id, _place(message), user["id"], _name(user))
    forum = message["chat"].get("is_forum", False)
    data = query.get("data", "") if message["message_id"] else ""
    return Pressed(
        origin, query["id"], data, message["message_id"], bool(message.get("date")), forum
    )


def _from_message(update_id: int, message: Json, bot_id: int, username: str) -> list[Event]:
    chat, place = message["chat"], _place(message)
    if new_id := message.get("migrate_to_chat_id"):
        return [Migrated(place.chat_id, new_id)]
    if old_id := message.get("migrate_from_chat_id"):
        return [Migrated(old_id, place.chat_id)]
    if member := message.get("left_chat_member"):
        return [_departure(place.chat_id, member["id"], bot_id)]

    events: list[Event] = []
    forum = chat.get("is_forum", False)
    if place.group:
        counts = chat["type"] == constants.ChatType.SUPERGROUP and not forum
        events.append(Chatter(place, message["message_id"] if counts else 0))
    text = message.get("text", "").strip()
    if not text or "forward_origin" in message or message.get("is_automatic_forward"):
        return events
    match = _COMMAND.match(text)
    command, mention, rest = match.groups("") if match else ("", "", "")
    if (place.group and not command) or mention.lower() not in ("", username.lower()):
        return events
    user, sender_chat = message.get("from"), message.get("sender_chat")
    if sender_chat or not user or user.get("is_bot"):
        origin = Origin(update_id, place, NOBODY, "")
    else:
        origin = Origin(update_id, place, user["id"], _name(user), message.get("date", 0))
    addressed = bool(mention) or not place.group
    anonymous_admin = sender_chat is not None and sender_chat["id"] == place.chat_id
    typed = Typed(
        origin,
        message["message_id"],
        command.lower(),
        rest.strip(),
        addressed,
        forum,
        anonymous_admin,
    )
    return [*events, typed]


def _departure(chat_id: int, user_id: int, bot_id: int) -> BotRemoved | MemberLeft:
    return BotRemoved(chat_id) if user_id == bot_id else MemberLeft(chat_id, user_id)


def _place(message: Json) -> Place:
    # A plain reply thread has a thread id too, and the General topic has none.
    in_topic = message.get("is_topic_message")
    return Place(message["chat"]["id"], message.get("message_thread_id", 0) if in_topic else 0)


def _name(user: Json) -> str:
    """With the surname's initial, since friends often share a first name."""
    first, last = user.get("first_name", ""), user.get("last_name", "")
    return f"{first} {last[0]}." if last[:1].isalpha() else str(first)
