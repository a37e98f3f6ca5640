"""The emulated Telegram as its users see it: chats, messages, and the updates that they cause."""

import asyncio
import itertools
import random
import re
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeAlias

from bot.clock import Clock
from bot.demo.markup import Run

Json: TypeAlias = dict[str, Any]

BOT = {"id": 4200000000, "is_bot": True, "first_name": "Блэкджек", "username": "demo_blackjack_bot"}
TOKEN = f"{BOT['id']}:demo-token-for-loopback-only"
_COMMAND = re.compile(r"/[A-Za-z0-9_@]+")


class User(NamedTuple):
    id: int
    name: str

    def to_json(self) -> Json:
        return {"id": self.id, "is_bot": False, "first_name": self.name}


class File(NamedTuple):
    kind: str
    name: str
    content: bytes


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

    @property
    def text(self) -> str:
        return "".join([run.text for run in self.runs])

    def to_json(self) -> Json:
        message = {
            "message_id": self.id,
            "date": self.date,
            "chat": self.chat.to_json(),
            "from": self.author.to_json() if self.author else BOT,
            "caption" if self.file else "text": self.text,
        }
        if self.keyboard:
            message["reply_markup"] = {"inline_keyboard": self.keyboard}
        if self.topic_id:
            message |= {"message_thread_id": self.topic_id, "is_topic_message": True}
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

    def to_json(self) -> Json:
        return {"id": self.id, "type": self.kind, **({"is_forum": True} if self.forum else {})}


@dataclass(slots=True)
class Query:
    """A press. `toast` is None until the bot answers it."""

    id: str
    update: Json
    at: float
    toast: str | None = None


class World:
    def __init__(self, clock: Clock) -> None:
        self.clock = clock
        self.chats: dict[int, Chat] = {}
        self.updates: deque[Json] = deque()
        self.open_queries: dict[str, Query] = {}
        self.commands: dict[int | None, list[Json]] = {}
        self.updates_arrived = asyncio.Event()
        # Called with each message that appears or changes, and each press that is answered.
        self.watchers: list[Callable[[Message | Query], None]] = []
        self._update_ids = itertools.count(random.randrange(10**9))

    def chat(self, chat_id: int, kind: str = "private", forum: bool = False) -> Chat:
        if chat_id not in self.chats:
            # A database may outlive this world, so message ids must not start over.
            self.chats[chat_id] = Chat(chat_id, kind, int(self.clock.now()) % 10**9, forum)
        return self.chats[chat_id]

    def post(self, chat: Chat, author: User | None, runs: list[Run], **details: Any) -> Message:
        chat.last_message_id += 1
        message = Message(
            chat.last_message_id, chat, author, int(self.clock.now()), runs, **details
        )
        chat.messages[message.id] = message
        self.announce(message)
        return message

    def announce(self, change: Message | Query) -> None:
        for watcher in self.watchers:
            watcher(change)

    def push(self, **content: Json) -> Json:
        update = {"update_id": next(self._update_ids), **content}
        self.updates.append(update)
        self.updates_arrived.set()
        return update

    def say(self, user: User, chat: Chat, text: str, topic_id: int = 0, **extra: Any) -> Message:
        """With privacy mode on, a group tells the bot only of commands."""
        message = self.post(chat, user, [Run(text)], topic_id=topic_id)
        if command := _COMMAND.match(text):
            extra["entities"] = [{"type": "bot_command", "offset": 0, "length": command.end()}]
        if chat.kind == "private" or text.startswith("/"):
            self.push(message=message.to_json() | extra)
        return message

    def press(self, user: User, message: Message, data: str) -> Query:
        query_id = str(random.getrandbits(63))
        content = {
            "id": query_id,
            "from": user.to_json(),
            "chat_instance": str(message.chat.id),
            "message": message.to_json(),
            "data": data,
        }
        query = Query(query_id, self.push(callback_query=content), self.clock.now())
        self.open_queries[query_id] = query
        return query
