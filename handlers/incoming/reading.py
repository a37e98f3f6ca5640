"""Reads an update's JSON into events."""

import hashlib
import re
from zlib import crc32

from telegram import ChatMember, constants

from bot.casino.origin import Origin
from bot.casino.session import NOBODY
from handlers.client.api import counts_messages
from handlers.incoming.events import (
    BotAdded,
    BotRemoved,
    BotRightsChanged,
    Chatter,
    Event,
    Json,
    MemberLeft,
    MembersPresent,
    Migrated,
    Pressed,
    Searched,
    Typed,
)
from storage.tables import Place

_COMMAND = re.compile(r"/([^\W\d]+)(?:@(\w+))?(.*)", re.DOTALL)
_GONE = (ChatMember.LEFT, ChatMember.BANNED)
# The marks of a message whose sender did not write it. An inline table is one.
_NOT_TYPED = {"forward_origin", "is_automatic_forward", "via_bot"}
_MEDIA = {
    *("sticker", "photo", "video", "animation", "voice", "video_note", "audio", "document"),
    *("dice", "location", "contact", "poll", "story"),
}
_CORRECTION_SECONDS = 5 * 60


def read_update(update: Json, bot_id: int, username: str) -> list[Event]:
    """Read straight from JSON: the library would build objects for every nested field."""
    if query := update.get("callback_query"):
        return [_pressed(update["update_id"], query)]
    if query := update.get("inline_query"):
        user = query["from"]
        return [Searched(query["id"], user["id"], _whole(query["query"]), _language(user))]
    if message := update.get("message"):
        return _from_message(update["update_id"], message, bot_id, username)
    if message := update.get("edited_message"):
        return _from_edit(update["update_id"], message, bot_id, username)
    if change := update.get("my_chat_member") or update.get("chat_member"):
        return _from_membership(change, bot_id)
    return []


def _pressed(update_id: int, query: Json) -> Pressed:
    user = query["from"]
    data = query.get("data", "")
    stand_in = _stand_in(query.get("chat_instance", ""))
    if inline_id := query.get("inline_message_id"):
        origin = _origin(update_id, Place(stand_in, inline_id=inline_id), user)
        return Pressed(
            origin=origin,
            query_id=query["id"],
            data=data,
            message_id=crc32(inline_id.encode()),
            accessible=True,
            stand_in=stand_in,
            keyboard=None,
        )
    message = query.get("message") or {"chat": user, "message_id": 0}
    origin = _within(message, _origin(update_id, _place(message), user))
    message_id = message["message_id"]
    accessible = bool(message.get("date"))
    data = data if message_id else ""
    keyboard = message.get("reply_markup")
    return Pressed(
        origin=origin,
        query_id=query["id"],
        data=data,
        message_id=message_id,
        accessible=accessible,
        stand_in=stand_in,
        keyboard=keyboard,
    )


def _stand_in(chat_instance: str) -> int:
    """Negative like a group's id, and far outside Telegram's own 52 bits."""
    return -(2**60 + int.from_bytes(hashlib.sha256(chat_instance.encode()).digest()[:7]))


def _from_message(update_id: int, message: Json, bot_id: int, username: str) -> list[Event]:
    if news := _from_service_message(message, bot_id):
        return news
    place = _place(message)
    user = message.get("from")
    if not user or user.get("is_bot") or "sender_chat" in message:
        origin = Origin(update_id, place, NOBODY, "")
    else:
        origin = _origin(update_id, place, user, message.get("date", 0))
    origin = _within(message, origin)
    events: list[Event] = []
    # The bot is told of its own pins, which are not the chat's talk.
    if place.group and message.get("from", {}).get("id") != bot_id:
        counting_id = message["message_id"] if counts_messages(message["chat"]) else 0
        events.append(Chatter(place, counting_id, origin.user_id, origin.date))
    if typed := _typed(origin, message, username):
        events.append(typed)
    return events


def _from_service_message(message: Json, bot_id: int) -> list[Event]:
    chat_id = message["chat"]["id"]
    date = message.get("date", 0)
    sender = message.get("from", {})
    if new_id := message.get("migrate_to_chat_id"):
        return [Migrated(chat_id, new_id)]
    if old_id := message.get("migrate_from_chat_id"):
        return [Migrated(old_id, chat_id)]
    if member := message.get("left_chat_member"):
        if member["id"] == bot_id:
            return [BotRemoved(chat_id)]
        return [MemberLeft(chat_id, member["id"], date, removed=sender.get("id") != member["id"])]
    joined = [user["id"] for user in message.get("new_chat_members", ())]
    news: list[Event] = []
    if bot_id in joined or message.get("group_chat_created"):
        news.append(BotAdded(chat_id, _language(sender)))
    if people := [user_id for user_id in joined if user_id != bot_id]:
        news.append(MembersPresent(chat_id, people, date, tells_rights=False))
    return news


def _typed(origin: Origin, message: Json, username: str) -> Typed | None:
    group = origin.place.group
    text = _whole(message.get("text", "")).strip()
    media = ""
    if not group and _MEDIA & message.keys():
        media = str(message.get("media_group_id", message["message_id"]))
    elif not text or _NOT_TYPED & message.keys():
        return None
    # A channel's inbox is a supergroup in form, but a bot may write there only to one sender.
    if message["chat"].get("is_direct_messages"):
        return None
    match = _COMMAND.match(text)
    command, mention, rest = match.groups("") if match else ("", "", text)
    if (group and not command) or mention.lower() not in ("", username.lower()):
        return None
    return Typed(
        origin=origin,
        message_id=message["message_id"],
        command=command.lower(),
        text=rest.strip(),
        addressed=bool(mention) or not group,
        anonymous_admin=message.get("sender_chat", {}).get("id") == origin.place.chat_id,
        replied_to=_replied_to(message),
        media=media,
    )


def _from_edit(update_id: int, message: Json, bot_id: int, username: str) -> list[Event]:
    """Only a quick correction in a private chat."""
    edited_at = message.get("edit_date", message["date"])
    if _place(message).group or edited_at - message["date"] > _CORRECTION_SECONDS:
        return []
    events = _from_message(update_id, message | {"date": edited_at}, bot_id, username)
    return [event._replace(edited=True) for event in events if isinstance(event, Typed)]


def _from_membership(change: Json, bot_id: int) -> list[Event]:
    chat = change["chat"]
    member = change["new_chat_member"]
    user_id = member["user"]["id"]
    muted = member.get("can_send_messages") is False
    date = change.get("date", 0)
    if user_id == bot_id and (muted or _is_gone(member)):
        return [BotRemoved(chat["id"])]
    if _is_gone(member):
        return [
            MemberLeft(chat["id"], user_id, date, removed=member["status"] == ChatMember.BANNED)
        ]
    if user_id != bot_id:
        until = member.get("until_date") or None
        return [
            MembersPresent(chat["id"], [user_id], date, tells_rights=True, muted=muted, until=until)
        ]
    if chat["type"] not in (constants.ChatType.GROUP, constants.ChatType.SUPERGROUP):
        return []
    if _is_gone(change["old_chat_member"]):
        return [BotAdded(chat["id"], _language(change.get("from", {})))]
    return [BotRightsChanged(chat["id"])]


def _is_gone(member: Json) -> bool:
    return member["status"] in _GONE or member.get("is_member") is False


def _replied_to(message: Json) -> tuple[int, str] | None:
    answered = message.get("reply_to_message", {})
    user = answered.get("from")
    # In a topic, a message that answers nothing is given as a reply to the topic's first.
    if not user or user.get("is_bot") or {"sender_chat", "forum_topic_created"} & answered.keys():
        return None
    return user["id"], _name(user)


def _thread(message: Json) -> int:
    """Comments under a channel's post are a reply thread; a plain reply to a person is not one."""
    thread_id = message.get("message_thread_id", 0)
    answered = message.get("reply_to_message", {})
    plain = answered.get("message_id") == thread_id and not answered.get("is_automatic_forward")
    return 0 if plain or message.get("is_topic_message") else int(thread_id)


def _origin(update_id: int, place: Place, user: Json, date: int = 0) -> Origin:
    return Origin(
        update_id,
        place,
        user["id"],
        _name(user),
        date,
        username=_whole(user.get("username", "")).lower() or None,
        client_language=_language(user),
    )


def _within(message: Json, origin: Origin) -> Origin:
    """With the thread and the kind of group that the message is in."""
    if not origin.place.group:
        return origin
    return origin._replace(thread_id=_thread(message), forum=message["chat"].get("is_forum", False))


def _language(user: Json) -> str | None:
    """Without its region: `pt-br` is `pt`."""
    return _whole(user.get("language_code", "")).partition("-")[0].lower() or None


def _whole(text: str) -> str:
    """Without halves of surrogate pairs, which nothing can store or send."""
    return text.encode(errors="ignore").decode()


def _place(message: Json) -> Place:
    # A plain reply thread has a thread id too, and the General topic has none.
    in_topic = message.get("is_topic_message")
    return Place(message["chat"]["id"], message.get("message_thread_id", 0) if in_topic else 0)


def _name(user: Json) -> str:
    """With the surname's initial, since friends often share a first name."""
    first = user.get("first_name", "")
    last = user.get("last_name", "")
    return _whole(f"{first} {last[0]}." if last[:1].isalpha() else first)
