"""The emulated Telegram as its users see it: chats, messages, and the updates that they cause."""

import asyncio
import hashlib
import itertools
import random
import re
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeAlias

from bot.clock import Clock
from bot.views.markup import Run, parse_html

Json: TypeAlias = dict[str, Any]

BOT = {"id": 4200000000, "is_bot": True, "first_name": "Блэкджек", "username": "demo_blackjack_bot"}
TOKEN = f"{BOT['id']}:demo-token-for-loopback-only"
_COMMAND = re.compile(r"/\w+(?:@(\w+))?", re.ASCII)
# How long Telegram keeps an update that the bot has not taken.
_QUERY_SECONDS = {"callback_query": 150, "inline_query": 30}
_UPDATE_SECONDS = 24 * 60 * 60


class User(NamedTuple):
    id: int
    name: str
    language: str = "ru"

    def to_json(self) -> Json:
        return {
            "id": self.id,
            "is_bot": False,
            "first_name": self.name,
            "language_code": self.language,
        }


class File(NamedTuple):
    kind: str
    name: str
    content: bytes

    @property
    def id(self) -> str:
        return hashlib.sha256(self.content).hexdigest()[:32]


@dataclass(slots=True)
class Message:
    id: int
    chat: "Chat"
    # None for the bot.
    author: User | None
    date: int
    runs: list[Run]
    keyboard: list[list[Json]] = field(default_factory=list)
    topic_id: int = 0
    file: File | None = None
    reply_to: "Message | None" = None
    # Sent without a notification.
    silent: bool = False
    # Set if a person sent it through the bot.
    inline_id: str = ""

    @property
    def thread_id(self) -> int:
        """The first message of the chain of replies that this one is in."""
        return (self.reply_to.thread_id or self.reply_to.id) if self.reply_to else 0

    @property
    def text(self) -> str:
        return "".join([run.text for run in self.runs])

    def to_json(self, *, nested: bool = False) -> Json:
        message: Json = {
            "message_id": self.id,
            "date": self.date,
            "chat": self.chat.to_json(),
            "from": self.author.to_json() if self.author else BOT,
            "caption" if self.file else "text": self.text,
        }
        if self.inline_id:
            message["via_bot"] = BOT
        if self.keyboard:
            message["reply_markup"] = {"inline_keyboard": self.keyboard}
        if self.topic_id:
            message |= {"message_thread_id": self.topic_id, "is_topic_message": True}
        elif self.thread_id and self.chat.kind == "supergroup":
            message["message_thread_id"] = self.thread_id
        if self.reply_to and not nested:
            message["reply_to_message"] = self.reply_to.to_json(nested=True)
        if file := self.file:
            described = {"file_id": file.id, "file_unique_id": file.id}
            message[file.kind] = [described] if file.kind == "photo" else described
        return message


@dataclass(slots=True, eq=False)
class Chat:
    id: int
    kind: str
    last_message_id: int
    forum: bool = False
    admins: set[int] = field(default_factory=set)
    messages: dict[int, Message] = field(default_factory=dict)
    # The status and description that every write gets, in the chat or in one topic.
    refusal: tuple[int, str] | None = None
    topic_refusals: dict[int, str] = field(default_factory=dict)
    migrated_to: int | None = None
    recent_writes: deque[float] = field(default_factory=deque)
    # When a private chat has its whole burst of writes again.
    rested_at: float = 0.0
    media_allowed: bool = True
    bot_is_admin: bool = False
    other_bot_wrote_last: bool = False
    has_bot: bool = True
    bot_may_pin: bool = False
    # Message ids, in the order of pinning.
    pinned: list[int] = field(default_factory=list)

    def member(self, user_id: int) -> Json:
        """The admin with the lowest id made the group."""
        status = "member"
        if user_id in self.admins:
            status = "creator" if user_id == min(self.admins) else "administrator"
        return {"status": status, "user": {"id": user_id, "is_bot": False, "first_name": ""}}

    def to_json(self) -> Json:
        return {"id": self.id, "type": self.kind, **({"is_forum": True} if self.forum else {})}


@dataclass(slots=True)
class Query:
    """A press. `toast` is None until the bot answers it."""

    id: str
    update: Json
    at: float
    toast: str | None = None
    alert: bool = False
    url: str | None = None


@dataclass(slots=True)
class Search:
    """The bot's name, typed in a chat. `results` is None until the bot answers."""

    id: str
    results: list[Json] | None = None


class World:
    def __init__(self, clock: Clock) -> None:
        self.clock = clock
        self.chats: dict[int, Chat] = {}
        self.updates: deque[Json] = deque()
        self.open_queries: dict[str, Query] = {}
        self.commands: dict[int | None, list[Json]] = {}
        # By scope, chat and client's language.
        self.menus: dict[tuple[str, int | None, str | None], list[Json]] = {}
        self.privacy_mode = True
        self.inline_mode = True
        self.joins_groups = True
        self.searches: dict[str, Search] = {}
        self.inline_messages: dict[str, Message] = {}
        # By the field's name and the client's language.
        self.descriptions: dict[tuple[str, str | None], str] = {}
        self.allowed_updates: list[str] = []
        self.updates_arrived = asyncio.Event()
        # Called with each message that appears, changes or goes, and each press that is answered.
        self.watchers: list[Callable[[Message | Query], None]] = []
        self._update_ids = itertools.count(random.randrange(10**9))
        self.expiries: dict[int, float] = {}
        # A database may outlive this world, so message ids must not start over.
        self._first_message_id = int(clock.now() * 10) % 10**9
        self._common_message_ids = itertools.count(self._first_message_id + 1)

    def chat(self, chat_id: int, kind: str = "private", *, forum: bool = False) -> Chat:
        if chat_id not in self.chats:
            self.chats[chat_id] = Chat(chat_id, kind, self._first_message_id, forum)
        return self.chats[chat_id]

    def menu(self, user: User, chat: Chat, language: str | None = None) -> list[Json]:
        """The commands that this person is offered here: the narrowest scope that has any."""
        admin = user.id in chat.admins
        group = chat.kind != "private"
        scopes = [
            ("chat_administrators", chat.id, admin),
            ("chat", chat.id, True),
            ("all_chat_administrators", None, admin),
            ("all_group_chats" if group else "all_private_chats", None, True),
            ("default", None, True),
        ]
        keys = [(kind, at, code) for kind, at, fits in scopes if fits for code in (language, None)]
        return next((self.menus[key] for key in keys if key in self.menus), [])

    def add_bot(self, user: User, chat: Chat) -> None:
        """Telegram tells the bot of it twice."""
        self.join(user, chat)
        self.notify(chat, user.to_json(), new_chat_members=[BOT])

    def join(self, user: User, chat: Chat) -> None:
        common = {"chat": chat.to_json(), "from": user.to_json(), "date": int(self.clock.now())}
        before, after = ({"status": status, "user": BOT} for status in ("left", "member"))
        self.push(my_chat_member=common | {"old_chat_member": before, "new_chat_member": after})

    def notify(self, chat: Chat, sender: Json, **content: Any) -> Json:
        """A service message, which takes an id like any other."""
        chat.last_message_id += chat.kind == "supergroup"
        common = {"chat": chat.to_json(), "from": sender, "date": int(self.clock.now())}
        return self.push(message=common | {"message_id": chat.last_message_id, **content})

    def post(self, chat: Chat, author: User | None, runs: list[Run], **details: Any) -> Message:
        """A supergroup numbers its own messages; all other chats share one sequence."""
        own = chat.kind == "supergroup"
        chat.last_message_id = chat.last_message_id + 1 if own else next(self._common_message_ids)
        message = Message(
            chat.last_message_id, chat, author, int(self.clock.now()), runs, **details
        )
        chat.messages[message.id] = message
        self.announce(message)
        return message

    def announce(self, change: Message | Query) -> None:
        for watcher in self.watchers:
            watcher(change)

    def delete(self, message: Message) -> None:
        del message.chat.messages[message.id]
        self.unpin(message)

    def unpin(self, message: Message) -> None:
        message.chat.pinned = [each for each in message.chat.pinned if each != message.id]
        self.announce(message)

    def push(self, **content: Json) -> Json:
        """Queue an update, unless the bot has not asked for its kind."""
        update_id = next(self._update_ids)
        update = {"update_id": update_id, **content}
        (kind,) = content
        if kind in self.allowed_updates if self.allowed_updates else kind != "chat_member":
            self.updates.append(update)
            self.expiries[update_id] = self.clock.now() + _QUERY_SECONDS.get(kind, _UPDATE_SECONDS)
            self.updates_arrived.set()
        return update

    def confirm_first(self) -> None:
        self.drop(self.updates[0])

    def drop(self, update: Json) -> None:
        self.expiries.pop(update["update_id"], None)
        with suppress(ValueError):
            self.updates.remove(update)

    def drop_expired(self) -> None:
        now = self.clock.now()
        for update in [u for u in self.updates if self.expiries.get(u["update_id"], now) < now]:
            self.drop(update)

    def say(
        self,
        user: User,
        chat: Chat,
        text: str,
        topic_id: int = 0,
        reply_to: Message | None = None,
        **extra: Any,
    ) -> Message:
        message = self.post(chat, user, [Run(text)], topic_id=topic_id, reply_to=reply_to)
        if command := _COMMAND.match(text):
            extra["entities"] = [{"type": "bot_command", "offset": 0, "length": command.end()}]
        if self.reaches_bot(message):
            self.push(message=message.to_json() | extra)
        return message

    def reaches_bot(self, message: Message) -> bool:
        chat = message.chat
        if not chat.has_bot:
            return False
        if chat.kind == "private" or chat.bot_is_admin or not self.privacy_mode:
            return True
        if message.reply_to and message.reply_to.author is None:
            return True
        command = _COMMAND.match(message.text)
        if not command:
            return False
        return (
            command[1].lower() == BOT["username"] if command[1] else not chat.other_bot_wrote_last
        )

    def search(self, user: User, text: str) -> Search:
        search = Search(str(random.getrandbits(63)))
        self.searches[search.id] = search
        self.push(
            inline_query={"id": search.id, "from": user.to_json(), "query": text, "offset": ""}
        )
        return search

    def send_result(self, user: User, chat: Chat, result: Json) -> Message:
        """The bot is told only if it is in the chat."""
        runs, _ = parse_html(result["input_message_content"]["message_text"])
        inline_id = f"{random.getrandbits(96):x}"
        keyboard = result.get("reply_markup", {}).get("inline_keyboard", [])
        message = self.post(chat, user, runs, keyboard=keyboard, inline_id=inline_id)
        self.inline_messages[inline_id] = message
        if chat.has_bot:
            self.push(message=message.to_json())
        return message

    def press(self, user: User, message: Message, data: str) -> Query:
        query_id = str(random.getrandbits(63))
        content: Json = {
            "id": query_id,
            "from": user.to_json(),
            "chat_instance": str(message.chat.id),
            "data": data,
        }
        if message.inline_id:
            content["inline_message_id"] = message.inline_id
        else:
            content["message"] = message.to_json()
        query = Query(query_id, self.push(callback_query=content), self.clock.now())
        self.open_queries[query_id] = query
        return query
